// Each legal action as the choices that lead to it.
import type { Table } from '../../../engine/rules/table.ts'
import { type LegalAction, type Move, payloadAsListed } from '../../../engine/state/action.ts'
import { hasOpenFields, isComposed, openFields } from '../../../engine/state/open-fields.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { isBundleIn } from '../../text/bundles.ts'
import { isCardPosition } from '../../text/describe.ts'
import { grouped } from './grouped.ts'
import { type Spot, type SpotFinder, spotFinder, type TableDetails } from './targets.ts'
import { hasTerms, isTrading } from './trades.ts'

/** One value that can be chosen: on the table if it has a spot, and else with a button. */
export interface Choice {
  /** Equal for choices that a person cannot tell apart. */
  readonly key: string
  /** There is none for the choice of the move's type. */
  readonly field?: string
  readonly value: unknown
  readonly spot?: Spot | undefined
  /** The move, where this choice is all of it. */
  readonly move?: Move
  /** Whether the player is asked for it even when there is no other choice. */
  readonly isConfirmation?: boolean
}

/** Several items to choose together. */
export interface MultiChoice {
  readonly field: string
  readonly items: readonly Choice[]
  readonly min: number
  readonly max: number
}

/** A field's name and its value. */
export type Field = [string, unknown]

/** One thing to settle on the way to a move. */
export type Step = Choice | MultiChoice

/** A legal action, and the steps to it. Its open fields are filled in after them, but for a lone `pick`. */
export interface Route {
  readonly action: LegalAction
  readonly steps: readonly Step[]
  /** Of a move that is composed on a sheet, the fields that name players. They are chosen there. */
  readonly whom?: Readonly<Record<string, unknown>>
}

/** Whether a step chooses several items. */
export function isMultiChoice(step: Step | undefined): step is MultiChoice {
  return step !== undefined && 'items' in step
}

/** The routes to all of a seat's legal actions. Fields come in the order of their payload. */
export function routesOf(doc: TableDocument, layout?: TableDetails): Route[] {
  const said = layout?.table?.moves ?? {}
  const legal = withoutRepeats(doc.legal.map((action) => openedToHand(doc, action, said)))
  const fixed = (action: LegalAction) =>
    fieldsOf(fixedPayload(action), (value) => isBundleIn(doc, value))
  const find = finderByType(legal, fixed, spotFinder(doc, layout), said)
  const plain = legal.map((action) =>
    isTrading(doc) && hasTerms(action.payload) && !hasOpenFields(action)
      ? wholeRoute(action)
      : routeOf(action, fixed(action), find(action.type)),
  )
  const onTable = new Set(
    plain.filter(({ steps }) => isOnTable(steps[0])).map(({ action }) => action.type),
  )
  return plain.map((route) => {
    const { action, steps } = route
    // What lies on the table is tapped first, and only then is it asked what to do with it.
    // But a tap cannot both begin a selection and mean something else.
    const offTable = steps.findIndex((step) => !isOnTable(step))
    const isTypeFirst =
      own(said, action.type) === 'button' || (isMultiChoice(steps[0]) && onTable.size > 1)
    const at = isTypeFirst ? 0 : offTable < 0 ? steps.length : offTable
    const isConfirmation = own(said, action.type) === 'confirm'
    const type = {
      key: `type ${action.type}`,
      value: action.type,
      ...(isConfirmation && { isConfirmation }),
    }
    // The last step opens the sheet, so a plain move of the same type stays a choice of its own.
    const sheet = isComposed(action) ? [{ ...type, key: 'sheet' }] : []
    return { ...route, steps: [...steps.toSpliced(at, 0, type), ...sheet] }
  })
}

/** A payload's values by the name of each, those in a nested object too. A bundle is one value. */
export function fieldsOf(
  payload: unknown,
  isBundle: (value: unknown) => boolean,
  field = '',
): Field[] {
  if (payload === undefined || payload === null) return []
  if (!isRecord(payload) || isCardPosition(payload) || (field && isBundle(payload)))
    return [[field, payload]]
  return Object.entries(payload).flatMap(([name, value]) => fieldsOf(value, isBundle, name))
}

/** An action's payload without its open fields, whose values are only an example. */
export function fixedPayload(action: LegalAction): unknown {
  const { payload } = action
  if (!isRecord(payload) || !hasOpenFields(action)) return payload
  const open = openFields(action).map(({ field }) => field)
  return Object.fromEntries(Object.entries(payload).filter(([field]) => !open.includes(field)))
}

