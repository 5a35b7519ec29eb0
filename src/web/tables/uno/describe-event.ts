import type { RoomEvent } from '../../../client/index.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { isolatedName, subjectOf } from '../../names.ts'
import { counted, listed } from '../../words.ts'
import type { UnoDocument } from './position.ts'

/** The name of a card in an event. */
export function cardName(card: unknown): string {
  return isRecord(card) ? String(card.name) : 'a card'
}

/** An event of UNO as a line of the log. */
export function describeEvent(
  doc: UnoDocument,
  { type, payload }: RoomEvent,
): string | null | undefined {
  const who = subjectOf(doc, payload.playerId)
  const whom = payload.target === doc.you ? 'you' : isolatedName(doc, payload.target)
  switch (type) {
    case 'ROUND_STARTED':
      return doc.room.options.targetScore > 0 ? `Round ${payload.round} began` : null
    case 'CARD_TURNED':
      return `The first card is ${cardName(payload.card)}`
    case 'CARD_PLAYED':
      return `${who} played ${cardName(payload.card)}`
    case 'COLOR_CHOSEN':
      return `${who} chose ${payload.color}`
    case 'CARDS_DRAWN': {
      const names = Array.isArray(payload.cards) ? payload.cards.map(cardName) : []
      return `${who} drew ${listed(names) || counted(Number(payload.count), 'card')}`
    }
    case 'PLAYER_PASSED':
      return `${who} passed`
    case 'PLAYER_SKIPPED':
      return `${who} lost a turn`
    case 'UNO_CALLED':
      return `${who} called UNO!`
    case 'UNO_CAUGHT':
      return `${who} caught ${whom} not calling UNO`
    case 'DRAW_FOUR_CHALLENGED':
      return `${who} challenged ${whom}: it was ${payload.guilty ? 'a bluff' : 'no bluff'}`
    case 'HANDS_SWAPPED':
      return `${who} swapped hands with ${whom}`
    case 'HANDS_PASSED':
      return 'Everyone passed their hand along'
    case 'ROUND_WON':
      return `${who} went out and scored ${counted(Number(payload.points), 'point')}`
    default:
      return undefined
  }
}
