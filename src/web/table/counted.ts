import { isRecord, own } from '../../engine/utils/json.ts'
import { isCard } from '../text/wording.ts'
import type { Scene } from './scene.ts'

/** Whether a card's id, or a die's face, counted at the showdown. There is no answer outside one. */
export function hasCounted(
  { doc, table }: Pick<Scene, 'doc' | 'table'>,
  value: string | number,
): boolean | undefined {
  const { counted } = table
  const { phase, variables } = doc.view
  if (!counted || (counted.phase ?? phase) !== phase) return undefined
  const players = counted.players === undefined ? undefined : follow(variables, counted.players)
  const found = follow(variables, counted.values, players)
  if (found.length === 0) return undefined
  return (
    found.some((each) => (isCard(each) ? each.id : each) === value) ||
    Object.entries(counted.wild ?? {}).some(
      ([option, face]) => face === value && own(doc.room.options, option) === true,
    )
  )
}

/** All that a path leads to, through lists too. An item of any other player's is a dead end. */
function follow(from: object, path: string, players?: readonly unknown[]): unknown[] {
  const isTheirs = ({ playerId }: Record<string, unknown>) =>
    !players || playerId === undefined || players.includes(playerId)
  let items: unknown[] = [from]
  for (const key of path.split('.')) {
    items = items.flatMap((item) =>
      isRecord(item) && isTheirs(item) ? (own(item, key) ?? []) : [],
    )
  }
  return items
}
