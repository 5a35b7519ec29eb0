// A move is chosen one step at a time. Each step leaves fewer of the legal actions.
import type { Move } from '../../../engine/state/action.ts'
import { hasOpenFields, isComposed } from '../../../engine/state/open-fields.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import type { Target } from '../scene.ts'
import { type Choice, isMultiChoice, type MultiChoice, type Route, type Step } from './routes.ts'

/** One finished step: the key of its choice, or the keys of its items. */
type Keys = readonly string[]

/** The move being chosen. It holds only keys, so it survives a new document while it stays legal. */
export interface Draft {
  readonly taken: readonly Keys[]
  /** The items picked so far in a `MultiChoice` step. */
  readonly picked: readonly string[]
}

/** A choice that is open, and the routes that it leaves. */
export interface Option {
  readonly choice: Choice
  readonly routes: readonly Route[]
}

/** What a draft leaves to choose. */
export interface Narrowed {
  readonly draft: Draft
  readonly routes: readonly Route[]
  readonly options: readonly Option[]
  /** The routes with no step left. */
  readonly ended: readonly Route[]
  /** In a `MultiChoice` step: the items that are picked or can be, and whether enough are picked. */
  readonly multiChoice?: MultiChoice & {
    readonly routes: readonly Route[]
    readonly isEnough: boolean
  }
}

/** Nothing chosen yet. */
export const NO_DRAFT: Draft = { taken: [], picked: [] }

/** What is left to choose after a draft. One that is no longer legal is dropped. */
export function narrow(all: readonly Route[], draft: Draft): Narrowed {
  const { taken, picked } = draft
  const next = ({ steps }: Route) => steps[taken.length]
  const routes = all.filter(
    (route) =>
      taken.every((keys, at) => completes(keys, route.steps[at])) &&
      (picked.length === 0 || allowsItems(next(route), picked)),
  )
  if (routes.length === 0 && draft !== NO_DRAFT) return narrow(all, NO_DRAFT)

  const options = new Map<string, { choice: Choice; routes: Route[] }>()
  for (const route of routes) {
    const choice = next(route)
    if (!choice || isMultiChoice(choice)) continue
    const option = options.get(choice.key) ?? { choice, routes: [] }
    options.set(choice.key, option)
    option.routes.push(route)
  }
  const open = routes.filter((route) => isMultiChoice(next(route)))
  const multiChoice = merged(open.map(next).filter(isMultiChoice), picked)
  return {
    draft,
    routes,
    options: [...options.values()],
    ended: routes.filter((route) => !next(route)),
    ...(multiChoice && {
      multiChoice: {
        ...multiChoice,
        routes: open,
        isEnough: open.some((route) => completes(picked, next(route))),
      },
    }),
  }
}

/** Settles the next steps, and fills in each one after them that has only one answer. */
export function choose(all: readonly Route[], draft: Draft, steps: readonly Keys[]): Draft {
  let taken = [...draft.taken, ...steps]
  for (;;) {
    const now = narrow(all, { taken, picked: [] })
    const [only, ...others] = now.options
    const isForced = only && others.length === 0 && now.ended.length === 0 && !now.multiChoice
    if (!isForced || needsAsking(now, only)) return now.draft
    taken = [...taken, [only.choice.key]]
  }
}

/** Adds an item to those picked, or takes it out. */
export function toggle({ taken, picked }: Draft, key: string): Draft {
  return {
    taken,
    picked: picked.includes(key) ? picked.filter((each) => each !== key) : [...picked, key],
  }
}

/** The draft after a tap on the table. A tap that means nothing leaves it as it is. */
export function tapped(all: readonly Route[], now: Narrowed, target: Target): Draft {
  const { draft, options, multiChoice, routes } = now
  const isHere = (choice: Step | undefined) =>
    !isMultiChoice(choice) && choice?.spot?.targets.includes(target)
  const option = options.find(({ choice }) => isHere(choice))
  if (option) return choose(all, draft, [[option.choice.key]])
  const items = multiChoice?.items.filter(isHere) ?? []
  const item = items.find(({ key }) => !draft.picked.includes(key)) ?? items[0]
  if (item) return toggle(draft, item.key)
  const at = draft.taken.findIndex((_, index) => isHere(routes[0]?.steps[index]))
  if (at >= 0) return { taken: draft.taken.slice(0, at), picked: [] }
  // Another piece or card: the player has changed their mind. Such a tap never sends a move.
  for (const earlier of earlierSteps(all, draft)) {
    if (!tappableTargets(earlier).has(target)) continue
    const changed = tapped(all, earlier, target)
    return finishedMove(narrow(all, changed)) ? earlier.draft : changed
  }
  return draft
}

/** What was left to choose before each of a draft's steps, the latest first. */
export function earlierSteps(all: readonly Route[], { taken }: Draft): Narrowed[] {
  return taken.map((_, at) => narrow(all, { taken: taken.slice(0, at), picked: [] })).reverse()
}

