import type { Moment } from '../../table/parts/moment.tsx'
import { subjectOf } from '../../text/names.ts'
import type { Doc } from './cards.ts'
import type { DoudizhuEvent } from './game.ts'

/** Which side won the hand that lies scored on the table, how, and for how much. */
export function handMoment(doc: Doc, events: readonly DoudizhuEvent[]): Moment | undefined {
  const last = events.findLast(({ type }) => type === 'HAND_WON' || type === 'CARDS_DEALT')
  if (last?.type !== 'HAND_WON') return undefined
  const { playerId, side, multiplier, spring, points } = last.payload
  const feat = spring ? `, with ${spring === 'spring' ? 'a spring' : 'an anti-spring'}` : ''
  const stake = `Bid ${doc.view.variables.bid} × ${multiplier}`
  return {
    title: `The ${side} won`,
    detail: `${subjectOf(doc, playerId)} went out${feat} · ${stake}`,
    gains: Object.entries(points).map(([id, amount]) => ({
      name: subjectOf(doc, id),
      amount,
    })),
  }
}
