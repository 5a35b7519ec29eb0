import type { View } from '../knowledge/view.ts'
import type { Seat } from '../rules/bot.ts'
import type { GameDefinition, SampledValues } from '../rules/game-definition.ts'
import { engineWithParsedOptions } from '../run/start-game.ts'
import { runToEnd, type Surcharges, surchargesOf, type Work } from '../run/work.ts'
import type { Card, CardZone } from '../state/card.ts'
import { replaceCard, zoneHolding } from '../state/card-changes.ts'
import type { GameState } from '../state/game-state.ts'
import type { GameTypes } from '../state/game-types.ts'
import { withGoodsOf } from '../state/goods.ts'
import { type Knowledge, knowledgeOf } from '../state/knowledge.ts'
import { revise } from '../state/revise.ts'
import type { RandomProvider } from '../utils/random.ts'
import { cardGuesser } from './guess-cards.ts'
import { guessGoods } from './guess-goods.ts'
import { isDealtFromList, roleGuesser, roleTester } from './guess-roles.ts'
import { overlayView } from './overlay.ts'
import { sealedAnswerGuesser } from './sealed-answers.ts'
import { valueGuesser } from './values/guess-values.ts'
import { REHEARSAL_PRICE } from './values/rehearsal.ts'
import { seatingOf } from './values/seating.ts'

/**
 * Returns a whole state that agrees with all that a seat sees and knows, with the rest guessed at
 * random. It reads only the seat's view, so a bot may use it.
 *
 * It honours memory and clues, and holds only this seat's knowledge. With up to ten hidden cards or
 * players, each arrangement that agrees with the view is exactly as likely. With more, it makes a
 * random walk by exchanges of up to five cards, which favours none in the long run, though
 * successive guesses of one search are then alike.
 *
 * The sampler plays some games of its own at random, once for each number of players and set of
 * options. A guess takes its values from a moment of those games that is like the present, and
 * draws again what chance set or a rival has just chosen. It is kept if it passes the game's
 * `stateChecks`, and any comparison that always held in those games, such as a secret number lying
 * between two public bounds.
 *
 * For cards that were made out of sight after set-up, it uses those that random play from a fresh
 * deal makes. In mid-script, it needs the very `view` that the bot was given, and not a copy.
 */
export function sampleState<T extends GameTypes>(
  game: GameDefinition<T, unknown>,
  seat: Seat<NoInfer<T>>,
  random: RandomProvider,
): GameState<T> {
  return createSampler(game as GameDefinition, seat, random)() as GameState<T>
}

/** Returns the function that makes a new guess for this seat each time. */
export function createSampler(
  game: GameDefinition,
  seat: Seat<GameTypes>,
  random: RandomProvider,
): () => GameState {
  const { sample } = runToEnd(prepareSampler(game, seat, random))
  return () => runToEnd(sample())
}

/** Guesses for one view. What an ordinary deal or guess at cards costs is left to the caller. */
export interface Sampler {
  sample(): Work<GameState>
  /** What it cost to prepare. A rehearsal counts even if it was kept, so that this depends on no cache. */
  readonly price: number
  readonly surcharges: Surcharges
}

/**
 * Does the work that all samples for one view share. It learns which cards, zones and roles exist from
 * a game of its own, freshly dealt, so that it needs nothing but the view.
 */
