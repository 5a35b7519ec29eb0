import type { VNode } from 'preact'
import { useContext, useId, useLayoutEffect, useRef } from 'preact/hooks'
import type { LegalAction, Move } from '../../../../engine/state/action.ts'
import type { Bundle } from '../../../../engine/state/bundle.ts'
import { readField } from '../../../../engine/state/field-values.ts'
import { type OpenField, openFields } from '../../../../engine/state/open-fields.ts'
import { jsonEqual, own } from '../../../../engine/utils/json.ts'
import { t } from '../../../text/language.ts'
import { capitalize, listed } from '../../../text/phrases.ts'
import type { Wording } from '../../../text/wording.ts'
import { Problem } from '../../../ui/fields.tsx'
import { LimitedField } from '../../../ui/limited-field.tsx'
import type { DrawContext } from '../../cards/face.ts'
import { Refusal } from '../../parts/refusal.ts'
import { confirmLabel, describeMove, describeOpening } from '../move-words.ts'
import { moveOf, NO_DRAFT } from '../narrow.ts'
import type { Route } from '../routes.ts'
import { Stepper } from '../stepper.tsx'
import { hasTerms, reversedOffer } from '../trades.ts'
import type { Groups } from './arrange.ts'
import { CountsInput } from './counts-field.tsx'
import { type Entries, entryOf, sheetName, startOf, valueIn } from './entries.ts'
import type { FieldProps } from './field-props.ts'
import { GroupsInput } from './groups-field.tsx'
import { PickInput } from './pick-field.tsx'
import './compose.css'

interface SheetProps {
  context: DrawContext
  /** They have the same steps, and differ in the players that they name. */
  routes: readonly [Route, ...Route[]]
  /** The question that the move answers. */
  question: string | undefined
  entries: Entries
  isBusy: boolean
  /** Whether the last move from this sheet was refused. */
  isRefused: boolean
  onEntries(entries: Entries): void
  onMove(move: Move): void
  onClose(): void
}

/** All the open fields of one move, in a form that lies over the table. */
export function Sheet(props: SheetProps): VNode {
  const { context, routes, question, entries, isBusy, isRefused, onEntries, onMove, onClose } =
    props
  const { wording } = context
  const form = useRef<HTMLFormElement>(null)
  const id = useId()
  const lastRefusal = useContext(Refusal)
  const refusal = isRefused ? lastRefusal : undefined
  useLayoutEffect(() => form.current?.focus({ preventScroll: true }), [])

  const name = sheetName(routes[0])
  const route = routes.find(({ whom }) => jsonEqual(whom, own(entries, name)?.value)) ?? routes[0]
  const { action } = route
  const fields = openFields(action).map((open) => {
    const key = `${name} ${open.field}`
    const start = startOf(action, open, own(reversedOffer(context.doc), open.field))
    return { open, key, start, value: valueIn(open, start, own(entries, key)) }
  })
  const values = Object.fromEntries(fields.map(({ open, value }) => [open.field, value]))
  const move = moveOf(route, NO_DRAFT, values)
  const isReady = fields.every(({ open, value }) => readField(open, value).problem === undefined)
  const isChanged = fields.some(({ value, start }) => !jsonEqual(value, start))
  const heading = describeOpening(wording, routes)

  function submit(event: Event): void {
    event.preventDefault()
    if (isReady) onMove(move)
  }
  function reset(): void {
    onEntries(Object.fromEntries(Object.entries(entries).filter(([key]) => !key.startsWith(name))))
  }

  return (
    <form
      class="compose"
      ref={form}
      tabIndex={-1}
      aria-labelledby={id}
      aria-busy={isBusy}
      data-wide={action.groups !== undefined || undefined}
      onSubmit={submit}
    >
      <header>
        <h2 id={id}>{question ?? heading}</h2>
        {refusal && (
          <Problem text={t('Move refused. {reason}', { reason: capitalize(refusal.reason) })} />
        )}
        <button
          type="button"
          data-sign="↺"
          title={t('Reset')}
          aria-disabled={!isChanged}
          onClick={reset}
        >
          <span>{t('Reset')}</span>
        </button>
        <button type="button" data-sign="✕" title={t('Close')} onClick={onClose}>
          <span>{t('Close')}</span>
        </button>
      </header>
      <div class="compose-fields">
        {fields.map(({ open, key, value, start }) => (
          <FieldInput
            key={key}
            context={context}
            open={open}
            label={labelOf(wording, action, open)}
            value={value}
            start={start}
            faulted={refusal?.named ?? []}
            onChange={(to) => onEntries({ ...entries, [key]: entryOf(open, start, to) })}
          />
        ))}
        {routes.length > 1 && (
          <fieldset class="compose-field compose-whom">
            <legend>{t('To whom')}</legend>
            {routes.map((each) => (
              <label key={JSON.stringify(each.whom)}>
                <input
                  type="radio"
                  name={id}
                  checked={each === route}
                  onChange={() => onEntries({ ...entries, [name]: { value: each.whom } })}
                />
                {listed(
                  Object.values(each.whom ?? {})
                    .flat()
                    .map((id) => wording.value(id)),
                ) || t('Everyone')}
              </label>
            ))}
          </fieldset>
        )}
      </div>
      <button type="submit" class="primary" aria-disabled={!isReady}>
        {!isReady
          ? heading
          : action.groups
            ? confirmLabel(wording, action.type, values)
            : describeMove(wording, move)}
      </button>
    </form>
  )
}

/** `valueIn` has checked that each value is of its field's kind. */
function FieldInput(props: FieldProps<OpenField, unknown>): VNode {
  const { context, open, label, value, onChange } = props
  const typed = <Value,>() => props as Omit<FieldProps<never, Value>, 'open'>
  switch (open.kind) {
    case 'counts':
      return <CountsInput {...typed<Bundle>()} open={open} />
    case 'groups':
      return <GroupsInput {...typed<Groups>()} open={open} />
    case 'pick':
      return <PickInput {...typed<readonly string[]>()} open={open} />
    case 'range':
      return (
        <Stepper
          label={label}
          min={open.min}
          max={open.max}
          value={Number(value)}
          text={context.wording.value(value)}
          onChange={onChange}
        />
      )
    case 'text':
      return (
        <LimitedField
          class="move-field"
          label={label}
          value={String(value)}
          fits={({ length }) => length <= open.maxLength}
          onChange={onChange}
        />
      )
  }
}

function labelOf(wording: Wording, { type, payload }: LegalAction, { field }: OpenField): string {
  const said = wording.message('action', `${type}.${field}`)
  if (said) return said
  const isTrade = hasTerms(payload)
  if (isTrade && field === 'give') return t('You give')
  return isTrade && field === 'want' ? t('You get') : wording.label(field).replace(/ ids?$/, '')
}
