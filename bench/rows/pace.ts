// Whether timing a strong bot tells what it holds. `GAMES=30 npm run bench -- pace` watches more games.
import { doudizhu } from 'decklet/doudizhu'
import { poker } from 'decklet/poker'
import { uno } from 'decklet/uno'
import type { BotInput, GameTypes } from '../../src/engine/index.ts'
import { AUC_HEADINGS, aucCells } from '../pace/auc.ts'
import { cpuTimes } from '../pace/in-process.ts'
import { DELAY_MS, type Pass, watchGame } from '../pace/spectator.ts'
import { percentile, printTable } from '../report.ts'
import { startWorker } from '../server/workerd.ts'

const PAIRS = 150
const GROUPS = 5
const JACK = 11

const longest = (trips: readonly number[]) => percentile(trips, 1)
const mean = (trips: readonly number[]) => trips.reduce((a, b) => a + b) / trips.length
const hasChoice = ({ legal }: BotInput<GameTypes>) =>
  legal.filter(({ optional }) => !optional).length > 1
const hasHighCard = ({ view, playerId }: BotInput<GameTypes>) =>
  view.zones[`hand:${playerId}`]?.cards.some(({ rank = 0 }) => rank > JACK) ?? false

export default async function paceRow(): Promise<void> {
  const games = Number(process.env.GAMES ?? 16)
  if (!Number.isInteger(games) || games < 1) throw new RangeError('GAMES must be 1 or more')
  console.log('CPU time in process, on pairs of deals that a spectator cannot tell apart')
  printTable([
    ['', ...AUC_HEADINGS],
    ['Dou Dizhu: can play', ...aucCells(await cpuTimes(doudizhu, hasChoice, PAIRS))],
    ['UNO: can play', ...aucCells(await cpuTimes(uno, hasChoice, PAIRS))],
    ["Hold'em: a queen or better", ...aucCells(await cpuTimes(poker, hasHighCard, PAIRS))],
  ])

  const passes = await watchGames(games)
  const by = (measure: (trips: readonly number[]) => number, groups: number) =>
    aucCells(
      passes.map(({ trips, couldPlay, chance }) => ({
        ms: measure(trips),
        secret: couldPlay,
        group: Math.min(Math.floor(chance * groups), groups - 1),
      })),
    )
  console.log(`\nA spectator's round trips in the ${DELAY_MS} ms before a Dou Dizhu bot passes`)
  // The trick on the table sways both the cost of a search and the chance to play, and is no secret.
  printTable([
    ['Could have played', ...AUC_HEADINGS],
    ['The longest', ...by(longest, 1)],
    ['  among passes with like chances', ...by(longest, GROUPS)],
    ['The mean', ...by(mean, 1)],
    ['  among passes with like chances', ...by(mean, GROUPS)],
  ])
}

/** One game at a time, after one to warm up. */
async function watchGames(games: number): Promise<Pass[]> {
  const server = await startWorker()
  try {
    await watchGame(server.url, 0)
    const passes: Pass[] = []
    for (let seed = 1; seed <= games; seed++) passes.push(...(await watchGame(server.url, seed)))
    return passes
  } finally {
    await server.stop()
  }
}
