import { expect, test } from 'vitest'
import { SeededRandomProvider, sampleState, squareGrid, startGame } from '../../src/index.ts'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { applyPatch } from '../../src/protocol/patch.ts'
import { gameOf, viaJson } from './helpers.ts'

const land = squareGrid()
const TYPES = ['road', 'road', 'road', 'town', 'town', 'town', 'farm', 'farm']

/** Tiles whose ids say nothing of their type. Each passes through a hand, and so gets an alias. */
const game = gameOf({
  boards: { land },
  setup(ctx) {
    ctx.addZone({ id: 'bag' })
    ctx.addZone({ id: 'held', ownerId: 'a', visibility: 'owner' })
    for (const [at, type] of TYPES.entries()) {
      ctx.addCard({ id: `tile-${at}`, type, data: null })
      ctx.addCardToZone(`tile-${at}`, 'bag')
    }
  },
  actions: {
    LAY: {
      handle(ctx) {
        const space = land.at(ctx.spacesOf(land).length, 0)
        ctx.addSpaces(land, [space])
        ctx.moveTopCards('bag', 'held', 1)
        ctx.moveTopCards('held', space, 1)
        ctx.changeCard(ctx.topCard(space).id, { turn: 3 })
        ctx.makeCard({ type: 'follower', ownerId: 'a', spot: 'north' }, space)
      },
    },
  },
})

function afterThreeTiles() {
  const engine = startGame(game, { players: ['a', 'b'], seed: 1 })
  const first = engine.viewFor('b')
  for (let laid = 0; laid < 3; laid++) engine.dispatch({ type: 'LAY', playerId: 'a' })
  return { first, view: engine.viewFor('b') }
}

test("a tile's turn and a piece's spot reach a client by patches", () => {
  const { first, view } = afterThreeTiles()
  const { zones } = applyPatch(viaJson(first), viaJson(makePatch(first, view)))
  expect(zones['2,0'].cards).toMatchObject([{ type: 'town', turn: 3 }, { spot: 'north' }])
})

test('a tile that was turned is not guessed to be in the bag as well', () => {
  const { view } = afterThreeTiles()
  const { zones } = sampleState(game, { view, playerId: 'b' }, new SeededRandomProvider(1))
  expect(zones.bag.cards.map(({ type }) => type).sort()).toEqual(TYPES.slice(0, 5))
  expect(zones['0,0']).toMatchObject({ visibility: 'public', cards: view.zones['0,0'].cards })
})
