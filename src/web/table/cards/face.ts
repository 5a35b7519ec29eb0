import type { CardLook } from '../../../engine/rules/table.ts'
import type { Card } from '../../../engine/state/card.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import type { Scene } from '../scene.ts'

/** What is printed on a card. */
export interface Face extends CardLook {
  readonly card: Card
  readonly name: string
  readonly rules: string | undefined
  /** A rank or a sign. A card without one shows its name. */
  readonly mark: string | undefined
  /** The id under which `PlayingCard` draws it, if it is one of the usual deck. */
  readonly standard: string | undefined
}

/** The parts of the scene that drawing a card or a value needs. */
export type DrawContext = Pick<Scene, 'doc' | 'table' | 'wording'>

/** Each usual suit has a sign, so that colour is never the only difference. */
const SUITS: Readonly<Record<string, CardLook>> = {
  clubs: { icon: '♣', color: '#2c3340' },
  diamonds: { icon: '♦', color: '#c4232b' },
  hearts: { icon: '♥', color: '#c4232b' },
  spades: { icon: '♠', color: '#2c3340' },
  red: { icon: '●', color: '#d2352f' },
  yellow: { icon: '▲', color: '#f4bf2a' },
  green: { icon: '■', color: '#23843f' },
  blue: { icon: '◆', color: '#2166cf' },
  white: { icon: '○', color: '#d5dae3' },
  wild: { icon: '★', color: '#2c3340' },
}
const SIGNS: Readonly<Record<string, string>> = {
  skip: '⊘',
  reverse: '⇄',
  wild: '★',
  draw2: '+2',
  wild_draw4: '+4',
}
const COLORS = ['#b5452f', '#2f6db5', '#8a6414', '#6f4bab', '#1f7f78', '#a83a72', '#55702a']

/** A card's face: what the game's table says of it, and a default for the rest. */
export function faceOf({ doc, table, wording }: DrawContext, card: Card): Face {
  const suit = suitOf(card)
  const given = { ...own(table.suits ?? {}, suit ?? ''), ...own(table.cards ?? {}, card.type) }
  const look = { ...(suit !== undefined && suitLook(table, suit)), ...given }
  const seat = doc.view.players.findIndex(({ id }) => id === (card.ownerId ?? card.data))
  const isUsual = /^(standard|joker)$/.test(card.type) && /^([2-9TJQKA][cdhs]|[BR]J)$/.test(card.id)
  const fields = { ...(isRecord(card.data) && card.data), ...card }
  const ownerColor = seat < 0 ? undefined : (table.colors?.[seat] ?? COLORS[seat % COLORS.length])
  return {
    ...look,
    color: asColor(look.color ?? ownerColor) ?? colorFor(card.type),
    ...(look.art && { art: artUrl(look.art) }),
    card,
    name: wording.card(card),
    rules: wording.message('cardText', card.type, fields),
    mark: card.rank?.toString() ?? (suit === undefined ? undefined : own(SIGNS, card.type)),
    standard: isUsual && Object.keys(given).length === 0 ? card.id : undefined,
  }
}

/** The address of a card's `art`, which is a path on this site or a picture that the game serves. */
export function artUrl(art: string): string {
  return art.startsWith('/') ? art : `/api/games/${art}`
}

/** The colour and the sign of a suit. */
export function suitLook(table: Scene['table'], suit: string): CardLook {
  const look = { ...own(SUITS, suit), ...own(table.suits ?? {}, suit) }
  return { ...look, color: asColor(look.color ?? suit) ?? colorFor(suit) }
}

/** The text, if it is a CSS colour and nothing more. */
export function asColor(text: string | undefined): string | undefined {
  return text !== undefined && CSS.supports('color', text) ? text : undefined
}

/** A colour for a name that has none: always the same one. */
function colorFor(name: string): string {
  const sum = [...name].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 9973, 0)
  return COLORS[sum % COLORS.length] ?? 'gray'
}

/** Cards that look alike share this, and sort by it as people hold them: by suit, then by rank. */
export function faceKey(card: Card | undefined): string {
  return card ? `${suitOf(card) ?? ''} ${card.rank ?? card.type} ${card.name ?? ''}` : ''
}

function suitOf({ suit, data }: Card): string | undefined {
  return suit ?? (isRecord(data) && typeof data.color === 'string' ? data.color : undefined)
}
