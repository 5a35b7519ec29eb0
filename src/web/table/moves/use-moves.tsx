import type { VNode } from 'preact'
import { useContext, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Move } from '../../../engine/state/action.ts'
import { hasOpenFields } from '../../../engine/state/open-fields.ts'
import { own } from '../../../engine/utils/json.ts'
import type { TableDocument, TableProps } from '../../site/game-page.ts'
import { describeTurn } from '../../text/describe.ts'
import { describePrompt } from '../../text/describe-question.ts'
import { t } from '../../text/language.ts'
import type { Wording } from '../../text/wording.ts'
import { useBackCloses } from '../../ui/use-back-closes.ts'
import { placingOf } from '../board/placing.ts'
import { PlacingButtons } from '../board/placing-buttons.tsx'
import { isTurn, onTiles } from '../board/tile-routes.ts'
import { type Hint, useHint } from '../parts/hint.tsx'
import { Refusal } from '../parts/refusal.ts'
import type { Scene, Target } from '../scene.ts'
import type { Entries } from './compose/entries.ts'
import { Sheet } from './compose/sheet.tsx'
import { type Spread, spreadOf } from './compose/spread.ts'
import { SpreadForm } from './compose/spread-form.tsx'
import { Controls } from './controls.tsx'
import { hintedIn, hintedTargets } from './hinted.ts'
import { followHint, type MoveInProgress, openOnlySheet } from './move-in-progress.ts'
import { describeMove, fieldPrompt, plainPrompt } from './move-words.ts'
import {
  choicesOf,
  choose,
  type Draft,
  earlierSteps,
  fallbackTargets,
  finishedMove,
  type Narrowed,
  NO_DRAFT,
  narrow,
  sheetRoutes,
  tappableTargets,
  tapped,
} from './narrow.ts'
import { changedZones, predict } from './predict.ts'
import { type Route, routesOf } from './routes.ts'
import { loadDraft, saveDraft } from './saved-draft.ts'
import { spotFinder, type TableDetails } from './targets.ts'
import { isTrading } from './trades.ts'
import { useMarks } from './use-marks.ts'
import { useTip } from './use-tip.ts'
import { useWhyNot } from './use-why-not.ts'

/** A table's part in making moves. */
export interface Moves
  extends Pick<
    Scene,
    | 'doc'
    | 'lit'
    | 'chosen'
    | 'changed'
    | 'ghost'
    | 'added'
    | 'tap'
    | 'moveOn'
    | 'alternatives'
    | 'isSelecting'
    | 'explain'
  > {
  /** What the player should do next, or who is awaited. */
  readonly prompt: string
  /** The buttons and forms for what cannot be tapped on the table. */
  readonly controls: VNode
  /** The form that lies over the table while a move is composed. */
  readonly sheet: VNode | undefined
  readonly hint: Hint<Move>
  readonly isBusy: boolean
  /** The move that is on its way, until the table shows what it did. */
  readonly pending: Move | undefined
  play(move: Move): void
  /** Says why a whole move is not legal. */
  explainMove(move: Move): void
  cancel(): void
}

const NONE: ReadonlySet<Target> = new Set()