/** An action whose cards the game leaves to the player, as a `pick` from their whole hand. */
function openedToHand(
  { view, you }: TableDocument,
  action: LegalAction,
  said: NonNullable<Table['moves']>,
): LegalAction {
  const fields = isRecord(action.payload) ? Object.keys(action.payload) : []
  const field = fields.find((name) => own(said, `${action.type}.${name}`) === 'hand')
  if (field === undefined || hasOpenFields(action)) return action
  const from = view.zones[`hand:${you}`]?.cards.map(({ id }) => id) ?? []
  return { ...action, pick: { field, from, min: 1, max: from.length } }
}

/** Of several examples of one move, the first stands for all. */
function withoutRepeats(legal: readonly LegalAction[]): LegalAction[] {
  const sheets = legal.filter(isComposed)
  const isExample = (action: LegalAction) =>
    !hasOpenFields(action) &&
    sheets.some((open) => open.type === action.type && payloadAsListed(open, action.payload))
  const same = grouped(
    legal.filter((action) => !isExample(action)),
    (action) => {
      if (!hasOpenFields(action)) return action
      const open = openFields(action)
      // A sheet has room for one set of bounds.
      const bounds = isComposed(action) ? open.map(({ field }) => field) : open
      return JSON.stringify([action.type, fixedPayload(action), bounds])
    },
  )
  return [...same.values()].flatMap((examples) => examples.slice(0, 1))
}

/** One choice settles all its fields. */
function wholeRoute(action: LegalAction): Route {
  const { type, payload } = action
  const key = JSON.stringify(payload)
  return { action, steps: [{ key, field: 'terms', value: payload, move: { type, payload } }] }
}

function routeOf(action: LegalAction, fields: readonly Field[], find: SpotFinder): Route {
  if (!isComposed(action)) return { action, steps: stepsOf(fields, action.pick, find) }
  const namesPlayers = ([field, value]: Field) =>
    [value].flat().every((each) => find(field, each)?.kind === 'player')
  const others = fields.filter((each) => !namesPlayers(each))
  const whom = Object.fromEntries(fields.filter(namesPlayers))
  return { action, steps: stepsOf(others, undefined, find), whom }
}

function isOnTable(step: Step | undefined): boolean {
  return isMultiChoice(step) ? step.items.some(({ spot }) => spot) : step?.spot !== undefined
}

function stepsOf(fields: readonly Field[], pick: LegalAction['pick'], find: SpotFinder): Step[] {
  const choice = (field: string, value: unknown): Choice => {
    const spot = find(field, value)
    return { key: spot?.targets[0] ?? `${field} ${JSON.stringify(value)}`, field, value, spot }
  }
  // Two pieces on one space are two items.
  const item = (field: string, value: unknown) => ({
    ...choice(field, value),
    key: JSON.stringify(value),
  })
  const fixed = fields.flatMap(([field, value]): Step[] => {
    if (!Array.isArray(value) || value.length === 0) return [choice(field, value)]
    const items = value.map((each) => item(field, each))
    // A list of spaces is a path, so its order matters.
    if (items.every(({ spot }) => spot?.kind === 'space'))
      return value.map((each) => choice(field, each))
    const isSet = new Set(items.map(({ key }) => key)).size === items.length
    if (!isSet || !items.every(({ spot }) => spot)) return [choice(field, value)]
    return [{ field, items, min: items.length, max: items.length }]
  })
  if (!pick) return fixed
  const { field, from, min, max } = pick
  return [...fixed, { field, items: from.map((each) => item(field, each)), min, max }]
}

/**
 * If some of a field's values are plain words, none of them names a pile. In a choice of `keep` or
 * `discard`, both are buttons, even though a zone is called `discard`. What the game says comes first.
 */
function finderByType(
  legal: readonly LegalAction[],
  fixed: (action: LegalAction) => Field[],
  find: SpotFinder,
  said: NonNullable<Table['moves']>,
): (type: string) => SpotFinder {
  const wordFields = new Set<string>()
  for (const action of legal) {
    for (const [field, value] of fixed(action))
      if (typeof value === 'string' && !find(field, value))
        wordFields.add(`${action.type}.${field}`)
  }
  return (type) => (field, value) => {
    const by = own(said, `${type}.${field}`)
    if (by === 'button') return undefined
    if (by && by !== 'confirm') return find(field, value, by === 'hand' ? 'card' : by)
    const spot = find(field, value)
    return spot?.kind === 'pile' && wordFields.has(`${type}.${field}`) ? undefined : spot
  }
}
