// The usual questions. Each is answered with CHOOSE or, where it is optional, with PASS.

import type { GameTypes, Untyped } from '../state/game-types.ts'
import type { GameContext } from './game-context.ts'
import type { GameReader } from './game-reader.ts'
import { type AnswerDefinition, ask, type QuestionSettings, type Script, step } from './script.ts'

/** Settings that `chooseOne`, `chooseCard` and the other choices all take. */
export interface ChoiceSettings extends QuestionSettings {
  /** The player may pass, and does so if their time runs out. */
  readonly optional?: boolean
}

/** The settings of `chooseOne`, `choosePlayer` and `chooseNumber`. */
export interface ValueChoice<Value> extends ChoiceSettings {
  /** What is chosen if time runs out. */
  readonly otherwise?: Value
}

/** The settings of `chooseCard`. The player must be able to see the cards of `from`. */
export interface CardChoice<T extends GameTypes = Untyped> extends ChoiceSettings {
  /** The id of the zone to choose from. */
  readonly from: string
  /** The zone that the chosen cards move to. */
  readonly to?: string
  /** Shows the chosen cards to everyone, wherever they are or go. */
  readonly shows?: boolean
  /** Which cards may be chosen. By default, any. */
  where?(card: T['card'], game: GameReader<T>): boolean
}

/** The settings of `chooseCards`. It never asks for more cards than there are. */
export interface CardsChoice<T extends GameTypes = Untyped> extends CardChoice<T> {
  /** Exactly so many, or from `min` (by default none) to `max` (by default all). */
  readonly count?: number
  readonly min?: number
  readonly max?: number
}

/** Has a player choose one of a list. The payload is `{ choice }`. */
export function chooseOne<T extends GameTypes = Untyped, const Item = string>(
  playerId: string,
  items: readonly Item[],
  settings: ValueChoice<NoInfer<Item>> = {},
): Script<T, Item | undefined> {
  const candidates = () => items.map((choice) => ({ choice }))
  return chooseValue(playerId, 'choice', { candidates }, settings)
}

/** Has a player choose one of these players. The payload is `{ playerId }`. */
export function choosePlayer<T extends GameTypes = Untyped>(
  chooserId: string,
  playerIds: readonly string[],
  settings: ValueChoice<string> = {},
): Script<T, string | undefined> {
  const candidates = () => playerIds.map((playerId) => ({ playerId }))
  return chooseValue(chooserId, 'playerId', { candidates }, { name: 'player', ...settings })
}

/** Has a player choose a whole number. The payload is `{ number }`. */
export function chooseNumber<T extends GameTypes = Untyped>(
  playerId: string,
  { min, max, ...settings }: ValueChoice<number> & { readonly min: number; readonly max: number },
): Script<T, number | undefined> {
  const answer = {
    candidates: () => (min <= max ? [{ number: min }] : []),
    vary: () => ({ range: { field: 'number', min, max } }),
  }
  return chooseValue(playerId, 'number', answer, settings)
}

/** Has a player choose a card that stays hidden, and returns whether they did. */
export function chooseCard<T extends GameTypes = Untyped>(
  playerId: string,
  choice: CardChoice<T> & { readonly to: string; readonly secret: true },
): Script<T, boolean>
/** Has a player choose a card, which everyone must then be able to see. The payload is `{ cardId }`. */
export function chooseCard<T extends GameTypes = Untyped>(
  playerId: string,
  choice: CardChoice<T>,
): Script<T, T['card'] | undefined>
export function* chooseCard(
  playerId: string,
  choice: CardChoice & { readonly secret?: true },
): Script<Untyped, unknown> {
  const candidates = (game: GameReader) => eligible(game, choice).map((cardId) => ({ cardId }))
  const chosen = yield* chooseFromZone(playerId, 'card', choice, { candidates }, ({ cardId }) => [
    cardId,
  ])
  return typeof chosen === 'number' ? chosen > 0 : chosen[0]
}

