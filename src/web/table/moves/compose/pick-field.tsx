import type { VNode } from 'preact'
import type { PickField } from '../../../../engine/state/open-fields.ts'
import { useArrowKeys } from '../../../ui/use-arrow-keys.ts'
import type { FieldProps } from './field-props.ts'
import { itemsOf } from './items.tsx'
import { Tally } from './tally.tsx'

/** Some items of a list, each turned on and off by a tap. */
export function PickInput(props: FieldProps<PickField, readonly string[]>): VNode {
  const { context, open, label, value, onChange } = props
  function toggle(id: string): void {
    if (value.includes(id)) onChange(value.filter((each) => each !== id))
    else if (value.length < open.max) onChange([...value, id])
    else if (open.max === 1) onChange([id])
  }
  return (
    <fieldset class="compose-field">
      <legend>
        {label} <Tally count={value.length} bounds={open} of={open.from.length} />
      </legend>
      <div class="compose-items" ref={useArrowKeys<HTMLDivElement>()}>
        {[...itemsOf(context, open.from)].map(([id, { name, picture }]) => (
          <button
            key={id}
            type="button"
            class="compose-item"
            aria-label={name}
            data-faulted={props.faulted.includes(id) || undefined}
            aria-pressed={value.includes(id)}
            onClick={() => toggle(id)}
          >
            {picture}
          </button>
        ))}
      </div>
    </fieldset>
  )
}
