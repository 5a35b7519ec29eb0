import {
  type GameContext,
  type GamePlugin,
  type GameReader,
  type GameTypes,
  publicVariable,
} from '../engine/index.ts'

/** The types of a game with `TurnPlugin`. `direction` is 1 in seat order, and -1 against it. */
export interface Turns extends GameTypes {
  readonly variables: { direction: 1 | -1 }
}

/**
 * Adds the variable `direction`, which `endTurn` and `nextPlayer` follow. The first seat starts,
 * unless the game's set-up begins another turn.
 */
export const TurnPlugin: GamePlugin<Turns & { readonly publicVariables?: Turns['variables'] }> = {
  id: 'turn',
  name: 'Turns',
  version: '1.0.0',
  variables: { direction: publicVariable(1) },
  events: {
    GAME_STARTED(ctx) {
      if (ctx.state.turn === 0) ctx.beginTurn(ctx.playerIds.slice(0, 1))
    },
  },
}

/** The player `steps` places on from this one, in the direction of play. */
export function nextPlayer(game: GameReader<Turns>, playerId: string, steps = 1): string {
  const { players, variables } = game.state
  const seat = players.indexOf(game.player(playerId))
  return players.at((seat + steps * variables.direction) % players.length)?.id ?? playerId
}

/** Every player in the direction of play, this one first. */
export function playersFrom(game: GameReader<Turns>, playerId: string): string[] {
  return game.state.players.map((_, steps) => nextPlayer(game, playerId, steps))
}

/** The first player after this one who passes a test, such as still being in. This one comes last. */
export function nextPlayerWhere(
  game: GameReader<Turns>,
  playerId: string,
  test: (playerId: string) => boolean,
): string {
  const next = playersFrom(game, nextPlayer(game, playerId)).find((id) => test(id))
  if (next === undefined) throw new Error('nextPlayerWhere found no player who passes the test')
  return next
}

/** Passes the turn from the current player to the next, or past `skip` players, and returns whose it is. */
export function endTurn(ctx: GameContext<Turns>, skip = 0): string {
  const { currentPlayerId } = ctx.state
  if (currentPlayerId === null) throw new Error('endTurn needs a current player: use beginTurn')
  const next = nextPlayer(ctx, currentPlayerId, 1 + skip)
  ctx.beginTurn(next)
  return next
}

/** Turns the direction of play round, and tells everyone with `DIRECTION_REVERSED`. */
export function reverseDirection(ctx: GameContext<Turns>): void {
  const direction = ctx.variables.direction === 1 ? -1 : 1
  ctx.setVariable('direction', direction)
  ctx.announce('DIRECTION_REVERSED', { direction })
}
