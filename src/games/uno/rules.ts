// What a player may do. Each verdict reads only the table and that player's own hand.
import {
  DISCARD_ZONE_ID,
  deny,
  type GameReader,
  ok,
  type PlayerAction,
  type Rule,
  type RuleResult,
} from '../../index.ts'
import { isWildCard, isWildDrawFour, type UnoCard } from './cards/uno-card.ts'
import type { UnoColor } from './cards/uno-card-type.ts'
import { isOut, playersIn } from './seats.ts'
import type { Play, Uno } from './state.ts'

type Game = GameReader<Uno>
type PlayRule = Rule<Uno, PlayerAction<Play>>

const CHOOSE_FIRST = deny('choose a colour first', 'COLOR_NOT_CHOSEN')
const NOT_IN_HAND = deny('that card is not in your hand', 'NOT_IN_HAND')
const NOT_DRAWN_CARD = deny('after a draw, play the drawn card or pass', 'NOT_DRAWN_CARD')
const MUST_ANSWER = deny('that card does not answer the draw card', 'DRAW_PENDING')
const NO_MATCH = deny('play the same colour, number or symbol, or a wild card', 'NO_MATCH')
const HOLDS_COLOR = deny('you hold a card of the current colour', 'HOLDS_COLOR')
const NEEDS_TARGET = deny('name another player as the target, to swap hands with', 'BAD_TARGET')
const NO_TARGET = deny('this card takes no target', 'BAD_TARGET')
const ALREADY_DRAWN = deny('you have already drawn this turn', 'ALREADY_DRAWN')
const DRAW_FIRST = deny('you may pass only after drawing', 'NOT_DRAWN')
const NO_CHOICE = deny('there is no colour to choose', 'NO_COLOR_TO_CHOOSE')
const NOBODY_TO_CATCH = deny('there is nobody for you to catch', 'NOBODY_TO_CATCH')
const NO_CHALLENGE = deny('there is no Wild Draw Four to challenge', 'NOTHING_TO_CHALLENGE')

/** A card must match the discard by colour, number or symbol, or be wild. */
export function judgeCard(
  game: Game,
  hand: readonly UnoCard[],
  card: UnoCard,
  top: UnoCard | undefined,
): RuleResult {
  const { currentColor, hasDrawn, pendingDraw } = game.variables
  if (currentColor === 'wild') return CHOOSE_FIRST
  if (hasDrawn && card !== hand.at(-1)) return NOT_DRAWN_CARD
  const sameFace = card.type === top?.type && card.rank === top.rank
  if (pendingDraw > 0) return game.options.stacking && sameFace ? ok() : MUST_ANSWER
  return card.data.color === currentColor || sameFace || isWildCard(card) ? ok() : NO_MATCH
}

/** A Wild Draw Four needs a hand without the current colour, unless it may be bluffed. */
export function judgeDrawFour(game: Game, hand: readonly UnoCard[], card: UnoCard): RuleResult {
  if (!isWildDrawFour(card) || game.options.challenge) return ok()
  return holdsColor(hand, game.variables.currentColor) ? HOLDS_COLOR : ok()
}

/** A player may draw once a turn, even with a card to play. */
export function judgeDraw({ variables }: Game): RuleResult {
  if (variables.currentColor === 'wild') return CHOOSE_FIRST
  return variables.hasDrawn ? ALREADY_DRAWN : ok()
}

/** Only a player who has drawn may pass. */
export function judgePass({ variables }: Game): RuleResult {
  return variables.hasDrawn ? ok() : DRAW_FIRST
}

/** A colour is chosen when a wild card has just come up. */
export function judgeColorChoice({ variables }: Game): RuleResult {
  return variables.currentColor === 'wild' ? ok() : NO_CHOICE
}

/** Anyone else may catch a player who did not call UNO. */
export function judgeCatch(game: Game, playerId: string): RuleResult {
  const { catchable } = game.variables
  return catchable !== null && catchable !== playerId && !isOut(game, playerId)
    ? ok()
    : NOBODY_TO_CATCH
}

/** Only the player who faces a Wild Draw Four may challenge it. */
export function judgeChallenge({ variables }: Game): RuleResult {
  if (variables.currentColor === 'wild') return CHOOSE_FIRST
  return variables.challengeable ? ok() : NO_CHALLENGE
}

/** Whether any of these cards has this colour. */
export function holdsColor(cards: readonly UnoCard[], color: UnoColor): boolean {
  return cards.some(({ data }) => data.color === color)
}

/** Under `sevenZero`, a 7 swaps two hands and a 0 passes them all. A last card just wins. */
export function sevenZeroEffect(
  game: Game,
  handSize: number,
  card: UnoCard,
): 'swap' | 'pass' | undefined {
  if (!game.options.sevenZero || handSize === 1) return undefined
  if (card.rank === 7) return 'swap'
  return card.rank === 0 ? 'pass' : undefined
}

/** UNO is called with a play that leaves one card, unless that card then changes hands. */
export function needsUnoCall(game: Game, handSize: number, card: UnoCard): boolean {
  return handSize === 2 && !sevenZeroEffect(game, handSize, card)
}

/** The card is in the player's hand, and may go on the discard pile now. */
export const canPlayCardRule = cardRule('can-play-card', 'The card matches', (game, hand, card) =>
  judgeCard(game, hand, card, game.topCard(DISCARD_ZONE_ID)),
)

/** A Wild Draw Four is played only without a card of the current colour, unless `challenge` is on. */
export const canPlayWildDrawFourRule = cardRule(
  'can-play-wild-draw-four',
  'A Wild Draw Four needs a hand without the current colour',
  judgeDrawFour,
)

/** A 7 that swaps hands names another player, and no other play names anyone. */
export const swapTargetRule = cardRule(
  'swap-target',
  'A swap names another player',
  (game, hand, card, { playerId, payload: { target } }) => {
    if (sevenZeroEffect(game, hand.length, card) !== 'swap')
      return target === undefined ? ok() : NO_TARGET
    return playersIn(game).some((id) => id === target && id !== playerId) ? ok() : NEEDS_TARGET
  },
)

function cardRule(
  id: string,
  name: string,
  judge: (
    game: Game,
    hand: readonly UnoCard[],
    card: UnoCard,
    action: PlayerAction<Play>,
  ) => RuleResult,
): PlayRule {
  return {
    id,
    name,
    appliesTo: ['PLAY_CARD'],
    validate({ game, action }) {
      const card = game.cardInHand(action.playerId, action.payload.cardId)
      return card ? judge(game, game.hand(action.playerId), card, action) : NOT_IN_HAND
    },
  }
}