/** Has a player choose cards that stay hidden, and returns how many they chose. */
export function chooseCards<T extends GameTypes = Untyped>(
  playerId: string,
  choice: CardsChoice<T> & { readonly to: string; readonly secret: true },
): Script<T, number>
/** Has a player choose cards, which everyone must then be able to see. The payload is `{ cardIds }`. */
export function chooseCards<T extends GameTypes = Untyped>(
  playerId: string,
  choice: CardsChoice<T>,
): Script<T, T['card'][]>
export function chooseCards(
  playerId: string,
  choice: CardsChoice & { readonly secret?: true },
): Script<Untyped, unknown> {
  const { count, min = count ?? 0, max = count ?? Number.POSITIVE_INFINITY } = choice
  const answer: AnswerDefinition<Untyped, { cardIds: string[] }> = {
    candidates(game) {
      const from = eligible(game, choice)
      // Where choosing none is allowed, not asking would tell the table that no card qualifies.
      const hasNothingToChoose =
        max <= 0 || (min > 0 ? from.length === 0 : game.cardsIn(choice.from).length === 0)
      return hasNothingToChoose ? [] : [{ cardIds: from.slice(0, Math.max(0, min)) }]
    },
    vary(game) {
      const from = eligible(game, choice)
      const within = (bound: number) => Math.max(0, Math.min(bound, from.length))
      return { pick: { field: 'cardIds', from, min: within(min), max: within(max) } }
    },
  }
  const otherwise = min <= 0 ? { cardIds: [] } : undefined
  return chooseFromZone(playerId, 'cards', choice, answer, ({ cardIds }) => cardIds, otherwise)
}

function* chooseValue<T extends GameTypes, Value>(
  playerId: string,
  field: string,
  answer: AnswerDefinition<T, Record<string, unknown>>,
  { otherwise, ...settings }: ValueChoice<Value>,
): Script<T, Value | undefined> {
  const fallback = otherwise === undefined ? undefined : { [field]: otherwise }
  const chosen = yield* ask<T>(playerId, questionOf(field, settings, answer, fallback))
  return chosen?.type === 'CHOOSE' ? (chosen.payload as Record<string, Value>)[field] : undefined
}

/** Returns the chosen cards or, if they are secret, how many they are. */
function* chooseFromZone<Payload>(
  playerId: string,
  name: string,
  choice: CardChoice & { readonly secret?: true },
  answer: AnswerDefinition<Untyped, Payload>,
  idsIn: (payload: Payload) => string[],
  otherwise?: Payload,
): Script<Untyped, Untyped['card'][] | number> {
  const { from, to, secret, shows } = choice
  const handle = (ctx: GameContext, { payload }: { payload: Payload }) => {
    if (to !== undefined) ctx.moveCards(idsIn(payload), from, to)
  }
  const moving: AnswerDefinition<Untyped, Payload> = { ...answer, shows, handle }
  const question = questionOf<Untyped>(name, choice, moving, otherwise)
  if (secret) {
    const countLeft = () => step((ctx) => ctx.cardsIn(from).length)
    const before = yield* countLeft()
    yield* ask(playerId, { ...question, secret })
    return before - (yield* countLeft())
  }
  const chosen = yield* ask(playerId, question)
  const ids = chosen?.type === 'CHOOSE' ? idsIn(chosen.payload as Payload) : []
  return ids.length === 0 ? [] : yield* step((ctx) => ids.map((id) => ctx.card(id)))
}

/** The question of a choice, with `fallback` as the payload for when time runs out. */
export function questionOf<T extends GameTypes>(
  usualName: string,
  { name = usualName, about, seconds, optional }: ChoiceSettings,
  CHOOSE: AnswerDefinition<T>,
  fallback: unknown,
) {
  const answers: Record<string, AnswerDefinition<T>> = optional ? { CHOOSE, PASS: {} } : { CHOOSE }
  const passing = optional ? 'PASS' : undefined
  const otherwise = fallback === undefined ? passing : { type: 'CHOOSE', payload: fallback }
  return { name, about, seconds, answers, otherwise }
}

function eligible(game: GameReader, choice: CardChoice): string[] {
  const cards = game.cardsIn(choice.from)
  return cards.filter((card) => choice.where?.(card, game) ?? true).map(({ id }) => id)
}
