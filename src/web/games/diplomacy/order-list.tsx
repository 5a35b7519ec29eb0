import type { JSX } from 'preact'
import { choicesOf } from '../../../games/diplomacy/game/choices.ts'
import { ordersOf } from '../../../games/diplomacy/orders/legal-orders.ts'
import { makeOrder, type Order } from '../../../games/diplomacy/orders/order.ts'
import { surplusOf } from '../../../games/diplomacy/position.ts'
import { counted } from '../../text/phrases.ts'
import { Outcome } from './results.tsx'
import { UnitIcon } from './units.tsx'
import type { Desk } from './use-desk.ts'
import { unitName } from './words.ts'

/** The player's units, each with its order or still without one, and then the assumed orders. */
export function OrderList({ desk }: { readonly desk: Desk }): JSX.Element {
  const { situation, power, canOrder, saved, assumed, preview } = desk
  const { board } = situation
  const possible = power && canOrder ? ordersOf(situation, power) : saved
  const places = new Map(possible.map((order) => [order.unit.province, order]))

  const row = (example: Order, order: Order | undefined, cancel?: (order: Order) => void) => {
    const { unit } = order ?? example
    const text = order && makeOrder(order)
    const name = example.kind === 'build' ? board.nameOf(unit.province) : unitName(board, unit)
    const result = preview?.find((each) => each.order === text)
    return (
      <li key={unit.province} class="dip-row">
        <button
          type="button"
          class="dip-order"
          data-orders={unit.province}
          onClick={() => desk.select(unit.province)}
        >
          <UnitIcon type={unit.type} power={unit.power} />
          <span>
            {text ? <b>{text}</b> : name} {!text && <small>no order</small>}
            {result && <Outcome result={result} />}
          </span>
        </button>
        {order && cancel && (
          <button
            type="button"
            class="dip-quiet"
            aria-label={`Cancel ${text}`}
            onClick={() => cancel(order)}
          >
            ×
          </button>
        )}
      </li>
    )
  }

  return (
    <>
      <small>{adviceOf(desk)}</small>
      <ul aria-label="Orders">
        {[...places].map(([province, example]) =>
          row(
            example,
            saved.find(({ unit }) => unit.province === province),
            canOrder ? desk.cancel : undefined,
          ),
        )}
      </ul>
      {assumed.length > 0 && (
        <>
          <small>Assumed, in this page only</small>
          <ul aria-label="Assumed orders" class="dip-assumed">
            {assumed.map((order) => row(order, order, desk.forget))}
          </ul>
        </>
      )}
    </>
  )
}

function adviceOf({ situation: { position }, power, canOrder }: Desk): string {
  if (!power || !canOrder) return 'You have nothing to order. Tap any unit to try out a move.'
  if (position.phase === 'movement') return 'Tap a unit, then where it goes.'
  if (position.phase === 'retreat') return 'Retreat each dislodged unit, or it is disbanded.'
  const units = counted(choicesOf(position, power).most, 'unit')
  return surplusOf(position, power) > 0 ? `You may build ${units}.` : `You must remove ${units}.`
}
