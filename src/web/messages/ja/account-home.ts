// Accounts, as the home page needs them. Model-translated.
export default {
  Account: 'アカウント',
  'Sign in': 'ログイン',
  Leaderboard: 'ランキング',
}
