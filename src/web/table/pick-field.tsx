import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import type { LegalAction } from '../../engine/action/legal-action.ts'
import { describeValue, findCard } from '../text/describe.ts'
import { useArrowKeys } from '../ui/use-arrow-keys.ts'
import { cardName, sortHand } from './card-face.ts'

interface PickFieldProps {
  doc: SeatDocument
  pick: NonNullable<LegalAction['pick']>
  picked: readonly string[]
  onChange(picked: readonly string[]): void
}

/** Some items out of several: a fan where they are all cards, and else a row of buttons. */
export function PickField({ doc, pick, picked, onChange }: PickFieldProps): VNode {
  const group = useArrowKeys<HTMLUListElement>()
  const items = sortHand(pick.from.map((item) => ({ item, card: findCard(doc, item) })))
  const isFan = items.every(({ card }) => card)
  const toggle = (item: string) =>
    onChange(picked.includes(item) ? picked.filter((other) => other !== item) : [...picked, item])
  const howMany = pick.min === pick.max ? pick.min : `${pick.min} to ${pick.max}`
  return (
    <fieldset class={isFan ? 'fan pick' : undefined}>
      <legend>
        Pick {howMany} ({picked.length} picked)
      </legend>
      <ul ref={group} class={isFan ? 'buttons' : 'buttons scrolling'}>
        {items.map(({ item, card }) => (
          <li key={item}>
            {card ? (
              <button
                type="button"
                aria-pressed={picked.includes(item)}
                onClick={() => toggle(item)}
              >
                {cardName(card)}
              </button>
            ) : (
              <button
                type="button"
                aria-pressed={picked.includes(item)}
                onClick={() => toggle(item)}
              >
                {describeValue(doc, item)}
              </button>
            )}
          </li>
        ))}
      </ul>
    </fieldset>
  )
}
