// Ratings and profiles. Model-translated.
export default {
  'A game is rated when all of its players are signed in, and none is a bot.':
    '全員がログインしていて、ボットがいないゲームがレーティングの対象です。',
  'Nobody has a rating yet.': 'まだレーティングのある人はいません。',
  '{count, plural, one {# game} other {# games}}': '{count}戦',
  'Too few games to be sure': '対戦数が少ないため暫定です',
  Won: '勝ち',
  Lost: '負け',
  Drew: '引き分け',
  'Gave up': '投了',
  Profile: 'プロフィール',
  Ratings: 'レーティング',
  'Rated games': 'レーティング対象の対戦',
  'All your past games': 'これまでの全対戦',
  'Your rating': 'あなたのレーティング',
}
