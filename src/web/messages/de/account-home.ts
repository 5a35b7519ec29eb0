// Accounts, as the home page needs them. Model-translated.
export default {
  Account: 'Konto',
  'Sign in': 'Anmelden',
  Leaderboard: 'Rangliste',
}
