/** The German words, with white space between them. */
export const de = `
Abend Acker Ader Akte Alarm Album Ameise Ampel Angel Anker Antenne Arena Armband Ast Atlas Bach
Bäcker Bagger Balkon Ballon Bambus Banane Bart Becher Besen Beton Biber Biene Birne Blase Blitz
Boje Brezel Brief Brille Brunnen Bühne Butter Dach Dackel Dampf Daumen Deckel Deich Delfin
Dirigent Docht Donner Dorf Draht Düne Dusche Echo Efeu Eiche Eimer Elch Engel Ernte Esel Eule
Fabrik Fackel Faden Fahne Fähre Falke Falle Fass Fenster Ferien Fieber Floß Flut Frosch Frost
Fuchs Funke Gabel Galaxie Garage Garten Geige Gewitter Gipfel Giraffe Gitarre Globus Graben
Gurke Gürtel Hafen Hagel Hahn Hammer Hamster Harfe Hecke Heft Held Helm Herbst Hexe Hirsch Höhle
Hummel Hütte Igel Insel Jacke Jäger Juwel Kabel Käfer Käfig Kaktus Kamel Kamin Kamm Kanal Kanone
Kanu Kapitän Käse Keller Kerze Kette Kino Kirsche Kissen Knopf Knoten Koffer Komet Kompass
Koralle Korb Kran Kreide Küche Kürbis Kutsche Lager Laterne Lava Lawine Leder Leim Leuchte Linse
Löffel Lupe Magnet Mantel Märchen Markt Maske Mauer Medaille Melone Mönch Moos Motor Möwe Mühle
Mumie Münze Museum Mütze Nebel Nest Note Nudel Oase Ofen Orden Orgel Otter Paddel Paket Palast
Palme Panda Papagei Pedal Perle Pfanne Pfeffer Pfeil Pfütze Pilz Pinsel Planet Prinz Pudding
Pumpe Puppe Quark Quelle Rabe Radio Rakete Rasen Rätsel Regal Rezept Richter Rinde Roller Rost
Rucksack Ruder Säge Salat Salz Sand Sattel Sauna Schach Schal Schatz Schaukel Schere Schirm
Schlitten Schnecke Schwamm Schwan Schwert Segel Seide Seife Seil Senf Signal Socke Spiegel Stall
Statue Stempel Stiefel Sturm Sumpf Suppe Tal Tanne Tasse Taxi Teig Teppich Thron Tiger Tinte
Torte Traktor Traum Treppe Tresor Trommel Tulpe Tunnel Ufer Uniform Vampir Vase Vorhang Vulkan
Waage Wachs Waffel Wald Wecker Welle Wiege Wiese Winter Wolf Wolke Wolle Wurzel Wüste Zange Zaun
Zebra Zelt Zirkus Zopf Zucker Zwiebel
`
