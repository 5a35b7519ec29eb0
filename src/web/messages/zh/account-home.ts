// Accounts, as the home page needs them. Model-translated.
export default {}
