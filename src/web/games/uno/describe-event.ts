import { isolatedName, subjectOf } from '../../text/names.ts'
import { counted, listed } from '../../text/phrases.ts'
import type { UnoEvent } from './game.ts'
import type { UnoDocument } from './position.ts'

/** The player that an event is aimed at, as the object of a sentence. */
export function targetName(doc: UnoDocument, { target }: { readonly target: string }): string {
  return target === doc.you ? 'you' : isolatedName(doc, target)
}

/** An event of UNO as a line of the log. */
export function describeEvent(
  doc: UnoDocument,
  { type, payload }: UnoEvent,
): string | null | undefined {
  const who = 'playerId' in payload ? subjectOf(doc, payload.playerId) : ''
  switch (type) {
    case 'ROUND_STARTED':
      return doc.room.options.targetScore > 0 ? `Round ${payload.round} began` : null
    case 'CARD_TURNED':
      return `The first card is ${payload.card.name ?? 'a card'}`
    case 'CARD_PLAYED':
      return `${who} played ${payload.card.name ?? 'a card'}`
    case 'COLOR_CHOSEN':
      return `${who} chose ${payload.color}`
    case 'CARDS_DRAWN': {
      const names = payload.cards?.map(({ name = 'a card' }) => name) ?? []
      return `${who} drew ${listed(names) || counted(payload.count, 'card')}`
    }
    case 'PLAYER_PASSED':
      return `${who} passed`
    case 'PLAYER_SKIPPED':
      return `${who} lost a turn`
    case 'UNO_CALLED':
      return `${who} called UNO!`
    case 'UNO_CAUGHT':
      return `${who} caught ${targetName(doc, payload)} not calling UNO`
    case 'DRAW_FOUR_CHALLENGED':
      return `${who} challenged ${targetName(doc, payload)}: it was ${payload.guilty ? 'a bluff' : 'no bluff'}`
    case 'HANDS_SWAPPED':
      return `${who} swapped hands with ${targetName(doc, payload)}`
    case 'HANDS_PASSED':
      return 'Everyone passed their hand along'
    case 'ROUND_WON':
      return `${who} went out and scored ${counted(payload.points, 'point')}`
    default:
      return undefined
  }
}
