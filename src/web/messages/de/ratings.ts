// Ratings and profiles. Model-translated.
export default {}
