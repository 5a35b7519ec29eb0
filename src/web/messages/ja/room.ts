export default {
  'Time bank of {name}': '{name}の持ち時間',
  'Red joker': '赤のジョーカー',
  'Black joker': '黒のジョーカー',
  '{rank, select, T {10} J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, c {clubs} d {diamonds} h {hearts} other {spades}}':
    '{suit, select, c {クラブ} d {ダイヤ} h {ハート} other {スペード}}の{rank, select, T {10} J {ジャック} Q {クイーン} K {キング} A {エース} other {{rank}}}',
  'Face-down card': '伏せられたカード',
  ', to move': '、手番',
  away: '離席中',
  'stand-in': '代打ち',
  offline: 'オフライン',
}
