import type { Card } from '../../engine/card/card.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { capitalize, words } from '../text/phrases.ts'

/** What to print on a card. */
interface CardFace {
  /** A rank or a sign, of a few characters. A card without one shows its name. */
  readonly mark: string | undefined
  /** The suit's sign, or one for the colour, so that colour is never the only difference. */
  readonly pip: string | undefined
  readonly color: string | undefined
}

const PIPS = new Map(
  Object.entries({
    ...{ clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' },
    ...{ red: '●', yellow: '▲', green: '■', blue: '◆' },
  }),
)
const TYPE_MARKS = new Map(
  Object.entries({ skip: '⊘', reverse: '⇄', wild: '★', joker: '★', draw2: '+2', wild_draw4: '+4' }),
)
const COURT_MARKS = ['J', 'Q', 'K', 'A']

/** Whether a value inside an event or a variable is a whole card. */
export function isCard(value: unknown): value is Card {
  return isRecord(value) && typeof value.id === 'string' && 'type' in value && 'data' in value
}

/** Works out a face from whichever of `type`, `rank`, `suit` and `data.color` a card has. */
export function faceOf({ type, rank, suit, data }: Card): CardFace {
  const color = isRecord(data) && typeof data.color === 'string' ? data.color : undefined
  const court = type === 'standard' && rank ? COURT_MARKS[rank - 11] : undefined
  return {
    mark: TYPE_MARKS.get(type) ?? court ?? rank?.toString(),
    pip: PIPS.get(suit ?? color ?? ''),
    color,
  }
}

/** What a person calls a card. */
export function cardName(card: Card): string {
  const parts = [faceOf(card).color ?? card.suit, card.rank ?? words(card.type)]
  return card.name ?? capitalize(parts.filter((part) => part !== undefined).join(' '))
}

/** A hand in the order that people hold one: by suit or colour, and then by rank. */
export function sortHand<Item extends { card: Card | undefined }>(items: readonly Item[]): Item[] {
  const key = ({ card }: Item) =>
    card ? `${faceOf(card).color ?? card.suit} ${card.rank ?? card.type}` : ''
  return [...items].sort((a, b) => key(a).localeCompare(key(b), 'en', { numeric: true }))
}
