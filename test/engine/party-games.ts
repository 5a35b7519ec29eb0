import {
  DrawPlugin,
  dealCards,
  defineGame,
  drawCards,
  endTurn,
  goods,
  privateVariable,
  publicVariable,
  StandardDeckPlugin,
  secretVariable,
  TurnPlugin,
} from '../../src/index.ts'

const named = (id) => ({ id, name: id, version: '1.0.0' })

/** Hands, hidden numbers and goods, with players who come and go. It ends after twelve turns. */
export const dropIn = (more = {}) =>
  defineGame({
    ...named('drop-in'),
    seats: { min: 2, max: 5 },
    plugins: [StandardDeckPlugin, DrawPlugin, TurnPlugin],
    variables: { turns: publicVariable(0), bag: goods({ wood: 20, ore: 20 }, 'secret') },
    playerData: { luck: privateVariable(0), purse: goods({ wood: 0, ore: 0 }) },
    takeOver: true,
    setup(ctx) {
      dealCards(ctx, 2)
      for (const id of ctx.playerIds) ctx.setPlayerData(id, 'luck', ctx.random.int(1, 6))
    },
    onJoin(ctx, playerId) {
      drawCards(ctx, playerId, 2)
      ctx.setPlayerData(playerId, 'luck', ctx.random.int(1, 6))
    },
    actions: {
      DRAW: {
        handle(ctx, { playerId }) {
          drawCards(ctx, playerId)
          ctx.moveRandomGoods(1, 'bag', [playerId, 'purse'])
          ctx.gain('turns', 1)
          if (ctx.variables.turns === 12) ctx.finish({ winners: [playerId] })
          else endTurn(ctx)
        },
      },
    },
    ...more,
  })

export const ROLES = { giver: { min: 1, max: 1 }, guesser: { min: 1 } }

const holders = (game, team, role) =>
  game
    .team(team)
    .filter((id) => game.player(id).role === role && !game.state.resigned?.includes(id))

function waitFor(ctx, role) {
  const ids = holders(ctx, ctx.variables.team, role)
  const awaited = ids.length > 0 ? ids : holders(ctx, ctx.variables.team, 'giver')
  ctx.beginTurn(awaited, { phase: role })
  ctx.waitForAny(awaited)
}

/** For people only: a giver hints, and any guesser of that team answers. It ends after eight guesses. */
export const relay = (more = {}) =>
  defineGame({
    ...named('relay'),
    seats: { min: 4, max: 8 },
    teams: ['red', 'blue'],
    roles: ROLES,
    bots: false,
    variables: { team: publicVariable('red'), guesses: publicVariable(0), key: secretVariable(0) },
    setup(ctx) {
      ctx.setVariable('key', ctx.random.int(100, 999))
      waitFor(ctx, 'giver')
    },
    onJoin(ctx, playerId) {
      ctx.setTeam('blue', [...ctx.team('blue'), playerId])
      ctx.setRole(playerId, 'guesser')
    },
    onLeave(ctx) {
      for (const team of ['red', 'blue']) {
        if (holders(ctx, team, 'giver').length === 0)
          ctx.setRole(holders(ctx, team, 'guesser')[0], 'giver')
      }
      waitFor(ctx, ctx.state.phase)
    },
    actions: {
      HINT: { phase: 'giver', handle: (ctx) => waitFor(ctx, 'guesser') },
      GUESS: {
        phase: 'guesser',
        handle(ctx) {
          const { team, guesses } = ctx.variables
          if (guesses === 7) return ctx.finish({ team })
          ctx.gain('guesses', 1)
          ctx.setVariable('team', team === 'red' ? 'blue' : 'red')
          waitFor(ctx, 'giver')
        },
      },
    },
    ...more,
  })
