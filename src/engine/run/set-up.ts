import type { Board } from '../board/board.ts'
import type { GameContext } from '../rules/game-context.ts'
import type { GamePlugin } from '../rules/plugin.ts'
import type { Rulebook } from '../rules/rulebook.ts'
import type { TeamsAndRoles } from '../rules/teams-and-roles.ts'
import type { PlayerInput } from '../state/game-state.ts'
import { copyJson } from '../utils/json.ts'
import { finished } from '../utils/purity.ts'
import { fillLineUp, lineUpProblem } from './line-up.ts'

/** Seats the players, gives every declared variable its first value, lays out the boards, and runs each plugin's set-up. */
export function setUp(
  ctx: GameContext,
  players: readonly PlayerInput[],
  { plugins, lineUp }: Rulebook,
  version: string | undefined,
): void {
  for (const player of players) ctx.addPlayer(player)
  if (lineUp.teams || lineUp.roles) placePlayers(ctx, players, lineUp)
  // Copies, since a declaration serves every player of every game.
  for (const { variables = {}, playerData = {} } of plugins) {
    for (const [name, declared] of Object.entries(variables)) {
      ctx.setVariable(name, copyJson(declared?.initial), declared?.visibility)
    }
    setFirstData(ctx, ctx.playerIds, playerData)
  }
  for (const { boards } of plugins) for (const name in boards) ctx.addSpaces(boards[name] as Board)
  for (const plugin of plugins) finished(plugin.setup?.(ctx, version), 'setup')
}

/** Gives a player who has just been added what set-up gave the others. */
export function setUpLatePlayer(
  ctx: GameContext,
  playerId: string,
  plugins: readonly GamePlugin[],
): void {
  for (const { playerData = {} } of plugins) setFirstData(ctx, [playerId], playerData)
  for (const plugin of plugins) finished(plugin.setupLatePlayer?.(ctx, playerId), 'setupLatePlayer')
}

function setFirstData(
  ctx: GameContext,
  playerIds: readonly string[],
  playerData: NonNullable<GamePlugin['playerData']>,
): void {
  for (const [key, declared] of Object.entries(playerData)) {
    for (const playerId of playerIds)
      ctx.setPlayerData(playerId, key, copyJson(declared?.initial), declared?.visibility)
  }
}

function placePlayers(
  ctx: GameContext,
  players: readonly PlayerInput[],
  game: TeamsAndRoles,
): void {
  const chosen = players.map((player) => (typeof player === 'string' ? {} : player))
  const problem = lineUpProblem(game, chosen)
  if (problem) throw new RangeError(problem.message)
  const places = fillLineUp(game, chosen)
  const { playerIds } = ctx
  for (const team of game.teams ?? []) {
    const members = playerIds.filter((_, seat) => places[seat]?.team === team)
    ctx.setTeam(team, members)
  }
  if (game.roles) for (const [seat, id] of playerIds.entries()) ctx.setRole(id, places[seat]?.role)
}