export function* prepareSampler(
  game: GameDefinition,
  seat: Seat<GameTypes>,
  random: RandomProvider,
): Work<Sampler> {
  const { playerId } = seat
  const view = seat.view as View
  const { starters, late } = seatingOf(game, view)
  const deal = (seed = random.nextUint32()) => {
    const settings = { players: starters, options: seat.options, seed }
    const engine = engineWithParsedOptions(game, settings)
    engine.createGame()
    engine.start()
    for (const { id, name } of late) engine.join(id, { name })
    return engine.getState() as GameState
  }
  let price = 0
  function* counted<Result>(work: Work<Result>): Work<Result> {
    for (let step = work.next(); ; step = work.next()) {
      if (step.done) return step.value
      price += step.value
      yield step.value
    }
  }
  const fresh = deal()
  price += surchargesOf(fresh).deal
  yield price
  const boards = game.plugins.flatMap(({ boards = {} }) => Object.values(boards))
  const known = overlayView(fresh, view, playerId, boards)
  const surcharges = surchargesOf(known)
  yield surcharges.guess
  const gaps = Object.values(known.zones).filter(({ count, cards }) => cards.length < count)
  const guessCards =
    gaps.length > 0 ? yield* counted(cardGuesser(game, fresh, view, gaps, random)) : undefined
  const guessRoles =
    !game.sample && (yield* counted(isDealtFromList(fresh, deal)))
      ? roleGuesser(fresh, view, playerId, random)
      : undefined
  const isRole = guessRoles ? roleTester(fresh) : () => false
  const guessValues = game.sample
    ? undefined
    : yield* valueGuesser(game, { view, fresh, known, deal, isRole }, random)
  if (guessValues) price += REHEARSAL_PRICE
  const guessAnswers = sealedAnswerGuesser(game, view, random)
  let cards = known.cards

  function* sample(): Work<GameState> {
    const dealt = revise(guessRoles ? overlayView(guessRoles(), view, playerId, boards) : known)
    if (guessCards) {
      const filled = guessCards()
      const zones = { ...dealt.zones }
      gaps.forEach(({ id }, index) => {
        zones[id] = { ...(zones[id] as CardZone), cards: filled[index] ?? [] }
      })
      // Most guesses hold the same cards as the last, and listing them anew would cost more than the guess.
      if (
        cards === known.cards ||
        filled.some((zone) => zone.some((card) => cards[card.id] !== card))
      ) {
        cards = Object.assign(
          {},
          known.cards,
          Object.fromEntries(filled.flat().map((card) => [card.id, card])),
        )
      }
      dealt.zones = zones
      dealt.cards = cards
    }
    dealt.knowledge = knowledgeIn(view, dealt)
    if (surcharges.guess > 0) yield surcharges.guess
    const state = view.goods ? guessGoods(dealt, view.goods, playerId, random) : dealt
    const guessed = game.sample?.({ ...seat, state, random })
    const whole = guessed
      ? withGuesses(state, guessed, view, known.cards)
      : guessValues
        ? yield* guessValues(state)
        : state
    return guessAnswers ? yield* guessAnswers(whole) : whole
  }
  return { sample, price, surcharges }
}

/** The seat's own knowledge, with each fact tied to the card that was guessed for its place. */
function knowledgeIn({ knowledge }: View, { zones }: GameState): Knowledge | undefined {
  if (!knowledge) return undefined
  const facts = knowledge.told.map(({ zoneId, index, facts }) => [
    zones[zoneId]?.cards[index]?.id,
    facts,
  ])
  return knowledgeOf(knowledge.remembered, Object.fromEntries(facts))
}

/** What the seat does see overrides a guess. */
function withGuesses(
  guess: GameState,
  guessed: SampledValues<GameTypes>,
  view: View,
  visible: Readonly<Record<string, Card>>,
): GameState {
  let state = guess
  for (const [id, changes] of Object.entries(guessed.cards ?? {})) {
    const [card, zone] = [state.cards[id], zoneHolding(state, id)]
    if (card && zone && !(id in visible))
      state = replaceCard(state, zone, id, { ...card, ...changes, id })
  }
  const next = revise(state)
  next.variables = { ...state.variables, ...guessed.variables, ...view.variables }
  next.players = state.players.map((player, index) => ({
    ...player,
    data: { ...player.data, ...guessed.playerData?.[player.id], ...view.players[index]?.data },
  }))
  return withGoodsOf(next, guess)
}
