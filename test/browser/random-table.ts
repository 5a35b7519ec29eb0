import { shapeOf } from '../../src/engine/board/board-look.ts'
import { createStandardCards, SeededRandomProvider, squareGrid } from '../../src/index.ts'

const WORDS = ['ox', 'mill', 'harbour', 'reputation', 'quartermaster', 'superintendentship']
const NAMES = ['Bo', 'Annabella', 'Maximiliane Wolkenstein', 'WWWWWWWWWWWWWWWWWWWW', '長谷川健太郎']

/** A game and a seat's document that nobody designed. The same seed makes the same table. */
export function randomTable(seed) {
  const random = new SeededRandomProvider(seed)
  const oneOf = (items) => items[random.int(0, items.length - 1)]
  const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))
  /** The ends of a range are where tables break, so they come often. */
  const between = (least, most) => oneOf([least, most, ...times(2, () => random.int(least, most))])
  let made = 0
  const name = () => `${times(random.int(1, 3), () => oneOf(WORDS)).join('-')}-${++made}`
  const isStandard = oneOf([true, false])
  const card = () => ({
    ...(isStandard ? oneOf(createStandardCards()) : { type: name(), data: null }),
    id: `card-${++made}`,
  })
  const zone = (count, isSeen, ownerId) => ({
    ownerId,
    count,
    cards: isSeen ? times(count, card) : [],
  })
  const value = () => oneOf([() => random.int(0, 99_999), name, () => times(3, name)])()

  const ids = times(between(2, 12), (at) => `p${at + 1}`)
  const [zoneCount, valueCount] = [between(1, 30), between(0, 30)]
  const ownZones = times(random.int(0, zoneCount - 1), name)
  const ownValues = times(random.int(0, valueCount), name)
  const valuesOf = (names) => Object.fromEntries(names.map((each) => [each, value()]))
  const zones = Object.fromEntries([
    ...times(zoneCount - ownZones.length - 1, () => [name(), zone(random.int(0, 9), true)]),
    ...ids.flatMap((id) => [
      [`hand:${id}`, zone(between(1, 20), id === 'p1', id)],
      ...ownZones.map((kind) => [`${kind}:${id}`, zone(random.int(0, 4), true, id)]),
    ]),
  ])
  const side = oneOf([0, 1, 1]) && between(3, 19)
  const board = side ? squareGrid({ columns: side, rows: side }) : undefined
  for (const space of board?.spaces ?? []) zones[space] = zone(0)
  const corners = board ? [0, side - 1, -side, -1].map((at) => board.spaces.at(at)) : []

  const legal = [
    ...zones['hand:p1'].cards.map(({ id }) => ({ type: 'PLAY', payload: { cardId: id } })),
    ...times(between(1, 8), () => ({ type: name().toUpperCase().replaceAll('-', '_') })),
    // If a board's corners are in reach, so is all that lies between them.
    ...corners.map((at) => ({ type: 'PLACE', payload: { at } })),
    ...ids.slice(oneOf([1, ids.length])).map((target) => ({ type: 'ROB', payload: { target } })),
  ]
  const id = `random-${seed}`
  const seats = ids.map((playerId) => ({ playerId, name: oneOf(NAMES), connected: true }))
  const view = {
    turn: 1,
    waitingFor: ['p1', ids.at(-1)],
    players: ids.map((each) => ({ id: each, name: each, data: valuesOf(ownValues) })),
    variables: valuesOf(times(valueCount - ownValues.length, name)),
    zones,
  }
  return {
    game: { id, table: {}, boards: board ? { field: shapeOf(board) } : {}, words: {} },
    doc: { seq: seed, you: 'p1', room: { id, game: id, status: 'playing', seats }, view, legal },
  }
}
