// Accounts, as the home page needs them. Model-translated.
export default {
  Account: '账号',
  'Sign in': '登录',
  Leaderboard: '排行榜',
}