/** Narrows the legal actions to one move by taps and buttons, and shows that move before it is answered. */
export function useMoves(
  props: TableProps,
  layout: TableDetails | undefined,
  wording: Wording,
): Moves {
  const { doc, act, hint } = props
  const changed = useChangedZones(doc)
  const routes = useMemo(() => onTiles(routesOf(doc, layout), doc, layout, changed), [doc, layout])
  const [inProgress] = useState<MoveInProgress>(() => ({
    draft: NO_DRAFT,
    entries: {},
    count: 0,
    ...loadDraft(doc),
  }))
  const [, redraw] = useState<object>()
  const advice = useHint(hint, doc.seq)
  // The update can arrive before the move's answer, and the draft is then over.
  const isPlayed = inProgress.sent !== undefined && inProgress.sent.doc.seq !== doc.seq
  if (!inProgress.sent) openOnlySheet(inProgress, routes)
  const hinted = hintedIn(routes, advice.move)
  if (hinted && inProgress.hint !== advice.move) followHint(inProgress, hinted, doc)
  inProgress.hint = advice.move
  const now = narrow(routes, isPlayed ? NO_DRAFT : inProgress.draft)
  if (inProgress.draft !== now.draft) inProgress.isRefused = false
  inProgress.draft = now.draft
  useLayoutEffect(() => {
    const isKept = now.draft !== NO_DRAFT && now.routes.some(({ action }) => hasOpenFields(action))
    saveDraft(doc, { draft: isKept ? now.draft : undefined, entries: inProgress.entries })
  }, [now.draft, inProgress.entries])
  const guess = inProgress.sent?.doc.seq === doc.seq ? inProgress.sent.guess : doc
  const isGuessed = guess.view.zones !== doc.view.zones && inProgress.sent !== undefined

  async function send(move: Move): Promise<void> {
    if (inProgress.sent) return
    const choices = choicesOf(narrow(routes, inProgress.draft))
    // A ghost already shows its move, and a number of pieces is not the one piece of a guess.
    const isCounted =
      now.routes.some(({ action }) => action.type === move.type && action.range) &&
      choices.some(({ spot }) => spot?.kind === 'space')
    const spots = choices.some(isTurn) || isCounted ? [] : choices.flatMap(({ spot }) => spot ?? [])
    inProgress.count++
    inProgress.sent = { move, doc, guess: predict(doc, move.type, spots), shown: now }
    redraw({})
    let isAccepted = false
    try {
      isAccepted = await act(move)
    } finally {
      const isOpen = doc.legal.some((action) => action.type === move.type && hasOpenFields(action))
      inProgress.sent = undefined
      inProgress.isRefused = !isAccepted
      const tookWork = isOpen || now.draft.picked.length > 0 || now.draft.taken.length > 1
      inProgress.draft = !isAccepted && tookWork ? now.draft : NO_DRAFT
      if (isAccepted) Object.assign(inProgress, { entries: {}, opened: undefined })
      redraw({})
    }
  }

  function advance(draft: Draft): void {
    if (inProgress.sent || draft === inProgress.draft) return
    inProgress.draft = draft
    inProgress.isRefused = false
    inProgress.isByHand = true
    const move = finishedMove(narrow(routes, draft))
    if (move) void send(move)
    else redraw({})
  }

  useLayoutEffect(() => {
    const onKey = ({ key }: KeyboardEvent) => {
      if (key === 'Escape' && !document.querySelector('dialog[open]')) advance(NO_DRAFT)
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })

  const isAwaited = doc.legal.some(({ optional }) => !optional)
  // The controls stay as they were while a move is on its way.
  const shown = inProgress.sent?.doc.seq === doc.seq ? inProgress.sent.shown : now
  const chosen = choicesOf(now).flatMap(({ spot }) => spot?.targets ?? [])
  const asked = isAwaited ? describePrompt(doc, wording) : undefined
  const question = doc.view.question ? asked : undefined
  const composed = sheetRoutes(shown)
  const spread = composed && spreadOf(composed, layout, inProgress.entries)
  const spreadAt = spread?.spaces.find((id) => id === inProgress.space) ?? spread?.spaces[0]
  useBackCloses(() => advance(NO_DRAFT), Boolean(composed && !spread && inProgress.isByHand))
  const placing = placingOf(doc, layout ?? {}, routes, shown, inProgress.turn)
  const turning = placing?.turns.length ? placing : undefined

  const opening = shown.draft.taken.length === 0 ? asked : undefined
  // A field's prompt would speak of only one of the sorts of thing that are lit.
  const isMixed = new Set(shown.options.flatMap(({ choice }) => choice.spot?.kind ?? [])).size > 1
  const prompt =
    isAwaited || now.draft.taken.length > 0
      ? ((spread && spreadPrompt(wording, spread)) ??
        (isTrading(doc) ? question : undefined) ??
        (turning?.turns.length === 1 ? t('It fits here in one way') : undefined) ??
        (isMixed ? opening : undefined) ??
        fieldPrompt(wording, shown) ??
        opening ??
        (turning ? t('Tap it to rotate it, or place it') : plainPrompt(shown)))
      : describeTurn(doc)
  const whyNot = useWhyNot(props, layout, now, inProgress.count)
  const tip = useTip(props, shown, wording, prompt, inProgress.count)
  const refusal = useContext(Refusal)
  const named = inProgress.isRefused && !inProgress.sent ? (refusal?.named ?? []) : []
  useMarks('data-pointed', hinted ? [] : (tip?.targets ?? []))
  useMarks('data-dimmed', fallbackTargets(routes, layout?.table?.fallbacks))
  useMarks('data-hinted', hintedTargets(hinted, now))
  useMarks(
    'data-faulted',
    named.flatMap((id) => spotFinder(doc, layout)('', id)?.targets ?? []),
  )

  function rotate(): void {
    if (!inProgress.sent) inProgress.turn = turning?.next.value
    redraw({})
  }

  function enter(entries: Entries): void {
    if (!inProgress.sent) inProgress.entries = entries
    redraw({})
  }

  function addOne({ spaces, counts, entriesWith }: Spread, target: Target): void {
    const space = spaces.find((id) => target === `zone:${id}`)
    if (space === undefined) return
    inProgress.space = space
    enter(entriesWith(space, (own(counts, space) ?? 0) + 1))
  }

  function tap(target: Target): void {
    const moved = turning?.elsewhere.get(target)
    if (spread) addOne(spread, target)
    else if (turning && target === `zone:${turning.ghost.spaceId}`) rotate()
    else advance(moved?.() ?? tapped(routes, narrow(routes, inProgress.draft), target))
  }

  return {
    doc: guess,
    lit: inProgress.sent
      ? NONE
      : new Set(
          spread?.spaces.map((id): Target => `zone:${id}`) ?? [
            ...tappableTargets(now),
            ...(turning?.elsewhere.keys() ?? []),
          ],
        ),
    added: isPlayed ? undefined : spread?.counts,
    chosen: isGuessed ? NONE : new Set(chosen),
    changed: isGuessed ? changedZones(doc.view.zones, guess.view.zones) : changed,
    isSelecting: now.multiChoice !== undefined && !now.options.some(({ choice }) => choice.spot),
    ghost: placing?.ghost,
    tap,
    moveOn(target) {
      if (spread) return undefined
      const move = finishedMove(narrow(routes, tapped(routes, now, target)))
      return move && describeMove(wording, move)
    },
    isBusy: inProgress.sent !== undefined,
    pending: isPlayed ? undefined : inProgress.sent?.move,
    explainMove: whyNot.explainMove,
    hint: advice,
    play: (move) => void send(move),
    cancel: () => advance(NO_DRAFT),
    explain: (targets, isSpace) => !inProgress.sent && whyNot.explain(targets, isSpace),
    alternatives: inProgress.sent || spread ? NONE : alternativesTo(now, routes, doc),
    prompt: whyNot.reason ?? prompt,
    controls: (
      <Controls
        now={
          turning
            ? { ...shown, options: shown.options.filter(({ choice }) => !isTurn(choice)) }
            : shown
        }
        first={
          turning && (
            <PlacingButtons
              placing={turning}
              onTurn={rotate}
              onConfirm={() => advance(choose(routes, inProgress.draft, [[turning.shown.key]]))}
            />
          )
        }
        form={
          spread &&
          spreadAt && (
            <SpreadForm
              wording={wording}
              spread={spread}
              space={spreadAt}
              onEntries={enter}
              onMove={send}
            />
          )
        }
        wording={wording}
        suits={layout?.table?.suits}
        isBusy={inProgress.sent !== undefined}
        isExplaining={whyNot.reason !== undefined}
        hinted={hinted}
        tip={hinted ? undefined : tip}
        onChoose={(steps) => advance(choose(routes, inProgress.draft, steps))}
        onDraft={advance}
        onMove={send}
      >
        {advice.button && isAwaited && (
          <p class="move-hint">
            {advice.button}
            <b role="status">{advice.move && describeMove(wording, advice.move)}</b>
          </p>
        )}
      </Controls>
    ),
    sheet:
      composed && !spread ? (
        <Sheet
          context={{ doc, table: layout?.table ?? {}, wording }}
          routes={composed}
          question={question}
          entries={inProgress.entries}
          isBusy={inProgress.sent !== undefined}
          isRefused={inProgress.isRefused === true && !inProgress.sent}
          onEntries={(entries) => {
            inProgress.entries = entries
            redraw({})
          }}
          onMove={send}
          onClose={() => advance(NO_DRAFT)}
        />
      ) : undefined,
  }
}

function spreadPrompt(wording: Wording, { route, open }: Spread): string {
  const how = t('Tap a place to add one')
  const what = wording.message('action', `${route.action.type}.${open.field}`)
  return what ? t('{move}: {details}', { move: what, details: how }) : how
}

/** The cards, pieces and players that could have been tapped in place of those that were. */
function alternativesTo(
  now: Narrowed,
  all: readonly Route[],
  { view }: TableDocument,
): Set<Target> {
  const earlier = earlierSteps(all, now.draft).flatMap((step) => [...tappableTargets(step)])
  const isSomething = (target: Target) =>
    !target.startsWith('zone:') || view.zones[target.slice('zone:'.length)]?.count
  return new Set(earlier.filter(isSomething))
}

/** The zones that the last move changed. One that changes none, such as a roll, leaves the marks. */
function useChangedZones({ view: { zones } }: TableDocument): ReadonlySet<string> {
  const last = useRef({ zones, changed: new Set<string>() })
  if (last.current.zones !== zones) {
    const changed = changedZones(last.current.zones, zones)
    last.current = { zones, changed: changed.size > 0 ? changed : last.current.changed }
  }
  return last.current.changed
}
