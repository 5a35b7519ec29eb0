// A move's `turn` and `spot` are chosen on the board, once its space is known.
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { grouped } from '../moves/grouped.ts'
import { type Choice, isMultiChoice, type Route, type Step } from '../moves/routes.ts'
import type { TableDetails } from '../moves/targets.ts'
import { pointIn } from './places.ts'
import { hasSpot, lookOfPiece } from './spots.ts'
import { tileAmong } from './stacks.ts'

/** Whether a step says how far a piece is turned. */
export function isTurn(step: Step): boolean {
  return !isMultiChoice(step) && step.field === 'turn' && Number.isInteger(step.value)
}

/** The same routes, with each `turn` after its space, and each `spot` last and on its tile. */
export function onTiles(
  routes: readonly Route[],
  doc: TableDocument,
  layout: TableDetails = {},
  changed: ReadonlySet<string> = new Set(),
): readonly Route[] {
  if (!routes.some(({ steps }) => steps.some((step) => isTurn(step) || isSpot(step)))) return routes
  const { table = {} } = layout
  const implied = tileInPlay(doc, layout, changed)
  const byType = grouped(routes, ({ action }) => action.type)
  return routes.map((route) => {
    const { action, steps } = route
    const [space, turn, named] = [spaceIn(route), steps.find(isTurn), steps.find(isSpot)]
    const zoneId = space?.spot?.zoneId ?? implied
    const alike = byType.get(action.type) ?? []
    // Where there is only one tile to choose, its spots are lit at once.
    const isOnlyTile =
      !turn &&
      alike.some((each) => each.steps.some(isSpot)) &&
      alike.every((each) => spaceIn(each)?.key === space?.key)
    if (zoneId === undefined || !(named || isOnlyTile || (turn && space))) return route
    const tile = tileAmong(table, doc.view.zones[zoneId]?.cards ?? [])
    const looks = turn ? Object.values(table.cards ?? {}) : []
    const isDrawn = [lookOfPiece(table, tile), ...looks].some((look) =>
      hasSpot(look ?? {}, String(named?.value)),
    )
    const target = `spot:${named?.value}@${zoneId}` as const
    const spot: Choice | undefined =
      named && isDrawn
        ? { ...named, key: target, spot: { kind: 'spot', targets: [target] } }
        : named
    const type = steps.find((step) => step.field === undefined)
    const rest = steps.filter((step) => ![type, turn, named, isOnlyTile && space].includes(step))
    const ordered = [...rest, ...(turn ? [turn] : []), ...(spot ? [spot] : [])]
    const offTable = ordered.findIndex((step) => isMultiChoice(step) || !step.spot)
    const at = offTable < 0 ? ordered.length : offTable
    return { ...route, steps: type && !route.whom ? ordered.toSpliced(at, 0, type) : steps }
  })
}

function isSpot(step: Step): step is Choice & { readonly value: string } {
  return (
    !isMultiChoice(step) &&
    step.field === 'spot' &&
    typeof step.value === 'string' &&
    step.spot?.kind !== 'space'
  )
}

function spaceIn({ steps }: Route): Choice | undefined {
  return steps.findLast(
    (step): step is Choice => !isMultiChoice(step) && step.spot?.kind === 'space',
  )
}

/** The tile that a bare `spot` is on: the only one that the question names, or the last move changed, or a variable names. */
function tileInPlay(
  { view }: TableDocument,
  { boards = {}, table = {} }: TableDetails,
  changed: ReadonlySet<string>,
): string | undefined {
  const holdsTile = (id: unknown): id is string =>
    typeof id === 'string' &&
    Object.values(boards).some((board) => pointIn(board, id)) &&
    tileAmong(table, own(view.zones, id)?.cards ?? []) !== undefined
  const about = view.question?.about
  return [
    isRecord(about) ? Object.values(about) : [about],
    [...changed],
    Object.values(view.variables),
  ]
    .map((values) => values.filter(holdsTile))
    .find(({ length }) => length === 1)?.[0]
}
