import { isolatedName } from '../../text/names.ts'
import { counted } from '../../text/phrases.ts'
import { can, handOf, playsOf, type UnoDocument, type UnoMove } from './position.ts'

/** What the viewer can do now, or nothing if it is not their turn. */
export function promptFor(doc: UnoDocument): string {
  const { pendingDraw } = doc.view.variables
  const plays = playsOf(doc)
  if (can(doc, 'CHOOSE_COLOR')) return 'Choose a colour'
  if (pendingDraw > 0 && can(doc, 'DRAW_CARD')) {
    const stack = plays.length > 0 ? ', or stack a card' : ''
    return `Draw ${pendingDraw}${stack}${can(doc, 'CHALLENGE') ? ', or challenge' : ''}`
  }
  if (plays.some(({ uno }) => uno)) return 'Call UNO before you play, or you may be caught'
  if (can(doc, 'PASS')) {
    const drawn = doc.view.zones[`hand:${doc.you}`]?.cards.at(-1)?.name
    return `You drew ${drawn}: ${plays.length > 0 ? 'play it, or pass' : 'pass to go on'}`
  }
  if (!can(doc, 'DRAW_CARD')) return ''
  return plays.length > 0 ? 'Play a raised card, or draw' : 'Nothing fits: tap the deck to draw'
}

/** A hinted move, as advice. */
export function adviceFor(doc: UnoDocument, move: UnoMove): string {
  switch (move.type) {
    case 'PLAY_CARD': {
      const { cardId, uno, target } = move.payload
      const card = handOf(doc, doc.you ?? '').cards.find(({ id }) => id === cardId)
      const swap = target ? ` and swap with ${isolatedName(doc, target)}` : ''
      return `${uno ? 'call UNO and ' : ''}play ${card?.name}${swap}`
    }
    case 'CHOOSE_COLOR':
      return `choose ${move.payload.color}`
    case 'DRAW_CARD':
      return `draw ${counted(doc.view.variables.pendingDraw || 1, 'card')}`
    case 'CATCH_UNO':
      return `catch ${isolatedName(doc, doc.view.variables.catchable)}`
    case 'CHALLENGE':
      return 'challenge'
    case 'PASS':
      return 'pass'
  }
}
