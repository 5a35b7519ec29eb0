/** The English words, with white space between them. */
export const en = `
Acorn Album Alarm Anchor Ankle Apron Arcade Arrow Attic Avenue Badge Bakery Balloon Bamboo Banjo
Barber Barrel Basket Beacon Beard Beetle Bench Blanket Blossom Bonnet Bubble Bucket Bunker
Butter Cabin Cable Cactus Camel Candle Cannon Canoe Canyon Captain Carpet Castle Cellar Chain
Chalk Channel Cherry Chimney Cinema Circus Cloud Clown Coach Cobweb Comet Compass Coral Cradle
Crater Crumb Crystal Curtain Cushion Dagger Daisy Desert Diary Dock Dolphin Donkey Dough Drawer
Drift Drum Dungeon Dust Echo Elbow Empire Envelope Fairy Falcon Feather Fence Ferry Fever Fiddle
Flag Flood Flour Fog Forge Fossil Fountain Fox Frame Frost Funnel Galaxy Garage Garlic Gate Gear
Geyser Ginger Giraffe Globe Glue Goat Gravity Guitar Hammer Hammock Harbour Harp Harvest Hedge
Helmet Hero Hinge Hive Holiday Hunter Icicle Igloo Ink Island Ivy Jacket Jelly Jewel Jigsaw
Judge Jungle Kettle Kitchen Kite Knot Ladder Lagoon Lantern Lava Leaf Legend Lens Library Lizard
Lobster Locket Magnet Mango Map Market Mask Meadow Medal Melon Menu Mirror Mitten Monk Monster
Moss Motor Mummy Museum Mustard Napkin Nest Noodle Oasis Ocean Onion Orbit Orchard Otter Oven
Owl Oyster Paddle Palace Panda Parade Parrot Peach Pearl Pebble Pedal Pencil Pepper Pickle
Picnic Pillow Planet Pocket Poet Potato Prince Prison Pump Puppet Puzzle Quarry Quilt Radar
Radio Raft Rainbow Raven Razor Recipe Ribbon Riddle River Rocket Roof Rope Rust Saddle Sail
Salad Salt Sand Sauna Scarf Scooter Seed Shell Shelter Sheriff Signal Silk Skate Sledge Smoke
Snail Soap Spark Sponge Stable Stage Stamp Statue Steam Storm Sugar Summit Swamp Swan Sword
Tailor Tattoo Taxi Tent Thread Throne Thunder Ticket Tide Tiger Toast Tractor Traffic Treasure
Trophy Trumpet Tulip Tunnel Turtle Uniform Valley Vampire Vault Velvet Village Vinegar Volcano
Waffle Wagon Wallet Walnut Wax Wedding Wheel Whistle Window Wing Winter Wizard Wolf Wool Yacht
Yolk Zebra
`
