import type { VNode } from 'preact'
import { messageOf } from '../text/failures.ts'
import { t } from '../text/language.ts'

/** A named box for JSON, in a form that reads it with `readJson`. */
export function JsonField({
  label,
  name,
  initial = {},
}: {
  label: string
  name: string
  initial?: object
}): VNode {
  return (
    <label class="field inspector-json">
      <span>{label} (JSON)</span>
      <input
        name={name}
        placeholder="{}"
        defaultValue={Object.keys(initial).length > 0 ? JSON.stringify(initial) : ''}
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
      />
    </label>
  )
}

/** What was typed in a `JsonField`. An empty one is an empty object. */
export function readJson(form: FormData, name: string): object {
  try {
    return JSON.parse(String(form.get(name)).trim() || '{}')
  } catch (error) {
    throw new SyntaxError(
      t('The {name} must be JSON: {problem}', { name, problem: messageOf(error) }),
    )
  }
}
