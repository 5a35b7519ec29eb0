import type { VNode } from 'preact'
import { charactersOf } from '../text/characters.ts'

interface LimitedFieldProps {
  label: string
  class: string
  value: string
  placeholder?: string
  autocomplete?: string
  required?: boolean
  /** Whether a text is short enough. */
  fits(text: string): boolean
  onChange(text: string): void
}

/** A text field with a limit. `maxlength` would count UTF-16 units, and cut an emoji in two. */
export function LimitedField({
  label,
  class: look,
  fits,
  onChange,
  ...attributes
}: LimitedFieldProps): VNode {
  function limit(input: HTMLInputElement): void {
    if (!fits(input.value)) {
      // What was just typed or pasted ends at the caret, and that is what gives way.
      const caret = input.selectionEnd ?? input.value.length
      const before = charactersOf(input.value.slice(0, caret))
      const after = input.value.slice(caret)
      const kept = before.findIndex((_, at) => !fits(before.slice(0, at + 1).join('') + after))
      input.setRangeText('', before.slice(0, kept).join('').length, caret, 'end')
    }
    onChange(input.value)
  }
  return (
    <label class={look}>
      <span>{label}</span>
      <input
        {...attributes}
        // A word that an IME is composing may be longer than what it becomes.
        onInput={({ currentTarget: input, isComposing }) =>
          isComposing ? onChange(input.value) : limit(input)
        }
        onCompositionEnd={({ currentTarget }) => limit(currentTarget)}
      />
    </label>
  )
}
