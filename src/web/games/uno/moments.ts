import type { Moment } from '../../table/parts/moment.tsx'
import { subjectOf } from '../../text/names.ts'
import { counted } from '../../text/phrases.ts'
import { targetName } from './describe-event.ts'
import type { UnoEvent } from './game.ts'
import type { UnoDocument } from './position.ts'

/** Who won a round, with which card, and for how many points. */
export function roundMoment(
  doc: UnoDocument,
  events: readonly UnoEvent[],
  { seq, type, payload }: UnoEvent,
): Moment | undefined {
  if (type !== 'ROUND_WON') return undefined
  const name = subjectOf(doc, payload.playerId)
  const card = ofMove(events, seq, 'CARD_PLAYED')?.payload.card.name ?? 'a card'
  const { targetScore } = doc.room.options
  const total = targetScore > 0 ? `, and reached ${payload.score} of ${targetScore} points` : ''
  return {
    title: `${name} won the round`,
    detail: `Went out with ${card}${total}`,
    gains: [{ name, amount: payload.points }],
  }
}

/** What came of a challenge or a catch, and which hands have changed places. */
export function playMoment(
  doc: UnoDocument,
  events: readonly UnoEvent[],
  { seq, type, payload }: UnoEvent,
): Moment | undefined {
  const who = 'playerId' in payload ? subjectOf(doc, payload.playerId) : ''
  const drawn = ofMove(events, seq, 'CARDS_DRAWN')?.payload
  const penalty = `${subjectOf(doc, drawn?.playerId)} drew ${counted(drawn?.count ?? 0, 'card')}`
  switch (type) {
    case 'DRAW_FOUR_CHALLENGED':
      return {
        title: payload.guilty ? 'It was a bluff!' : 'It was no bluff',
        detail: `${who} challenged ${targetName(doc, payload)}. ${penalty}`,
      }
    case 'UNO_CAUGHT':
      return {
        title: `${who} caught ${targetName(doc, payload)}`,
        detail: `UNO was not called. ${penalty}`,
      }
    case 'HANDS_SWAPPED':
      return {
        title: 'Hands swapped',
        detail: `${who} played a 7, and swapped with ${targetName(doc, payload)}`,
      }
    case 'HANDS_PASSED':
      return { title: 'Every hand moved on', detail: `${who} played a 0` }
    default:
      return undefined
  }
}

function ofMove<Type extends UnoEvent['type']>(
  events: readonly UnoEvent[],
  seq: number,
  type: Type,
): Extract<UnoEvent, { type: Type }> | undefined {
  return events.find(
    (event): event is Extract<UnoEvent, { type: Type }> => event.seq === seq && event.type === type,
  )
}
