// A game of a shape that the learner was not built on: three players place workers. Training never meets its rule of thumb.
import {
  type Bot,
  declareGame,
  defineGame,
  type GameContext,
  type GameReader,
  nextPlayer,
  publicVariable,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import { playMatch, type Yardstick } from './match.ts'
import { trainFor } from './train.ts'

const ROUNDS = 8
const WORKERS = 6
const TRAINING_ROUNDS = 512
const GOODS = ['wood', 'stone', 'grain'] as const
type Good = (typeof GOODS)[number]

/** What piles up on each source in a round, until someone takes it. */
const GROWTH: Record<Good, number> = { wood: 3, stone: 1, grain: 2 }
/** The herald also lets its taker begin the next round. Any number may rest. */
const WORKS: Record<string, Partial<Record<Good, number>> & { points: number }> = {
  hut: { wood: 3, points: 3 },
  hall: { wood: 2, stone: 2, points: 7 },
  feast: { grain: 3, points: 4 },
  mill: { wood: 1, stone: 1, grain: 2, points: 6 },
  herald: { points: 1 },
  rest: { points: 0 },
}

const parts = declareGame({
  plugins: [TurnPlugin],
  variables: {
    roundsLeft: publicVariable(ROUNDS),
    taken: publicVariable<string[]>([]),
    starter: publicVariable<string | null>(null),
    heaps: publicVariable(GROWTH),
  },
  playerData: {
    wood: publicVariable(0),
    stone: publicVariable(0),
    grain: publicVariable(0),
    points: publicVariable(0),
  },
})
type Workshop = TypesOf<typeof parts>

function endRound(ctx: GameContext<Workshop>, next: string): void {
  const { roundsLeft, heaps, starter } = ctx.variables
  if (roundsLeft === 1) {
    const scores = Object.fromEntries(ctx.state.players.map(({ id, data }) => [id, data.points]))
    ctx.finish({ scores, best: 'highest' })
    return
  }
  const grown = { ...heaps }
  for (const good of GOODS) grown[good] += GROWTH[good]
  ctx.setVariable('heaps', grown)
  ctx.setVariable('roundsLeft', roundsLeft - 1)
  ctx.setVariable('taken', [])
  ctx.setVariable('starter', null)
  ctx.beginTurn(starter ?? next)
}

export const workshop = defineGame({
  ...parts,
  id: 'workshop',
  name: 'Workshop',
  version: '1.0.0',
  seats: { min: 3, max: 3 },
  setup(ctx) {
    for (const id of ctx.playerIds) ctx.gain(id, ctx.random.pick(GOODS), ctx.random.int(1, 2))
  },
  actions: {
    WORK: {
      candidates: (game: GameReader<Workshop>, id: string) =>
        [...GOODS, ...Object.keys(WORKS)]
          .filter((site) => site === 'rest' || !game.variables.taken.includes(site))
          .filter((site) =>
            GOODS.every((good) => game.player(id).data[good] >= (WORKS[site]?.[good] ?? 0)),
          )
          .map((site) => ({ site })),
      handle(ctx, { playerId, payload: { site } }) {
        const { heaps, taken } = ctx.variables
        for (const good of GOODS) {
          ctx.pay(playerId, good, WORKS[site]?.[good] ?? 0)
          if (site !== good) continue
          ctx.gain(playerId, good, heaps[good])
          ctx.setVariable('heaps', { ...heaps, [good]: 0 })
        }
        ctx.gain(playerId, 'points', WORKS[site]?.points ?? 0)
        if (site === 'herald') ctx.setVariable('starter', playerId)
        ctx.setVariable('taken', [...taken, site])
        if (taken.length + 1 < WORKERS) ctx.beginTurn(nextPlayer(ctx, playerId))
        else endRound(ctx, nextPlayer(ctx, playerId))
      },
    },
  },
})

/** Takes the most points, and counts a good as one until the last round, or a stone as two. */
const mostPoints: Bot<Workshop> = ({ view: { variables }, legal }) => {
  const worths = legal.map(({ payload }) => {
    const { site } = Object(payload)
    const good = GOODS.find((each) => each === site)
    if (!good) return WORKS[site]?.points ?? 0
    return variables.roundsLeft === 1 ? 0 : variables.heaps[good] * (good === 'stone' ? 2 : 1)
  })
  return legal[worths.indexOf(Math.max(...worths))]
}

export const UNSEEN_GAME: Yardstick = {
  name: `workshop: basic after ${TRAINING_ROUNDS} rounds, against two who take the most points`,
  async measure() {
    const bot = learnedBot(await trainFor(workshop, TRAINING_ROUNDS), { game: workshop })
    return playMatch({ game: workshop, bots: [bot, mostPoints, mostPoints], games: 600 })
  },
}
