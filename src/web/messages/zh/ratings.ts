// Ratings and profiles. Model-translated.
export default {
  'A game is rated when all of its players are signed in, and none is a bot.':
    '所有玩家均已登录且没有机器人的对局才计分。',
  'Nobody has a rating yet.': '还没有人获得等级分。',
  '{count, plural, one {# game} other {# games}}': '{count} 局',
  'Too few games to be sure': '对局太少，仅供参考',
  Won: '胜',
  Lost: '负',
  Drew: '和',
  'Gave up': '认输',
  Profile: '个人主页',
  Ratings: '等级分',
  'Rated games': '计分对局',
  'All your past games': '你的全部历史对局',
  'Your rating': '你的等级分',
}
