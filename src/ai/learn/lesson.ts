// A policy plays itself, and notes which way each weight should move: policy gradient, with a learned
// baseline. At first it may copy a teacher instead.
import { type GameDefinition, SeededRandomProvider } from '../../engine/index.ts'
import { botInput } from '../../engine/rules/bot.ts'
import { createSampler } from '../../engine/sample/sample-state.ts'
import { isForced } from '../variants.ts'
import { type Decision, decide } from './decision.ts'
import { Reading } from './features/reading.ts'
import { learnGuessing } from './guessing.ts'
import { Model } from './model.ts'
import { chanceOf } from './network.ts'
import { playerOf, type Rival, type Teacher } from './players.ts'
import { type Player, type PracticeSettings, practise, seatsFor, type Turn } from './practice.ts'
import { logOddsOfLead } from './reward.ts'
import { type GameShape, seeksExactMix } from './shape.ts'
import { chancesOf, drawIndex } from './weighing.ts'

/** A lesson ends with the game in which this many moves are reached. */
export const LESSON_MOVES = 150
/** The λ of generalised advantage estimation: how much of a later error counts for an earlier move. */
const TRACE_DECAY = 0.92
/** The reward for varied play, over a whole game. It keeps every move explored, and fades as the rounds go by. */
const VARIETY = { bonus: 0.15, rounds: 60 }
/** A small game's bonus fades no further after so many rounds. With less, self-play swings ever wider round the best mix. */
const LAST_FADING_ROUND = 800
/** The bonus for each move of a cooperative game. Early rewards there are so small that more would drown them. */
const COOPERATIVE_BONUS = 0.002
/** Copying a move counts as so much of an advantage. */
const COPYING_WEIGHT = 0.2
/** In this share of games one seat learns, and the others are its rival. */
const RIVAL_SHARE = 0.5
/** At this share of its choices a seat also guesses what is hidden, and is shown the answer. */
const GUESSING_SHARE = 0.01

/** Some games to learn from. The same lesson always gives the same gradient. Its arrays may be shared between threads. */
export interface Lesson extends PracticeSettings {
  readonly seed: string
  readonly round: number
  readonly shape: GameShape
  readonly weights: Float32Array
  /** Absent where the policy should meet only itself. */
  readonly rival: Rival | undefined
  /** Whose moves to copy, and the share of them that are also played. */
  readonly copying: { readonly teacher: Teacher; readonly share: number } | undefined
  /** Whether it hears what the game's rule of thumb would do. */
  readonly isAdvised: boolean
  /** Where it adds what it learns. */
  readonly gradient: Float32Array
}

/** A choice that a seat had, and the move that it made or should have made. */
interface Step {
  readonly turn: Turn
  readonly decision: Decision
  readonly chances: readonly number[]
  readonly chosen: number
  readonly lead: number
}

/** Plays a lesson, and returns the number of games that it took. */
export function playLesson(game: GameDefinition, lesson: Lesson): number {
  const { shape, copying, options } = lesson
  const random = new SeededRandomProvider(lesson.seed)
  const model = new Model(lesson.weights, shape, game)
  const adviser = copying ?? (lesson.isAdvised ? ({ teacher: 'basic' } as const) : undefined)
  const teacher = adviser && playerOf(game, shape, adviser, random)
  const rival = lesson.rival && !copying && playerOf(game, shape, lesson.rival, random)
  let steps: Step[] = []

  const learner: Player = (turn) => {
    if (isForced(turn.legal)) return turn.legal
    const advice = teacher && { move: teacher(turn)[0], isHeeded: !copying }
    const decision = decide(model.network, model.reader, turn.input(), advice)
    const chances = chancesOf(decision.scores)
    const drawn = drawIndex(chances, random)
    const chosen = copying ? decision.advised : drawn
    steps.push({ turn, decision, chances, chosen, lead: turn.lead() })
    const index = copying && random.next() < copying.share ? chosen : drawn
    return decision.moves.slice(index, index + 1)
  }

  // One table for the whole lesson, or the long games of large tables would drown the others.
  const players = seatsFor(lesson, random)
  let games = 0
  for (let played = 0; played < LESSON_MOVES; games++) {
    const learners = rival && random.next() < RIVAL_SHARE ? [random.pick(players)] : players
    const seats = new Map(
      players.map((id) => [id, rival && !learners.includes(id) ? rival : learner]),
    )
    steps = []
    const { rewardFor, events } = practise(game, seats, options, random)
    for (const id of learners)
      learn(
        model,
        lesson,
        steps.filter(({ turn }) => turn.playerId === id),
        rewardFor(id, shape.stakes),
      )
    for (const { turn } of shape.hides ? steps : []) {
      if (random.next() >= GUESSING_SHARE) continue
      const { state, playerId } = turn
      const input = botInput(playerId, {
        state,
        moves: events.slice(0, turn.moves),
        legal: [],
        random,
      })
      learnGuessing(lesson, new Reading(model.reader, input), state, () =>
        createSampler(game, input, random),
      )
    }
    played += events.length + 1
  }
  return games
}

/** Favours each move by how much better things went after it than was expected, or else because it was the teacher's. */
function learn(
  { network }: Model,
  { shape, round, copying, gradient }: Lesson,
  steps: Step[],
  reward: number,
): void {
  const age = seeksExactMix(shape) ? Math.min(round, LAST_FADING_ROUND) : round
  const fading = 1 / Math.sqrt(1 + age / VARIETY.rounds)
  const bonus = shape.isCooperative ? COOPERATIVE_BONUS : (fading * VARIETY.bonus) / steps.length
  // A baseline that cannot reach a large score must not stand in for it.
  const decay = shape.stakes ? 1 : TRACE_DECAY
  let [next, advantage] = [reward, 0]
  for (const { decision, chances, chosen, lead } of steps.reverse()) {
    // Where the game can say who is ahead, only what that leaves out has to be learned.
    const value = chanceOf(network.logOdds(decision.all, decision.layer) + logOddsOfLead(lead))
    advantage = next - value + decay * advantage
    next = value
    network.addValueGradient(gradient, decision.all, decision.layer, {
      linear: advantage,
      rows: advantage,
      head: advantage,
    })
    const entropy = chances.reduce((sum, chance) => sum - chance * Math.log(chance + 1e-9), 0)
    // In a small game no move may die out, since a rival would learn to count on that.
    // So its bonus is a barrier, which must fade faster for the mix to come out true.
    const variety = (chance: number) =>
      seeksExactMix(shape)
        ? fading * (1 / chances.length - chance)
        : -chance * (Math.log(chance + 1e-9) + entropy)
    const weight = copying ? COPYING_WEIGHT : advantage
    const scoreSteps = chances.map(
      (chance, index) => weight * (Number(index === chosen) - chance) + bonus * variety(chance),
    )
    network.addMoveGradients(gradient, decision, scoreSteps)
  }
}
