import {
  declareGame,
  defineGame,
  type GameContext,
  startGame,
  type TypesOf,
} from '../../src/index.ts'

const parts = declareGame({
  teams: ['red', 'blue'],
  roles: { giver: { min: 1, max: 1 }, guesser: { min: 1 } },
})

function promote(ctx: GameContext<TypesOf<typeof parts>>, playerId: string): void {
  ctx.setRole(playerId, 'giver')
  // @ts-expect-error There is no such role.
  ctx.setRole(playerId, 'spy')
}

const game = defineGame({
  ...parts,
  id: 'relay',
  name: 'Relay',
  version: '1.0.0',
  seats: { min: 4, max: 8 },
  bots: false,
  takeOver: true,
  onLeave: promote,
  onJoin(ctx, playerId) {
    ctx.player(playerId).role satisfies 'giver' | 'guesser' | undefined
    // @ts-expect-error There is no such role.
    ctx.setRole(playerId, 'guessr')
  },
})

const engine = startGame(game, {
  players: ['a', 'b', 'c', { id: 'd', team: 'red', role: 'giver' }],
})
engine.viewFor(null).players[0]?.role satisfies 'giver' | 'guesser' | undefined

// @ts-expect-error A game has its own bots, none, or by default the engine's.
defineGame({ id: 'a', name: 'A', version: '1.0.0', seats: { min: 1, max: 1 }, bots: true })
