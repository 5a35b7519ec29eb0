export default {
  'Time bank of {name}': '{name}的剩余用时',
  'Red joker': '大王',
  'Black joker': '小王',
  '{rank, select, T {10} J {Jack} Q {Queen} K {King} A {Ace} other {{rank}}} of {suit, select, c {clubs} d {diamonds} h {hearts} other {spades}}':
    '{suit, select, c {梅花} d {方块} h {红桃} other {黑桃}}{rank, select, T {10} other {{rank}}}',
  'Face-down card': '背面朝上的牌',
  ', to move': '，行动中',
  away: '暂离',
  'stand-in': '托管',
  offline: '离线',
}
