import type { ComponentChildren, VNode } from 'preact'
import { t } from '../../text/language.ts'

interface StepperProps {
  label: string
  min: number
  max: number
  /** What other fields leave of `max`, for now. */
  cap?: number
  value: number
  /** The value as it is shown. */
  text: string
  /** Whether a denial named it. */
  isFaulted?: boolean
  onChange(value: number): void
  /** What is shown in place of the label. */
  children?: ComponentChildren
}

/** More steps than this are too many to tap through. */
const MAX_TAPS = 30

/** A whole number, with a button for one less and one more. A long range also has a slider. */
export function Stepper(props: StepperProps): VNode {
  const { label, min, max, cap = max, value, text, onChange, children } = props
  const button = (to: number, sign: string, name: string) => {
    const isPast = to < min || to > Math.min(max, cap)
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
    <fieldset class="move-stepper" data-faulted={props.isFaulted || undefined}>
      <legend>{children ?? label}</legend>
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
          onInput={(event) => onChange(Math.min(cap, event.currentTarget.valueAsNumber))}
        />
      )}
    </fieldset>
  )
}
