import type { Seat } from '../bot/bot.ts'
import type { Card } from '../card/card.ts'
import type { CardZone } from '../card/card-zone.ts'
import type { GameState } from '../core/game-state.ts'
import type { GameTypes } from '../core/game-types.ts'
import { revise } from '../core/revise.ts'
import type { GameDefinition, SampledValues } from '../game/game-definition.ts'
import { engineWithParsedOptions } from '../game/start-game.ts'
import type { RandomProvider } from '../random/random-provider.ts'
import { type Audience, isInAudience } from './audience.ts'
import { sealedAnswerGuesser } from './sealed-answers.ts'
import { type View, viewOf, type ZoneView } from './view.ts'

/** A whole state that agrees with all that a seat sees, the rest of it guessed at random. */
export function sampleState<T extends GameTypes>(
  game: GameDefinition<T, unknown>,
  seat: Seat<NoInfer<T>>,
  random: RandomProvider,
): GameState<T> {
  return createSampler(game as GameDefinition, seat, random)() as GameState<T>
}

/**
 * Does the work that all samples for one view share. It learns which cards and zones exist from a
 * game of its own, freshly dealt, so that it needs nothing but the view.
 */
export function createSampler(
  game: GameDefinition,
  seat: Seat<GameTypes>,
  random: RandomProvider,
): () => GameState {
  const view = seat.view as View
  const settings = { players: view.players, options: seat.options, seed: random.nextUint32() }
  const engine = engineWithParsedOptions(game, settings)
  engine.createGame()
  engine.start()
  const fresh = engine.getState() as GameState
  const known = overlay(fresh, view, seat.playerId)
  const pools = unseenByPool(fresh, view)
  const gaps = Object.values(known.zones).filter(({ count, cards }) => cards.length < count)

  // A game with no cards and no secrets has nothing to guess.
  const guessAnswers = sealedAnswerGuesser(game, view, random)
  if (!game.sample && !guessAnswers && pools.size === 0 && gaps.length === 0) {
    const state = revise(known)
    return () => state
  }

  return () => {
    const decks = shuffledDecks(pools, gaps, random)
    const zones = { ...known.zones }
    for (const zone of gaps) {
      const cards = fill(zone.id, view.zones[zone.id] as ZoneView, decks.get(zone.pool) ?? [])
      zones[zone.id] = { ...zone, cards }
    }
    const state = revise(known)
    state.zones = zones
    const guessed = game.sample?.({ ...seat, state, random })
    const whole = guessed ? withGuesses(state, guessed, view) : state
    return guessAnswers?.(whole) ?? whole
  }
}

/** The fresh game, brought up to date with all that the view shows. Its zones still have gaps. */
function overlay(fresh: GameState, view: View, playerId: string): GameState {
  const cards = { ...fresh.cards }
  const revealed: Record<string, Audience> = {}
  const zones: Record<string, CardZone> = {}
  for (const [id, { positions, ...seen }] of Object.entries(view.zones)) {
    const dealt = fresh.zones[id]
    const zone = { id, ...dealt, visibility: dealt?.visibility ?? 'secret', ...seen }
    const byRule = shownByRule(zone, playerId)
    const places = positions ?? seen.cards.map((_, index) => index)
    // Play may have hidden a zone that was dealt open, or shown cards in one that was not.
    const wasHidden = places.filter((place) => place >= seen.count - byRule).length < byRule
    zones[id] = wasHidden ? { ...zone, visibility: 'secret' } : zone
    seen.cards.forEach((card, index) => {
      cards[card.id] = card
      if (wasHidden || (places[index] ?? 0) < seen.count - byRule) revealed[card.id] = [playerId]
    })
  }
  const freshView = viewOf(fresh, playerId)
  const audiences = (now: object, atFirst: object, declared: Record<string, Audience> = {}) => {
    const changed = Object.keys({ ...now, ...atFirst }).filter((k) => k in now !== k in atFirst)
    const updates = changed.map((key) => [key, key in now ? [playerId] : 'secret'] as const)
    return { ...declared, ...Object.fromEntries(updates) }
  }
  const { script, question, ...progress } = view
  return {
    ...fresh,
    ...progress,
    script: script && { ...script, question },
    players: view.players.map((player, index) => ({
      ...player,
      data: { ...fresh.players[index]?.data, ...player.data },
    })),
    variables: { ...fresh.variables, ...view.variables },
    zones,
    cards,
    visibility: {
      variables: audiences(view.variables, freshView.variables, fresh.visibility.variables),
      playerData: Object.fromEntries(
        view.players.map(({ id, data }, index) => [
          id,
          audiences(data, freshView.players[index]?.data ?? {}, fresh.visibility.playerData[id]),
        ]),
      ),
      cards: revealed,
    },
    clock: view.clock ?? null,
  }
}

/** How many cards, counted from the top, a zone's own visibility shows to a player. */
function shownByRule({ visibility, ownerId, count }: CardZone, playerId: string): number {
  if (visibility === 'top') return Math.min(1, count)
  const seesAll = visibility === 'owner' ? ownerId === playerId : isInAudience(visibility, playerId)
  return seesAll ? count : 0
}

/** The cards that the seat cannot see, by the pool of the zone that each is dealt to. */
function unseenByPool(fresh: GameState, view: View): Map<string | undefined, Card[]> {
  const seen = new Set(Object.values(view.zones).flatMap(({ cards }) => cards.map(({ id }) => id)))
  const pools = new Map<string | undefined, Card[]>()
  for (const { pool, cards } of Object.values(fresh.zones)) {
    pools.set(pool, [...(pools.get(pool) ?? []), ...cards.filter(({ id }) => !seen.has(id))])
  }
  return pools
}

/**
 * A shuffled deck for each pool, with a card for each gap. Where chance dealt the pools or play moved
 * cards between them, the fresh game's differ from the true ones, and one's spare cards fill another.
 */
function shuffledDecks(
  pools: ReadonlyMap<string | undefined, readonly Card[]>,
  gaps: readonly CardZone[],
  random: RandomProvider,
): Map<string | undefined, Card[]> {
  const needs = new Map<string | undefined, number>()
  for (const { pool, count, cards } of gaps) {
    needs.set(pool, (needs.get(pool) ?? 0) + count - cards.length)
  }
  const decks = new Map([...pools].map(([pool, cards]) => [pool, random.shuffle(cards)]))
  const spare = random.shuffle(
    [...decks].flatMap(([pool, deck]) => deck.splice(needs.get(pool) ?? 0)),
  )
  for (const [pool, need] of needs) {
    const deck = decks.get(pool) ?? []
    if (deck.length === need) continue
    decks.set(pool, random.shuffle([...deck, ...spare.splice(0, need - deck.length)]))
  }
  return decks
}

function fill(zoneId: string, { count, cards, positions = [] }: ZoneView, deck: Card[]): Card[] {
  const missing = count - cards.length
  if (deck.length < missing) {
    throw new Error(`Cannot sample zone '${zoneId}': it hides cards that set-up did not make`)
  }
  const filled = deck.splice(deck.length - missing)
  cards.forEach((card, index) => {
    filled.splice(positions[index] ?? 0, 0, card)
  })
  return filled
}

/** What the seat does see overrides a guess. */
function withGuesses(state: GameState, guessed: SampledValues<GameTypes>, view: View): GameState {
  const next = revise(state)
  next.variables = { ...state.variables, ...guessed.variables, ...view.variables }
  next.players = state.players.map((player, index) => ({
    ...player,
    data: { ...player.data, ...guessed.playerData?.[player.id], ...view.players[index]?.data },
  }))
  return next
}
