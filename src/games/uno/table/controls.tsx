import type { VNode } from 'preact'
import type { ControlsProps } from '../../../web/index.ts'
import type { uno } from '../index.ts'
import { Emblem } from './face.tsx'

/** A wild card's colour is chosen on four large buttons, under the hand that it is chosen for. */
export function Controls({ doc, words, button, children }: ControlsProps<typeof uno>): VNode {
  const choices = doc.legal.filter((move) => move.type === 'CHOOSE_COLOR')
  return (
    <div class="uno-controls">
      {choices.map(({ type, payload }) => (
        <button
          key={payload.color}
          type="button"
          data-uno={payload.color}
          data-next-move
          {...button({ type, payload })}
        >
          <Emblem color={payload.color} />
          {words.value(payload.color)}
        </button>
      ))}
      {children}
    </div>
  )
}
