import type { VNode } from 'preact'
import { t } from '../../text/language.ts'

interface StepperProps {
  label: string
  min: number
  max: number
  value: number
  /** The value as it is shown. */
  text: string
  onChange(value: number): void
}

/** More steps than this are too many to tap through. */
const MAX_TAPS = 30

/** A whole number, with a button for one less and one more. A long range also has a slider. */
export function Stepper({ label, min, max, value, text, onChange }: StepperProps): VNode {
  const button = (to: number, sign: string, name: string) => {
    const isPast = to < min || to > max
    return (
      <button
        type="button"
        aria-label={name}
        aria-disabled={isPast}
        data-repeats
        onClick={() => isPast || onChange(to)}
      >
        {sign}
      </button>
    )
  }
  return (
    <fieldset class="move-stepper">
      <legend>{label}</legend>
      {button(value - 1, '−', t('{label}: less', { label }))}
      <output>{text}</output>
      {button(value + 1, '+', t('{label}: more', { label }))}
      {max - min > MAX_TAPS && (
        <input
          type="range"
          aria-label={label}
          aria-valuetext={text}
          min={min}
          max={max}
          value={value}
          onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
        />
      )}
    </fieldset>
  )
}
