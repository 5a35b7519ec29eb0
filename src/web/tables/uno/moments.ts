import type { RoomEvent } from '../../../client/index.ts'
import { isolatedName, subjectOf } from '../../names.ts'
import { counted } from '../../words.ts'
import type { Moment } from '../parts/moment.tsx'
import { cardName } from './describe-event.ts'
import type { UnoDocument } from './position.ts'

/** Who won a round, with which card, and for how many points. */
export function roundMoment(
  doc: UnoDocument,
  events: readonly RoomEvent[],
  { seq, type, payload }: RoomEvent,
): Moment | undefined {
  if (type !== 'ROUND_WON') return undefined
  const name = subjectOf(doc, payload.playerId)
  const card = cardName(ofMove(events, seq, 'CARD_PLAYED')?.card)
  const { targetScore } = doc.room.options
  const total = targetScore > 0 ? `, and reached ${payload.score} of ${targetScore} points` : ''
  return {
    title: `${name} won the round`,
    detail: `Went out with ${card}${total}`,
    gains: [{ name, amount: Number(payload.points) }],
  }
}

/** What came of a challenge or a catch, and which hands have changed places. */
export function playMoment(
  doc: UnoDocument,
  events: readonly RoomEvent[],
  { seq, type, payload }: RoomEvent,
): Moment | undefined {
  const who = subjectOf(doc, payload.playerId)
  const whom = payload.target === doc.you ? 'you' : isolatedName(doc, payload.target)
  const drawn = ofMove(events, seq, 'CARDS_DRAWN')
  const penalty = `${subjectOf(doc, drawn?.playerId)} drew ${counted(Number(drawn?.count), 'card')}`
  switch (type) {
    case 'DRAW_FOUR_CHALLENGED':
      return {
        title: payload.guilty ? 'It was a bluff!' : 'It was no bluff',
        detail: `${who} challenged ${whom}. ${penalty}`,
      }
    case 'UNO_CAUGHT':
      return { title: `${who} caught ${whom}`, detail: `UNO was not called. ${penalty}` }
    case 'HANDS_SWAPPED':
      return { title: 'Hands swapped', detail: `${who} played a 7, and swapped with ${whom}` }
    case 'HANDS_PASSED':
      return { title: 'Every hand moved on', detail: `${who} played a 0` }
    default:
      return undefined
  }
}

function ofMove(
  events: readonly RoomEvent[],
  seq: number,
  type: string,
): RoomEvent['payload'] | undefined {
  return events.find((event) => event.seq === seq && event.type === type)?.payload
}
