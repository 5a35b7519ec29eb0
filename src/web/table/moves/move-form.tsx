import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Move } from '../../../engine/state/action.ts'
import { isComposed } from '../../../engine/state/open-fields.ts'
import { t } from '../../text/language.ts'
import type { Wording } from '../../text/wording.ts'
import { LimitedField } from '../../ui/limited-field.tsx'
import type { Hinted } from './hinted.ts'
import { describeChoice, describeMove } from './move-words.ts'
import { type Draft, moveOf } from './narrow.ts'
import { type Choice, isMultiChoice, type Route } from './routes.ts'
import { Stepper } from './stepper.tsx'

interface MoveFormProps {
  wording: Wording
  draft: Draft
  /** Of one type. */
  routes: readonly Route[]
  /** The form starts from it. */
  hinted: Hinted | undefined
  onMove(move: Move): void
  /** The form's values are chosen, and the rest of the move is on the table. */
  onChoose(choices: readonly Choice[]): void
}

/** A move with numbers to set, one of many values to select, or some text. Each field narrows the next. */
export function MoveForm({
  wording,
  draft,
  routes,
  hinted,
  onMove,
  onChoose,
}: MoveFormProps): VNode | null {
  const [keys, setKeys] = useState<Readonly<Record<number, string | undefined>>>(() =>
    Object.fromEntries(hinted?.taken.slice(draft.taken.length).flat().entries() ?? []),
  )
  const hintFor = (open?: { field: string }) => open && hinted?.payload[open.field]
  const [entered, setEntered] = useState(Number(hintFor(hinted?.route.action.range) ?? -Infinity))
  const [typed, setTyped] = useState(String(hintFor(hinted?.route.action.text) ?? ''))
  const { fields, route } = formFieldsOf(routes, draft.taken.length, keys)
  if (!route) return null
  const isWhole =
    !isComposed(route.action) && draft.taken.length + fields.length >= route.steps.length
  const { range, text } = isWhole ? route.action : { range: undefined, text: undefined }
  const amount = range && Math.min(range.max, Math.max(range.min, entered))
  const move = moveOf(route, draft, {
    ...(range && { [range.field]: amount }),
    ...(text && { [text.field]: typed }),
  })

  function submit(event: Event): void {
    event.preventDefault()
    if (isWhole) onMove(move)
    else onChoose(fields.map(({ chosen }) => chosen))
  }

  const textField = text && (
    <LimitedField
      class="move-field"
      label={wording.label(text.field)}
      value={typed}
      // As the engine counts it.
      fits={({ length }) => length <= text.maxLength}
      onChange={setTyped}
    />
  )
  const isTextFirst = Object.keys(route.action.payload ?? {})[0] === text?.field

  return (
    <form class="move-form" data-text={textField && true} onSubmit={submit}>
      {isTextFirst && textField}
      {fields.map(({ choices, chosen }, at) => {
        if (chosen.field === undefined) return null
        const label = wording.label(chosen.field)
        const select = (index: number) => setKeys({ ...keys, [at]: choices[index]?.key })
        const index = choices.indexOf(chosen)
        return choices.every(isNumber) ? (
          <Stepper
            key={at}
            label={label}
            min={0}
            max={choices.length - 1}
            value={index}
            text={wording.value(chosen.value)}
            onChange={select}
          />
        ) : (
          <label key={at} class="move-field">
            <span>{label}</span>
            <select value={index} onChange={(event) => select(event.currentTarget.selectedIndex)}>
              {choices.map((choice, each) => (
                <option key={choice.key} value={each}>
                  {describeChoice(wording, choice)}
                </option>
              ))}
            </select>
          </label>
        )
      })}
      {range && amount !== undefined && (
        <Stepper
          label={wording.label(range.field)}
          min={range.min}
          max={range.max}
          value={amount}
          text={wording.value(amount)}
          onChange={setEntered}
        />
      )}
      {!isTextFirst && textField}
      <button type="submit" class="primary" data-hinted={hinted?.route === route || undefined}>
        {isWhole ? describeMove(wording, move) : t('Next')}
      </button>
    </form>
  )
}

const isNumber = ({ value }: Choice) => typeof value === 'number'

interface FormField {
  readonly choices: readonly Choice[]
  readonly chosen: Choice
}

/**
 * A form field for each step before the first that is tapped on the table, and the route that they
 * select.
 */
function formFieldsOf(
  all: readonly Route[],
  from: number,
  keys: Readonly<Record<number, string | undefined>>,
): { fields: FormField[]; route: Route | undefined } {
  const fields: FormField[] = []
  let routes = all
  for (;;) {
    const choiceOf = ({ steps }: Route) => {
      const step = steps[from + fields.length]
      return isMultiChoice(step) || step?.spot ? undefined : step
    }
    const distinct = new Map(
      routes.flatMap((each) => choiceOf(each) ?? []).map((each) => [each.key, each]),
    )
    const choices = [...distinct.values()]
    // Numbers among words, such as "all", stay in the game's order.
    if (choices.every(isNumber) || !choices.some(isNumber))
      choices.sort((a, b) => Number(a.value) - Number(b.value) || 0)
    const chosen = distinct.get(keys[fields.length] ?? '') ?? choices[0]
    if (!chosen) return { fields, route: routes[0] }
    routes = routes.filter((each) => choiceOf(each)?.key === chosen.key)
    fields.push({ choices, chosen })
  }
}
