// Muting, reports and bans. Model-translated.
export default {}
