import { isRecord } from '../utils/json.ts'
import type { Parsed } from '../utils/schema.ts'
import type { Replay } from './replay.ts'

const isTexts = (value: unknown) =>
  Array.isArray(value) && value.every((item) => typeof item === 'string')

/** A value as a replay, if it has the shape of one. Whether it is true is for `verifyReplay` to say. */
export function parseReplay(replay: unknown): Parsed<Replay> {
  if (!isRecord(replay) || replay.format === undefined) return { problem: 'this is not a replay' }
  if (replay.format !== 1) {
    return {
      problem: `this release reads replays of format 1, not ${JSON.stringify(replay.format)}`,
    }
  }
  const { fairness, actions } = replay
  const fields = {
    game: typeof replay.game === 'string',
    gameVersion: typeof replay.gameVersion === 'string',
    status: typeof replay.status === 'string',
    givenOptions: replay.givenOptions === undefined || isRecord(replay.givenOptions),
    players: isTexts(replay.players),
    fairness:
      isRecord(fairness) &&
      typeof fairness.commitment === 'string' &&
      (fairness.secret === undefined || typeof fairness.secret === 'string') &&
      (fairness.entropy === undefined || isTexts(fairness.entropy)),
    actions:
      Array.isArray(actions) && actions.every((a) => isRecord(a) && typeof a.type === 'string'),
  }
  const [damaged] = Object.entries(fields).find(([, isSound]) => !isSound) ?? []
  if (damaged) return { problem: `the replay's "${damaged}" is missing or damaged` }
  return { value: replay as object as Replay }
}
