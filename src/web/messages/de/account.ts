// The account screen. Model-translated.
export default {}
