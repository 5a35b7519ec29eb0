import * as z from 'zod'
import {
  createDeckPlugin,
  defineGame,
  deny,
  endTurn,
  nextPlayer,
  ok,
  publicVariable,
  squareGrid,
  TurnPlugin,
} from '../../src/index.ts'

const onSpace = (spacesFor) => ({
  payload: z.strictObject({ space: z.string() }),
  candidates: (game, playerId) => spacesFor(game, playerId).map((space) => ({ space })),
  validate: ({ game, action }) =>
    spacesFor(game, action.playerId).includes(action.payload.space) ? ok() : deny('not there'),
})

const land = squareGrid()
const createTiles = () =>
  Array.from({ length: 9 }, (_, n) => ({
    id: `tile-${n}`,
    type: ['wood', 'lake', 'field'][n % 3],
    data: null,
  }))

/** A tile is laid beside another, and scores the size of the region of its kind that it joins. */
export const tiles = defineGame({
  id: 'tiles',
  name: 'Tiles',
  version: '1.0.0',
  seats: { min: 2, max: 3 },
  plugins: [TurnPlugin, createDeckPlugin(createTiles)],
  boards: { land },
  playerData: { score: publicVariable(0) },
  setup(ctx) {
    ctx.setZoneVisibility('deck', 'top')
    ctx.addSpaces(land, ['0,0'])
  },
  actions: {
    LAY: {
      ...onSpace((game) =>
        Object.keys(game.state.zones).filter((id) => land.has(id) && !game.topCard(id)),
      ),
      handle(ctx, { playerId, payload: { space } }) {
        const [{ id, type }] = ctx.moveTopCards('deck', space, 1)
        ctx.changeCard(id, { ownerId: playerId })
        ctx.addSpaces(
          land,
          land.neighbours(space).filter((each) => !ctx.hasZone(each)),
        )
        ctx.gain(
          playerId,
          'score',
          land.group(space, (each) => ctx.hasZone(each) && ctx.topCard(each)?.type === type).length,
        )
        if (ctx.topCard('deck')) return endTurn(ctx)
        const scoreOf = (each) => ctx.player(each).data.score
        const levels = [...new Set(ctx.playerIds.map(scoreOf))].sort((a, b) => b - a)
        ctx.finish({
          ranking: levels.map((level) => ctx.playerIds.filter((each) => scoreOf(each) === level)),
        })
      },
    },
  },
})

const SHIPS = 2
const seas = [1, 2].map((n) =>
  squareGrid({ columns: 3, rows: 2, prefix: `sea${n}:`, visibility: 'secret' }),
)
const seaOf = (game, playerId) => seas[game.playerIds.indexOf(playerId)].spaces

/** A zone's count is public, so every space holds a piece: a ship or water. */
export const ships = defineGame({
  id: 'ships',
  name: 'Ships',
  version: '1.0.0',
  seats: { min: 2, max: 2 },
  plugins: [TurnPlugin],
  boards: { first: seas[0], second: seas[1] },
  variables: { shots: publicVariable([]) },
  playerData: { afloat: publicVariable(SHIPS) },
  setup(ctx) {
    for (const ownerId of ctx.playerIds) {
      const [box, spaces] = [`box:${ownerId}`, seaOf(ctx, ownerId)]
      ctx.addZone({ id: box })
      for (const n of spaces.keys())
        ctx.makeCard({ type: n < SHIPS ? 'ship' : 'water', ownerId }, box)
      ctx.shuffleZone(box)
      for (const space of spaces) {
        ctx.moveTopCards(box, space, 1)
        ctx.setZoneVisibility(space, [ownerId])
      }
    }
  },
  actions: {
    FIRE: {
      ...onSpace((game, playerId) =>
        seaOf(game, nextPlayer(game, playerId)).filter(
          (space) => !game.variables.shots.includes(space),
        ),
      ),
      handle(ctx, { playerId, payload: { space } }) {
        const rival = nextPlayer(ctx, playerId)
        const { id, type } = ctx.topCard(space)
        ctx.setVariable('shots', [...ctx.variables.shots, space])
        ctx.revealCards([id], 'public')
        if (type === 'ship') {
          ctx.changeCard(id, { type: 'wreck' })
          ctx.pay(rival, 'afloat', 1)
        }
        if (ctx.player(rival).data.afloat === 0) ctx.finish({ winners: [playerId] })
        else endTurn(ctx)
      },
    },
  },
})

/** One toss of a coin wins or loses for the whole table. */
export const together = defineGame({
  id: 'together',
  name: 'Together',
  version: '1.0.0',
  seats: { min: 2, max: 2 },
  plugins: [TurnPlugin],
  actions: {
    TOSS: { handle: (ctx) => ctx.finish({ sharedScore: ctx.random.int(0, 1), outOf: 1 }) },
  },
})
