import type { ComponentChildren, VNode } from 'preact'
import type { GameDetails } from '../../../client/index.ts'
import type { Move } from '../../../engine/state/action.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import type { Wording } from '../../text/wording.ts'
import { useUndrawn } from '../own/drawn-moves.ts'
import type { Hinted } from './hinted.ts'
import { MoveForm } from './move-form.tsx'
import { buttonLabels, confirmLabel, describeChoice } from './move-words.ts'
import { type Draft, moveOf, type Narrowed, NO_DRAFT, toggle } from './narrow.ts'
import { offersOf } from './offers.ts'
import type { Choice, Route } from './routes.ts'
import type { Tip } from './use-tip.ts'
import './moves.css'

interface ControlsProps {
  now: Narrowed
  wording: Wording
  suits: GameDetails['table']['suits']
  isBusy: boolean
  /** Whether the prompt is, for the moment, why a tap was no move. */
  isExplaining: boolean
  hinted: Hinted | undefined
  tip: Tip | undefined
  /** Settles the next steps, each by its keys. */
  onChoose(steps: readonly (readonly string[])[]): void
  onDraft(draft: Draft): void
  onMove(move: Move): void
  /** Buttons that come before the others. */
  first?: ComponentChildren
  /** A form in place of those that the routes would have. */
  form?: ComponentChildren
  children: ComponentChildren
}

/** The buttons and forms for all of a move that is not tapped on the table. */
export function Controls(props: ControlsProps): VNode {
  const { now, wording, suits = {}, isBusy, onChoose, onDraft, onMove, first, children } = props
  const { isExplaining, hinted, tip, form } = props
  const { draft, multiChoice } = now
  const hintedKeys = hinted?.taken[draft.taken.length] ?? []
  const isHinted = (routes: readonly Route[]) => !!hinted && routes.includes(hinted.route)
  const left = useUndrawn(now)
  const { buttons, forms } = offersOf(left)
  const isTipInView = tip?.buttons.every((route) => left.routes.includes(route))
  const labels = buttonLabels(wording, now, buttons)
  const isBegun = draft.taken.length + draft.picked.length > 0
  const choose = (choices: readonly Choice[]) => onChoose(choices.map(({ key }) => [key]))
  const picked = multiChoice?.items.filter(({ key }) => draft.picked.includes(key)) ?? []
  return (
    <div class="move-controls" aria-busy={isBusy} data-explaining={isExplaining || undefined}>
      {tip && isTipInView && (
        <p class="move-tip" role="note">
          {tip.lines.map((line) => (
            <span key={line}>{line}</span>
          ))}
        </p>
      )}
      {first}
      {multiChoice?.items
        .filter(({ spot }) => !spot)
        .map((item) => (
          <button
            key={item.key}
            type="button"
            data-hinted={hintedKeys.includes(item.key) || undefined}
            aria-pressed={draft.picked.includes(item.key)}
            onClick={() => onDraft(toggle(draft, item.key))}
          >
            {describeChoice(wording, item)}
          </button>
        ))}
      {multiChoice && (
        <button
          type="button"
          class="primary"
          disabled={!multiChoice.isEnough}
          onClick={() => onChoose([draft.picked])}
        >
          {confirmLabel(wording, multiChoice.routes[0]?.action.type ?? '', {
            [multiChoice.field]: picked.map(({ value }) => value),
          })}{' '}
          <small>
            {picked.length}/{multiChoice.max}
          </small>
        </button>
      )}
      {form ||
        forms.map((routes) => (
          <MoveForm
            key={JSON.stringify([routes[0]?.action, routes.length, hinted?.payload])}
            hinted={isHinted(routes) ? hinted : undefined}
            wording={wording}
            draft={draft}
            routes={routes}
            onMove={onMove}
            onChoose={choose}
          />
        ))}
      {buttons.map(({ choices, routes }, at) => {
        const last = choices.at(-1)
        const isOptional = routes.every(({ action }) => action.optional)
        const suit = typeof last?.value === 'string' ? own(suits, last.value) : undefined
        const color = suit?.color ?? (last?.field === 'color' ? String(last.value) : undefined)
        return (
          <button
            key={choices.map(({ key }) => key).join()}
            type="button"
            class={
              isBegun && last?.isConfirmation ? 'primary' : isOptional ? 'optional' : undefined
            }
            data-hinted={isHinted(routes) || undefined}
            data-pointed={routes.some((route) => tip?.buttons.includes(route)) || undefined}
            data-next-move={isBegun || undefined}
            onClick={() => (last ? choose(choices) : routes[0] && onMove(moveOf(routes[0], draft)))}
          >
            {color && <i class="move-swatch" style={{ backgroundColor: color }} />}
            {labels[at]}
          </button>
        )
      })}
      {isBegun && !isBusy ? (
        <button type="button" class="move-cancel" onClick={() => onDraft(NO_DRAFT)}>
          {t('Cancel')}
        </button>
      ) : (
        children
      )}
    </div>
  )
}
