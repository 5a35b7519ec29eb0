// A move with a space and a `turn` is shown as a ghost on the board, until it is confirmed.
import type { Card } from '../../../engine/state/card.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { isCard } from '../../text/wording.ts'
import { choicesOf, choose, type Draft, type Narrowed, narrow } from '../moves/narrow.ts'
import { type Choice, isMultiChoice, type Route } from '../moves/routes.ts'
import type { TableDetails } from '../moves/targets.ts'
import type { Ghost, Target } from '../scene.ts'
import { pointIn } from './places.ts'
import { isTurn } from './tile-routes.ts'

/** A piece that has its space, and is being turned or has been. */
export interface Placing {
  readonly ghost: Ghost
  /** The turns that are open, in order. There are none once one is confirmed. */
  readonly turns: readonly Choice[]
  /** The one that is shown, and the one that a tap leads to. */
  readonly shown: Choice
  readonly next: Choice
  /** The other spaces, and the draft that moves the ghost to one. */
  readonly elsewhere: ReadonlyMap<Target, () => Draft>
}

/** Zones whose cards are done with. */
const SPENT = /discard|trash|aside|box|used/

/** What a draft is placing, if anything. The `wanted` turn is shown where it is open. */
export function placingOf(
  doc: TableDocument,
  layout: TableDetails,
  all: readonly Route[],
  now: Narrowed,
  wanted: unknown,
): Placing | undefined {
  const made = choicesOf(now)
  const space = made.findLast(({ spot }) => spot?.kind === 'space')
  const turns = now.options
    .map(({ choice }) => choice)
    .filter(isTurn)
    .sort((a, b) => Number(a.value) - Number(b.value))
  const shown = turns.find(({ value }) => value === wanted) ?? turns[0] ?? made.find(isTurn)
  const [route] = now.routes
  if (!space?.spot?.zoneId || !shown || !route) return undefined
  const at = route.steps.findIndex((step) => !isMultiChoice(step) && step.key === space.key)
  const before = { taken: now.draft.taken.slice(0, at), picked: [] }
  const others = narrow(all, before).options.filter(
    ({ choice, routes }) =>
      choice.key !== space.key && routes.every(({ steps }) => steps.some(isTurn)),
  )
  const card = cardPlaced(doc, layout, made, route.action.payload)
  return {
    ghost: { spaceId: space.spot.zoneId, card: { ...card, turn: Number(shown.value) } },
    turns,
    shown,
    next: turns[(turns.indexOf(shown) + 1) % turns.length] ?? shown,
    elsewhere: new Map(
      others.flatMap(({ choice: { key, spot } }) =>
        (spot?.kind === 'space' ? spot.targets : []).map(
          (target) => [target, () => choose(all, before, [[key]])] as const,
        ),
      ),
    ),
  }
}

/** The card or the type that the move names, or else a tile that lies ready, or else the piece that is there. */
function cardPlaced(
  { view, you }: TableDocument,
  { boards = {}, table }: TableDetails,
  made: readonly Choice[],
  payload: unknown,
): Card {
  const { zones, variables, question } = view
  const topOf = (choice?: Choice) => zones[choice?.spot?.zoneId ?? '']?.cards.at(-1)
  const values = isRecord(payload) ? Object.values(payload) : []
  const type = Object.keys(table?.cards ?? {}).find((each) => values.includes(each))
  const onTable = made.filter(({ spot }) => spot?.zoneId !== undefined)
  const ready = Object.entries(zones)
    .filter(([id, { ownerId = you }]) => ownerId === you && !SPENT.test(id))
    .filter(([id]) => !Object.values(boards).some((board) => pointIn(board, id)))
    .flatMap(([, { cards }]) => (cards.length === 1 ? cards : []))
  return (
    Object.values(zones)
      .flatMap(({ cards }) => cards)
      .find(({ id }) => values.includes(id)) ??
    (onTable.length > 1 ? topOf(onTable[0]) : undefined) ??
    (type === undefined ? undefined : { id: 'ghost', type, data: null }) ??
    [question?.about, ...ready, ...Object.values(variables)].find(isCard) ??
    topOf(onTable[0]) ?? { id: 'ghost', type: 'tile', data: null }
  )
}
