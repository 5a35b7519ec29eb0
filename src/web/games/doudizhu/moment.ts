import type { Moment } from '../../table/parts/moment.tsx'
import { subjectOf } from '../../text/names.ts'
import { players } from '../table-text.ts'
import type { Doc } from './cards.ts'
import type { DoudizhuEvent } from './game.ts'
import { t } from './text.ts'

/** Which side won the hand that lies scored on the table, how, and for how much. */
export function handMoment(doc: Doc, events: readonly DoudizhuEvent[]): Moment | undefined {
  const last = events.findLast(({ type }) => type === 'HAND_WON' || type === 'CARDS_DEALT')
  if (last?.type !== 'HAND_WON') return undefined
  const { playerId, side, multiplier, spring, points } = last.payload
  const { bid } = doc.view.variables
  return {
    title: side === 'landlord' ? t('The landlord won') : t('The peasants won'),
    detail: t(
      '{who} went out{feat, select, none {} spring {, with a spring} other {, with an anti-spring}} · Bid {bid} × {multiplier}',
      { ...players(doc, { who: playerId }), feat: spring ?? 'none', bid, multiplier },
    ),
    gains: Object.entries(points).map(([id, amount]) => ({
      name: subjectOf(doc, id),
      amount,
    })),
  }
}
