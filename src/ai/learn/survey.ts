// Finds a game's shape, from some games at random.
import {
  type Card,
  type GameDefinition,
  type GameResult,
  SeededRandomProvider,
} from '../../engine/index.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { randomBot } from '../../engine/rules/bot.ts'
import { hasSecrets, hidesNothing } from '../ismcts/secrets.ts'
import { fieldsOf } from './features/faces.ts'
import { type PracticeSettings, practise, seatsFor, type Turn } from './practice.ts'
import type { GameShape } from './shape.ts'

const MOVES_SURVEYED = 4000
const FEWEST_GAMES = 4
/** With more moves than this in an average turn, trying each costs more than it tells. */
const MOST_MOVES_TRIED = 45
/** Every so many turns are looked at closely. */
const STRIDE = 4
const MOST_FIELDS = 3

/** A game's shape, and how many moves one takes. */
export function survey(
  game: GameDefinition,
  settings: PracticeSettings,
): { shape: GameShape; length: number } {
  const random = new SeededRandomProvider('survey')
  const turns: Turn[] = []
  const results: GameResult[] = []
  let [games, moves] = [0, 0]
  const player = (turn: Turn) => {
    turns.push(turn)
    return [randomBot({ legal: turn.legal, random }) ?? { type: '' }]
  }
  for (; games < FEWEST_GAMES || moves < MOVES_SURVEYED; games++) {
    const seats = new Map(seatsFor(settings, random).map((id) => [id, player]))
    const { result, events } = practise(game, seats, settings.options, random)
    if (result) results.push(result)
    moves += events.length + 1
  }
  const some = turns.filter((_, at) => at % STRIDE === 0)
  const hides = some.some(
    ({ state }) =>
      state.waitingFor.length > 1 || state.players.some(({ id }) => hasSecrets(state, id)),
  )
  const choices = turns.filter(({ legal }) => legal.length > 1)
  const meanMoves = choices.reduce((sum, { legal }) => sum + legal.length, 0) / choices.length
  const views = new Set(some.map(({ state, playerId }) => JSON.stringify(viewOf(state, playerId))))
  const cards = new Set(
    some.flatMap(({ state }, at) => (at % 16 ? [] : Object.values(state.cards))),
  )
  const stakes = stakesIn(results)
  return {
    length: moves / games,
    shape: {
      looksAhead:
        !hides && meanMoves <= MOST_MOVES_TRIED && some.every(({ state }) => hidesNothing(state)),
      hides,
      hasBoards: game.plugins.some(({ boards = {} }) => Object.keys(boards).length > 0),
      isCooperative: results.some(({ sharedScore }) => sharedScore !== undefined),
      isSmall: views.size < 0.7 * some.length,
      ...(stakes && { stakes }),
      ...tellingFields([...cards]),
    },
  }
}

/** Twice the usual size of a score, if every game's scores sum to zero. */
function stakesIn(results: readonly GameResult[]): number | undefined {
  const all = results.map(({ scores = {} }) => Object.values(scores))
  const sumOf = (numbers: number[]) => numbers.reduce((sum, each) => sum + each, 0)
  if (!all.every((scores) => Math.abs(sumOf(scores)) < 1e-9)) return undefined
  const squares = all.flat().map((score) => score ** 2)
  return 2 * Math.sqrt(sumOf(squares) / squares.length) || undefined
}

/** The fields that say something which no other says, those with the fewest values first. */
function tellingFields(cards: readonly Card[]): Pick<GameShape, 'kinds' | 'numbers'> {
  const faces = [...new Set(cards.map((card) => JSON.stringify([...fieldsOf(card)])))].map(
    (text) => new Map<string, unknown>(JSON.parse(text)),
  )
  const [kinds, numbers]: [string[], string[]] = [[], []]
  const seen = new Set<string>()
  const columns = [...new Set(faces.flatMap((face) => [...face.keys()]))].map((field) => {
    const values = faces.map((face) => face.get(field))
    return { field, values, count: new Set(values).size }
  })
  for (const { field, values, count } of columns.sort((a, b) => a.count - b.count)) {
    const isNumber = values.every((value) => value === undefined || typeof value === 'number')
    const grouping = JSON.stringify([isNumber, values.map((value) => values.indexOf(value))])
    // A name that only tells one face from another says no more than the face does.
    if (count === 1 || seen.has(grouping) || (!isNumber && count === faces.length)) continue
    seen.add(grouping)
    ;(isNumber ? numbers : kinds).push(field)
  }
  return { kinds: kinds.slice(0, MOST_FIELDS), numbers: numbers.slice(0, MOST_FIELDS) }
}
