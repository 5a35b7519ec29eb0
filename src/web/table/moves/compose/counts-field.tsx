import type { VNode } from 'preact'
import { type Bundle, entriesOf, totalOf } from '../../../../engine/state/bundle.ts'
import type { CountsField } from '../../../../engine/state/open-fields.ts'
import { own } from '../../../../engine/utils/json.ts'
import { t } from '../../../text/language.ts'
import { capitalize } from '../../../text/phrases.ts'
import { asColor } from '../../cards/face.ts'
import { Stepper } from '../stepper.tsx'
import type { FieldProps } from './field-props.ts'
import { Tally } from './tally.tsx'

/** A bundle: a stepper for each kind, and the total. */
export function CountsInput(props: FieldProps<CountsField, Bundle>): VNode {
  const { context, open, label, value, onChange } = props
  const { table, wording } = context
  const total = totalOf(value)
  // What may be wanted is nobody's holding, and its numbers would read as one.
  const showsLimits = open.field !== 'want'
  return (
    <fieldset class="compose-field compose-counts">
      <legend>
        {label} <Tally count={total} bounds={open} of={totalOf(open.from)} />
      </legend>
      {Object.entries(open.from).map(([kind, most = 0]) => {
        const count = own(value, kind) ?? 0
        const name = capitalize(wording.value(kind))
        const { icon, color } = own(table.terms ?? {}, kind) ?? {}
        return (
          <Stepper
            isFaulted={props.faulted.includes(kind)}
            key={kind}
            label={t('{move}: {details}', { move: label, details: name })}
            min={0}
            max={Math.min(most, open.max)}
            cap={count + open.max - total}
            value={count}
            text={wording.value(count)}
            onChange={(to) => onChange(Object.fromEntries(entriesOf({ ...value, [kind]: to })))}
          >
            <span class="compose-kind" style={{ '--hue': asColor(color) }} data-icon={icon}>
              {showsLimits && `×${wording.value(most)}`}
            </span>
            <span>{name}</span>
          </Stepper>
        )
      })}
    </fieldset>
  )
}
