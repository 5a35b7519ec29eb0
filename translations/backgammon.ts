import type { WordsByLanguage } from 'decklet'

export default {} satisfies WordsByLanguage
