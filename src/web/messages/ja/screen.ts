// The shared screen, and invitations. Model-translated.
export default {}
