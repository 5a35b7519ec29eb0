// A small game with every way in which goods move.
import {
  type Bundle,
  chooseGoods,
  declareGame,
  defineGame,
  fields,
  type GameContext,
  type GameReader,
  goods,
  publicVariable,
  type Script,
  step,
  type TypesOf,
  totalOf,
} from '../../../src/engine/index.ts'

export const KINDS = ['wood', 'ore', 'wool'] as const
export type Kind = (typeof KINDS)[number]

const parts = declareGame({
  variables: { bank: goods({ wood: 6, ore: 6, wool: 6 }, 'public'), turns: publicVariable(0) },
  playerData: { goods: goods({ wood: 0, ore: 0, wool: 0 }) },
  emits: { STOLE: fields<{ playerId: string; from: string; goods?: Bundle<Kind> }>() },
})
export type Market = TypesOf<typeof parts>

const TURNS = 14

function endTurn(ctx: GameContext<Market>, playerId: string): void {
  ctx.gain('turns', 1)
  const ids = ctx.playerIds
  if (ctx.variables.turns < TURNS)
    ctx.beginTurn(ids[(ids.indexOf(playerId) + 1) % ids.length] ?? playerId)
  else ctx.finish({ winners: ids.filter((id) => ctx.player(id).data.goods.ore > 1) })
}

function* gift(playerId: string, to: string): Script<Market> {
  yield* chooseGoods(playerId, {
    from: [playerId, 'goods'],
    to: [to, 'goods'],
    count: 1,
    secret: true,
  })
  yield* chooseGoods(playerId, { from: 'bank', to: [playerId, 'goods'], max: 2 })
  yield* step((ctx) => endTurn(ctx, playerId))
}

const rivals = (game: GameReader<Market>, me: string) =>
  game.playerIds.filter((id) => id !== me).map((rival) => ({ rival }))

function* peek(playerId: string, rival: string): Script<Market> {
  yield* step((ctx) => ctx.player(rival).data.goods.ore > 0)
  yield* gift(playerId, rival)
}

/** The ways in which the game can be made to give its secrets away. */
export type Leak =
  'announces the loot' | 'announces a holding' | 'lists by hidden kinds' | 'journals hidden kinds'

export function market(leak?: Leak) {
  const loot = (game: GameReader<Market>, id: string) => {
    const held = game.player(id).data.goods
    return leak === 'lists by hidden kinds' ? held.ore : totalOf(held)
  }
  return defineGame({
    ...parts,
    id: 'market',
    name: 'Market',
    version: '1.0.0',
    seats: { min: 3, max: 4 },
    undo: true,
    scripts: { gift, peek },
    setup(ctx) {
      for (const id of ctx.playerIds) ctx.moveGoods({ wood: 1, ore: 1 }, 'bank', [id, 'goods'])
      ctx.beginTurn(ctx.playerIds[0] ?? [])
    },
    stateChecks: {
      'goods are conserved': ({ variables, players }) =>
        KINDS.every(
          (kind) =>
            players.reduce((sum, { data }) => sum + data.goods[kind], variables.bank[kind]) === 6,
        ),
    },
    actions: {
      SPEND: {
        candidates: (game: GameReader<Market>, me: string) =>
          KINDS.filter((kind) => game.player(me).data.goods[kind] > 0).map((kind) => ({ kind })),
        handle: (ctx, { playerId, payload }) =>
          ctx.moveGoods({ [payload.kind]: 1 }, [playerId, 'goods'], 'bank'),
      },
      STEAL: {
        candidates: (game: GameReader<Market>, me: string) =>
          rivals(game, me).filter(({ rival }) => loot(game, rival) > 0),
        handle(ctx, { playerId, payload: { rival: from } }) {
          const taken = { goods: ctx.moveRandomGoods(1, [from, 'goods'], [playerId, 'goods']) }
          const audience = leak === 'announces the loot' ? 'public' : [playerId, from]
          ctx.announce('STOLE', { playerId, from }, { audience, payload: taken })
          endTurn(ctx, playerId)
        },
      },
      GIVE: {
        candidates: rivals,
        handle(ctx, { playerId, payload: { rival } }) {
          if (leak === 'announces a holding')
            ctx.announce('STOLE', { playerId, from: rival, goods: ctx.player(rival).data.goods })
          ctx.run(leak === 'journals hidden kinds' ? peek : gift, playerId, rival)
        },
      },
    },
  })
}
