import type { RoomEvent } from '../../../client/index.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { subjectOf } from '../../names.ts'
import type { Moment } from '../parts/moment.tsx'
import type { Doc } from './cards.ts'

/** Which side won the hand that lies scored on the table, how, and for how much. */
export function handMoment(doc: Doc, events: readonly RoomEvent[]): Moment | undefined {
  const last = events.findLast(({ type }) => type === 'HAND_WON' || type === 'CARDS_DEALT')
  if (last?.type !== 'HAND_WON') return undefined
  const { playerId, side, multiplier, spring, points } = last.payload
  const feat = spring ? `, with ${spring === 'spring' ? 'a spring' : 'an anti-spring'}` : ''
  const stake = `Bid ${doc.view.variables.bid} × ${multiplier}`
  return {
    title: `The ${side} won`,
    detail: `${subjectOf(doc, playerId)} went out${feat} · ${stake}`,
    gains: Object.entries(isRecord(points) ? points : {}).map(([id, gain]) => ({
      name: subjectOf(doc, id),
      amount: Number(gain),
    })),
  }
}
