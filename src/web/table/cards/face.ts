import type { SeatDocument } from '../../../client/index.ts'
import type { CardLook } from '../../../engine/rules/table.ts'
import { type Bundle, totalOf } from '../../../engine/state/bundle.ts'
import type { Card } from '../../../engine/state/card.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import type { Scene } from '../scene.ts'
import { costOf, fieldsOf, filledIn } from './fields.ts'

/** What is printed on a card. */
export interface Face extends Omit<CardLook, 'color' | 'icon' | 'art' | 'value' | 'cost'> {
  readonly color: string
  readonly icon: string | undefined
  readonly art: string | undefined
  /** What stands in the corner of a card that shows its name. */
  readonly value: string | undefined
  readonly cost: number | Bundle | undefined
  /** A cost in goods, as icons. */
  readonly goods: string | undefined
  /** The cost in words. */
  readonly price: string | undefined
  readonly note: string | undefined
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

/** A face can be drawn before the game has a view. */
type FaceContext = Pick<Scene, 'table' | 'wording'> & { readonly doc: Pick<SeatDocument, 'view'> }

const ICONS_IN_A_LINE = 4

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
export function faceOf(context: FaceContext, card: Card): Face {
  const { doc, table, wording } = context
  const suit = suitOf(card)
  const given = { ...own(table.suits ?? {}, suit ?? ''), ...own(table.cards ?? {}, card.type) }
  const look = { ...(suit !== undefined && suitLook(table, suit)), ...given }
  const seat = doc.view?.players.findIndex(({ id }) => id === (card.ownerId ?? card.data)) ?? -1
  const isUsual = /^(standard|joker)$/.test(card.type) && /^([2-9TJQKA][cdhs]|[BR]J)$/.test(card.id)
  const ownerColor = seat < 0 ? undefined : (table.colors?.[seat] ?? COLORS[seat % COLORS.length])
  const art = filledIn(look.art, card)
  const cost = costOf(look, card)
  const name = wording.card(card)
  const rank = card.rank?.toString()
  const value = filledIn(look.value, card)
  // "Red 5" says no more than its rank and colour do, but "Guard" does.
  const isNamed =
    value !== undefined ||
    (rank !== undefined && !isUsual && look.shape !== 'tile' && !name.includes(rank))
  const sign = suit === undefined ? undefined : own(SIGNS, card.type)
  return {
    ...look,
    color: asColor(filledIn(look.color, card) ?? ownerColor) ?? colorFor(card.type),
    icon: filledIn(look.icon, card),
    art: art && artUrl(art),
    card,
    name,
    rules: wording.message('cardText', card.type, fieldsOf(card)) || undefined,
    note: wording.message('cardNote', card.type, fieldsOf(card)),
    mark: isNamed ? undefined : (rank ?? sign),
    value: isNamed ? (value ?? rank) : undefined,
    cost,
    goods: typeof cost === 'object' ? goodsSigns(context, cost) : undefined,
    price: typeof cost === 'object' ? wording.bundle(cost) : cost?.toString(),
    standard: isUsual && Object.keys(given).length === 0 ? card.id : undefined,
  }
}

/** What there is to read on a card, a sentence each. */
export function factsOf({ price, rules }: Face): string[] {
  return [price && t('Costs {cost}', { cost: price }), rules].flatMap((fact) => fact || [])
}

/** Goods are an icon each, in up to two lines. More are counted, and a kind without an icon is named. */
function goodsSigns({ table, wording }: FaceContext, goods: Bundle): string {
  const kinds = Object.entries(goods).map(([kind, count = 0]) => ({
    kind,
    count,
    icon: own(table.terms ?? {}, kind)?.icon,
  }))
  const total = totalOf(goods)
  const areIcons = total <= 2 * ICONS_IN_A_LINE && kinds.every(({ icon }) => icon)
  const signs = kinds.flatMap(({ kind, count, icon = '' }) => {
    if (areIcons) return Array.from({ length: count }, () => icon)
    return icon ? `${count}${icon}` : wording.bundle({ [kind]: count })
  })
  const inALine = areIcons ? ICONS_IN_A_LINE : 1
  const half = signs.length > inALine ? Math.ceil(signs.length / 2) : signs.length
  return [signs.slice(0, half), signs.slice(half)]
    .map((line) => line.join(areIcons ? '' : ' '))
    .join('\n')
    .trim()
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

/** A card's suit, or else the colour in its `data`. */
export function suitOf({ suit, data }: Card): string | undefined {
  return suit ?? (isRecord(data) && typeof data.color === 'string' ? data.color : undefined)
}
