// Notices. Model-translated.
export default {}
