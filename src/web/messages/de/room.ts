export default {
  'Time bank of {name}': 'Bedenkzeit von {name}',
  'Red joker': 'Roter Joker',
  'Black joker': 'Schwarzer Joker',
  '{rank, select, T {10} J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, c {clubs} d {diamonds} h {hearts} other {spades}}':
    '{suit, select, c {Kreuz} d {Karo} h {Herz} other {Pik}}-{rank, select, T {10} J {Bube} Q {Dame} K {König} A {Ass} other {{rank}}}',
  'Face-down card': 'Verdeckte Karte',
  ', to move': ', am Zug',
  away: 'abwesend',
  'stand-in': 'Vertretung',
  offline: 'offline',
}