/** The move that a draft has come to, if nothing is left to ask. */
export function finishedMove(now: Narrowed): Move | undefined {
  const [route] = now.ended
  if (!route || now.ended.length < now.routes.length) return undefined
  const { range, text } = route.action
  if (isComposed(route.action) || text || (range && range.min < range.max)) return undefined
  // Routes that are still alike differ in the order of their items, or in which of a space's pieces moves.
  const order = (each: Route) => JSON.stringify(each.steps.filter(isMultiChoice).map(keysOf))
  const picked = route.steps.flatMap((step, at) =>
    isMultiChoice(step) ? [now.draft.taken[at]] : [],
  )
  const asPicked = now.ended.find((each) => order(each) === JSON.stringify(picked))
  return moveOf(asPicked ?? route, now.draft)
}

/** A route's move, with the items picked in a draft, and with other fields filled in. */
export function moveOf({ action, steps }: Route, draft: Draft, filled: object = {}): Move {
  const { type, payload } = action
  if (!hasOpenFields(action)) return { type, payload }
  const pick = isComposed(action) ? undefined : action.pick
  const at = steps.findLastIndex(isMultiChoice)
  const keys = draft.taken[at] ?? draft.picked
  const items = pick && { [pick.field]: keys.map((key): unknown => JSON.parse(key)) }
  return { type, payload: { ...(isRecord(payload) && payload), ...items, ...filled } }
}

/** The routes whose sheet a draft has opened, if it has. */
export function sheetRoutes({ ended }: Narrowed): [Route, ...Route[]] | undefined {
  const [first, ...others] = ended
  return first && isComposed(first.action) ? [first, ...others] : undefined
}

/** The draft that opens a sheet, if that sheet is all that the player is asked for. */
export function onlySheet(all: readonly Route[]): Draft | undefined {
  const asked = all.filter(({ action }) => !action.optional)
  if (asked.length === 0 || !asked.every(({ action }) => isComposed(action))) return undefined
  const draft = choose(asked, NO_DRAFT, [])
  return sheetRoutes(narrow(asked, draft)) && draft
}

/** The targets on the table that a tap can choose next. */
export function tappableTargets({ options, multiChoice }: Narrowed): Set<Target> {
  const choices = [...options.map(({ choice }) => choice), ...(multiChoice?.items ?? [])]
  return new Set(choices.flatMap(({ spot }) => spot?.targets ?? []))
}

/** The targets that begin only moves of these types. */
export function fallbackTargets(all: readonly Route[], types: readonly string[] = []): Target[] {
  if (types.length === 0) return []
  const targetsOf = (routes: readonly Route[]) => tappableTargets(narrow(routes, NO_DRAFT))
  const better = targetsOf(all.filter(({ action }) => !types.includes(action.type)))
  return [...targetsOf(all)].filter((target) => !better.has(target))
}

/** The choices that a draft has made, in order. */
export function choicesOf({ draft, routes: [route] }: Narrowed): Choice[] {
  return [...draft.taken, draft.picked].flatMap((keys, at) => {
    const step = route?.steps[at]
    const choices = isMultiChoice(step) ? step.items : step ? [step] : []
    return choices.filter(({ key }) => keys.includes(key))
  })
}

/**
 * Whether to wait for the player even though only one option is left. People tap a piece to see
 * where it can go, and a card that is chosen by its position may be one that they cannot see.
 */
function needsAsking(now: Narrowed, { choice }: Option): boolean {
  const made = choicesOf(now)
  if (choice.isConfirmation) return true
  if (choice.spot) return made.some(({ spot }) => spot)
  const last = made.at(-1)
  if (choice.field !== undefined) return made.some(({ spot }) => spot?.kind === 'space')
  return last?.spot?.kind === 'card' && typeof last.value === 'number'
}

function keysOf({ items }: MultiChoice): string[] {
  return items.map(({ key }) => key)
}

function allowsItems(step: Step | undefined, keys: readonly string[]): boolean {
  return (
    isMultiChoice(step) &&
    keys.length <= step.max &&
    keys.every((key) => step.items.some((item) => item.key === key))
  )
}

function completes(keys: readonly string[], step: Step | undefined): boolean {
  return isMultiChoice(step)
    ? allowsItems(step, keys) && keys.length >= step.min
    : step?.key === keys[0] && !!step
}

function merged(steps: readonly MultiChoice[], picked: readonly string[]): MultiChoice | undefined {
  if (!steps[0]) return undefined
  const items = steps.flatMap(({ items, max }) =>
    picked.length < max ? items : items.filter(({ key }) => picked.includes(key)),
  )
  return {
    field: steps[0].field,
    items: [...new Map(items.map((item) => [item.key, item])).values()],
    min: Math.min(...steps.map(({ min }) => min)),
    max: Math.max(...steps.map(({ max }) => max)),
  }
}
