import {
  type GameState,
  type Replay,
  ReplayEngine,
  startGame,
  verifyReplay,
} from '../../engine/index.ts'
import { RULINGS } from '../../engine/replay/replay.ts'
import { commitTo } from '../../engine/utils/hash.ts'
import { makeId } from '../../engine/utils/id.ts'
import { exactDifference, throughJson } from '../difference.ts'
import { movesOf, type Problem, playersIn, type Trial } from '../trial.ts'

/** The same seed gives the same deal, and the same moves the same game, in both kinds of replay. */
export function checkReplays(trial: Trial): Problem {
  const { game, players, seed, options, steps } = trial
  const dealt = startGame(game, { players, seed, options }).createSnapshot()
  const otherDeal = exactDifference(steps[0]?.after, dealt)
  if (otherDeal) return `dealt again from the same seed, ${otherDeal}`

  const moves = throughJson(movesOf(trial))
  const history = moves.map(({ type, payload, playerId }, index) => ({
    action: {
      id: makeId('action', (steps[index]?.after.state.version ?? 0) + 1),
      type,
      payload,
      playerId,
      timestamp: 0,
    },
    stateVersion: steps[index + 1]?.after.state.version ?? 0,
  }))
  const final = steps.at(-1)?.after.state
  const otherEnd = exactDifference(final, new ReplayEngine(game).replay(dealt, history))
  if (otherEnd) return `with the same moves played again, ${otherEnd}`

  const secret = String(seed)
  const replay: Replay = {
    format: 1,
    game: game.id,
    gameVersion: game.version,
    rulings: RULINGS,
    options: dealt.state.options,
    givenOptions: options,
    players: playersIn(dealt.state as GameState),
    places: Object.fromEntries(
      players.flatMap((each) => (typeof each === 'string' ? [] : [[each.id, each]])),
    ),
    status: 'finished',
    fairness: { commitment: commitTo(secret, true), seeded: true, secret },
    actions: moves.map(({ type, payload, playerId = null }, index) => ({
      seq: index + 1,
      playerId,
      type,
      payload,
      timeout: playerId === null,
    })),
    result: final?.result ?? null,
  }
  const verdict = verifyReplay(game, throughJson(replay))
  return verdict.ok ? undefined : `verifyReplay says that ${verdict.reason}`
}
