// The changes that a player can make to a draft of groups. None leaves a group empty.

/** Lists of different items. */
export type Groups = readonly (readonly string[])[]

/** Where items go: before a place in a group as it is now, into a new group, or out of all groups. */
export type Destination = { readonly group: number; readonly index: number } | 'new' | 'out'

/** The groups after some items have moved, in the order given. */
export function moveItems(groups: Groups, items: readonly string[], to: Destination): Groups {
  const others = (group: readonly string[]) => group.filter((item) => !items.includes(item))
  const after = groups.map((group, at) =>
    typeof to === 'object' && to.group === at
      ? [...others(group.slice(0, to.index)), ...items, ...others(group.slice(to.index))]
      : others(group),
  )
  return [...after, to === 'new' ? items : []].filter((group) => group.length > 0)
}

/**
 * The groups after some items of one group have gone a place earlier or later. A whole group changes
 * places with its neighbour. There is nothing if they cannot go.
 */
export function shiftItems(
  groups: Groups,
  items: readonly string[],
  by: -1 | 1,
): Groups | undefined {
  const at = groups.findIndex((group) => items.every((item) => group.includes(item)))
  const group = groups[at]
  if (!group || items.length === 0) return undefined
  if (items.length === group.length) {
    const neighbour = groups[at + by]
    return neighbour && groups.with(at, neighbour).with(at + by, group)
  }
  const places = items.map((item) => group.indexOf(item))
  const index = by < 0 ? Math.min(...places) - 1 : Math.max(...places) + 2
  if (index < 0 || index > group.length) return undefined
  const inOrder = group.filter((item) => items.includes(item))
  return moveItems(groups, inOrder, { group: at, index })
}

/**
 * Where a tap on an item puts the selection: after it, or before it if it leads a longer group. There
 * is nowhere if it is in no group, or in one with some of the selection, which the tap then changes.
 */
export function destinationAt(
  groups: Groups,
  selected: readonly string[],
  item: string,
): Destination | undefined {
  const at = groups.findIndex((group) => group.includes(item))
  const group = groups[at]
  if (!group || selected.length === 0 || selected.some((each) => group.includes(each)))
    return undefined
  const index = group.indexOf(item)
  return { group: at, index: index === 0 && group.length > 1 ? 0 : index + 1 }
}
