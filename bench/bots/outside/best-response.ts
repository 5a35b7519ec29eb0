// How much a perfect opponent wins from a way of playing a toy poker, worked out over every deal.
import {
  type BotInput,
  type GameDefinition,
  type GameEvent,
  type GameState,
  type GameTypes,
  SeededRandomProvider,
  startGame,
} from '../../../src/engine/index.ts'
import { botInput } from '../../../src/engine/rules/bot.ts'
import { Simulator } from '../../../src/engine/run/simulator.ts'

const PLAYERS = ['p1', 'p2']
/** Enough to meet each order of six cards of three ranks. */
const SEEDS = 3000

/** The chance of each legal action. */
export type Mix = (input: BotInput<GameTypes>) => readonly number[]

/** A deal, some moves on, and how likely it is that the mix has played them. */
interface Line {
  readonly state: GameState
  readonly moves: readonly { readonly events: readonly GameEvent[] }[]
  readonly chance: number
}

/** NashConv: what a best response wins in each seat, added up. It is 0 for perfect play. */
export function nashConv(game: GameDefinition, mix: Mix): number {
  const random = new SeededRandomProvider(1)
  const simulator = new Simulator(game.plugins, random)

  /** Each legal action's line. Those of the mix are only as likely as it is to play them. */
  function branches({ state, moves, chance }: Line, responder: string): Line[] {
    const [playerId = ''] = state.waitingFor
    simulator.state = state
    const legal = simulator.legalActions(playerId)
    const chances =
      playerId === responder ? [] : mix(botInput(playerId, { state, moves, legal, random }))
    return legal.map((move, index) => {
      simulator.state = state
      const events = simulator.play(move, playerId)
      const share = chances[index] ?? 1
      return { state: simulator.state, moves: [...moves, { events }], chance: chance * share }
    })
  }

  /** These lines have had the same moves. The responder can tell them apart by the cards that it sees. */
  function winnings(lines: readonly Line[], responder: string): number {
    const seen = ({ state }: Line) =>
      [`hand:${responder}`, 'board'].map((id) => state.zones[id]?.cards[0]?.rank).join()
    const alike = [...new Set(lines.map(seen))].map((key) =>
      lines.filter((line) => seen(line) === key),
    )
    if (alike.length > 1) return sum(alike.map((each) => winnings(each, responder)))
    const { result, waitingFor } = lines[0]?.state ?? {}
    if (result)
      return sum(
        lines.map(({ state, chance }) => chance * (state.result?.scores?.[responder] ?? 0)),
      )
    const all = lines.map((line) => branches(line, responder))
    const values = (all[0] ?? []).map((_, move) =>
      winnings(
        all.flatMap((each) => each[move] ?? []),
        responder,
      ),
    )
    return waitingFor?.[0] === responder ? Math.max(...values) : sum(values)
  }

  const deals = everyDeal(game)
  const lines = deals.map((state) => ({ state, moves: [], chance: 1 / deals.length }))
  return sum(PLAYERS.map((responder) => winnings(lines, responder)))
}

/** One first state for each order of the ranks. All are equally likely. */
function everyDeal(game: GameDefinition): GameState[] {
  const deals = new Map<string, GameState>()
  for (let seed = 0; seed < SEEDS; seed++) {
    const state = startGame(game, { players: PLAYERS, seed }).getState() as GameState
    const cards = Object.values(state.zones).flatMap((zone) => zone.cards)
    deals.set(cards.map(({ rank }) => rank).join(), state)
  }
  return [...deals.values()]
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0)
}
