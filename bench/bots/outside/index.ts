// Yardsticks that we did not make up. gnubg and stockfish must be on the PATH: Debian has them in /usr/games.
import type { GameDefinition } from 'decklet'
import { learnedBot } from 'decklet/ai'
import { judgeOf } from '../../../src/ai/learn/learned-bot.ts'
import { chancesOf } from '../../../src/ai/learn/weighing.ts'
import { meanInterval, meanOf, rateInterval } from '../../../src/ai/statistics.ts'
import { playMatch, type Yardstick } from '../match.ts'
import { trainFor } from '../train.ts'
import { hex } from '../trained.ts'
import { nashConv } from './best-response.ts'
import { lossesOf } from './gnubg.ts'
import { kuhn, leduc } from './limit-poker.ts'
import { rave } from './rave.ts'
import { pointsOf } from './stockfish.ts'

/** About what two minutes of two cores hold. */
const POKER_ROUNDS = 4000
const POKER_SEEDS = ['1', '2', '3']

const poker = (game: GameDefinition): Yardstick => ({
  name: `${game.id}: NashConv of basic after ${POKER_ROUNDS} rounds, for each seed`,
  async measure() {
    const figures: string[] = []
    for (const seed of POKER_SEEDS) {
      const basic = learnedBot(await trainFor(game, POKER_ROUNDS, seed))
      const judge = judgeOf({ ...game, bots: { basic } })
      if (!judge) throw new Error('The bot is no policy')
      const figure = nashConv(game, (input) =>
        chancesOf(judge.weigh(input).scores, judge.temperature),
      )
      figures.push(figure.toFixed(3))
    }
    return figures.join(', ')
  },
})

const gnubg = (level: 'basic' | 'strong', games: number): Yardstick => ({
  name: `backgammon: millipoints that ${level} loses in a turn, by gnubg`,
  measure() {
    const losses = lossesOf(level, games, 'bench')
    const [low, high] = meanInterval(losses).map(Math.round)
    return `${Math.round(meanOf(losses).mean)} (${low} to ${high}), ${losses.length} turns`
  },
})

const stockfish = (games: number): Yardstick => ({
  name: 'chess: points of strong against Stockfish at 1350',
  async measure() {
    const { mean } = meanOf(await pointsOf('strong', 1350, games))
    const [share, low, high] = [mean, ...rateInterval(mean * games, games)].map((each) =>
      Math.round(100 * each),
    )
    return `${share}% (${low}% to ${high}%), ${games} games`
  },
})

const againstRave = (level: 'basic' | 'strong', games: number): Yardstick => ({
  name: `hex: ${level} against RAVE with 1,000 playouts`,
  measure: () => playMatch({ game: hex, bots: [level, rave(1000)], games }),
})

export const OUTSIDE_YARDSTICKS: readonly Yardstick[] = [
  poker(kuhn),
  poker(leduc),
  gnubg('basic', 30),
  gnubg('strong', 10),
  stockfish(20),
  againstRave('basic', 40),
  againstRave('strong', 20),
]
