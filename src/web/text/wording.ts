// A game's own words, with a plain default for each that it leaves out.
import type { GameDetails, SeatDocument } from '../../client/index.ts'
import type { Words } from '../../engine/rules/words.ts'
import { type Bundle, entriesOf, totalOf } from '../../engine/state/bundle.ts'
import type { Card } from '../../engine/state/card.ts'
import { isRecord, own } from '../../engine/utils/json.ts'
import { isSpaceOf } from '../table/board/places.ts'
import { hasTrading, isBundleIn } from './bundles.ts'
import { borderName } from './directions.ts'
import { type Arguments, format, selectorOf } from './format.ts'
import { language, t } from './language.ts'
import { isolatedName } from './names.ts'
import { capitalize, isolated, listed, title, words } from './phrases.ts'
import { tradeMessage } from './trade-words.ts'
import { type TextDetails, textFieldsIn } from './typed-text.ts'
import { withoutAlias } from './without-alias.ts'

type Part = Exclude<keyof Words, 'name' | 'summary' | 'howToPlay'>
type WordingDetails = Pick<GameDetails, 'words'> &
  Partial<Pick<GameDetails, 'boards'>> &
  TextDetails

/** Turns a game's ids and values into text for one viewer, with the game's `words` where it has them. */
export class Wording {
  readonly #words: Words
  readonly #boards: GameDetails['boards']
  readonly #doc: SeatDocument
  readonly #textFields: ReadonlySet<string>

  constructor(details: WordingDetails | undefined, doc: SeatDocument) {
    this.#words = details?.words ?? {}
    this.#boards = details?.boards ?? {}
    this.#doc = doc
    this.#textFields = textFieldsIn(details, doc)
  }

  /** One of the game's messages, filled in with these fields. There is nothing if it has none, or that is malformed. */
  message(part: Part, name: string, fields: unknown = {}): string | undefined {
    const message = own<string | undefined>(this.#words[part] ?? {}, name)
    try {
      if (message !== undefined) return format(message, language(), this.#argumentsOf(fields))
      return hasTrading(this.#doc)
        ? tradeMessage(part, name, () => this.#argumentsOf(fields))
        : undefined
    } catch (error) {
      reportError(error)
      return undefined
    }
  }

  /** A card's name. */
  card(card: Card): string {
    const { id, data, ...face } = card
    const named = this.message('card', card.type, {
      ...(isRecord(data) && data),
      ...face,
      type: undefined,
    })
    if (named !== undefined) return named
    if (card.name !== undefined) return this.isTyped('name') ? card.name : this.text(card.name)
    const color = isRecord(data) ? data.color : undefined
    const parts = [color ?? card.suit, card.rank ?? card.type].filter((part) => part !== undefined)
    const isTyped = (part: unknown) => part === card.rank && this.isTyped('rank')
    return parts.map((part) => (isTyped(part) ? part : this.#said(part, title))).join(' ')
  }

  /** A zone's name, without its owner's. */
  zone(zoneId: string): string {
    const [kind = zoneId, ...rest] = zoneId.split(':')
    const own = rest.filter((part) => !this.#isPlayer(part)).join(':')
    const named = this.message('zone', zoneId) ?? this.message('zone', kind, { name: own })
    return named ?? (own ? this.#said(own, title) : title(kind))
  }

  /** The label of a variable, or of a key of the players' data. */
  label(name: string): string {
    return this.message('value', name) ?? title(name)
  }

  /** A sentence that the rules wrote, in the reader's language if the game has it. */
  text(english: string): string {
    return own<string | undefined>(this.#words.text ?? {}, english) ?? english
  }

  /** Whether the field or value of this name holds what players typed. */
  isTyped(field: string): boolean {
    return this.#textFields.has(field)
  }

  /** Whether a value counts things by kind, or by space. */
  isBundle(value: unknown): value is Bundle {
    const entries = isRecord(value) ? Object.entries(value) : []
    const isBySpace = entries.every(([key, count]) => Number.isInteger(count) && this.#isSpace(key))
    return (entries.length > 0 && isBySpace) || isBundleIn(this.#doc, value)
  }

  /** The name that an object's entry goes by. A player's, a numbered or a typed one takes the object's. */
  fieldOf(key: string, within: string): string {
    return this.#isPlayer(key) || /^\d+$/.test(key) || this.isTyped(`${within}.*`) ? within : key
  }

  /** A key of the object in the field `within`, as a label. */
  key(key: string, within: string): string {
    if (this.isTyped(`${within}.*`)) return isolated(key)
    if (key === this.#doc.you) return t('You')
    return this.#said(key, title).replace(/ ids?$/, '')
  }

  /** A kind of goods, as it is called after a count. */
  kind(kind: string, count: number): string {
    const name = this.message('term', kind, { count }) ?? this.#said(kind, words)
    // The capital of a label is not that of a name.
    const isLabel = language().startsWith('en') && /^[a-z]/.test(kind) && name === title(kind)
    return isLabel ? words(kind) : name
  }

  /** A bundle, such as "2 wood and 1 ore" or "2 in Paris". */
  bundle(bundle: Bundle): string {
    const parts = entriesOf(bundle).map(([kind, count]) =>
      this.#isSpace(kind)
        ? t('{count} in {space}', { count, space: this.#said(kind, title) })
        : t('{count} {kind}', { count, kind: this.kind(kind, count) }),
    )
    return listed(parts) || t('nothing')
  }

  /** Any value, as a person would say it. With the name of its `field`, typed text stays as it is. */
  value(value: unknown, field = ''): string {
    if (Array.isArray(value)) {
      const others = value.filter((item) => !this.#isReader(item, field))
      if (others.length === 0) return value.length > 0 ? t('You') : ''
      const you = others.length < value.length ? [t('you')] : []
      return listed([...this.#counted(others, field), ...you])
    }
    if (this.#isReader(value, field)) return t('You')
    if (isCard(value)) return this.card(value)
    if (this.isBundle(value)) return this.bundle(value)
    if (isRecord(value))
      return Object.entries(value)
        .map(([key, each]) => this.value(each, this.fieldOf(key, field)))
        .filter(Boolean)
        .join(' ')
    if (typeof value === 'string' && this.isTyped(field)) return value && isolated(value)
    // Rules may copy text to a place that nobody has named, so in such a game no value is respelled.
    return this.#said(value, this.#textFields.size > 0 ? String : title)
  }

  /** Things that repeat are counted. Only cards and goods are gathered, since elsewhere order may matter. */
  #counted(items: readonly unknown[], field: string): string[] {
    const runs: { text: string; kind: string | undefined; count: number }[] = []
    for (const item of items) {
      const text = this.value(item, field)
      const kind = isCard(item) ? item.type : this.#idIn(item, field)
      const isThing =
        kind !== undefined &&
        (kind !== item || isBundleIn(this.#doc, { [kind]: 1 }) || own(this.#words.card ?? {}, kind))
      const run = runs.slice(isThing ? 0 : -1).find((each) => each.text === text)
      // A card that is called by its rank would make a sum of it: 2 × 3.
      if (run && kind !== undefined && !/^(\d+|[A-Z])$/.test(text)) run.count++
      else runs.push({ text, kind, count: 1 })
    }
    if (runs.length === items.length) return runs.map(({ text }) => text)
    return runs.map(({ text, kind = '', count }) => {
      const name = this.kind(kind, count)
      const isGoods = /^[a-z]/.test(kind) && text === this.value(kind)
      if (isGoods) return t('{count} {kind}', { count, kind: name })
      return count > 1 ? `${count} × ${text}` : text
    })
  }

  /** The id of a kind of thing, if the item is one. */
  #idIn(item: unknown, field: string): string | undefined {
    const isId = typeof item === 'string' && !this.isTyped(field) && !this.#isPlayer(item)
    return isId && /^\p{L}./u.test(item) ? withoutAlias(item) : undefined
  }

  /** A number, or what an id stands for. `spell` writes an id that the game has no word for. */
  #said(value: unknown, spell: (id: string) => string): string {
    if (typeof value !== 'string')
      return typeof value === 'number' ? value.toLocaleString(language()) : ''
    if (this.#isPlayer(value)) return isolatedName(this.#doc, value)
    const onBoard = this.#isSpace(value) ? this.message('zone', value) : undefined
    const isTeam = own(this.#doc.view?.teams ?? {}, value) !== undefined
    const named =
      onBoard ??
      this.message('term', value) ??
      this.message('card', value) ??
      (isTeam ? this.message('value', value) : undefined)
    if (named !== undefined) return named
    const zones = this.#doc.view?.zones ?? {}
    const card = Object.values(zones)
      .flatMap(({ cards }) => cards)
      .find(({ id }) => id === value)
    if (card) return this.card(card)
    // One of several identical cards, which has gone out of sight.
    const family = withoutAlias(value)
    if (family !== value) return this.#said(family, title)
    const border = own(zones, value) && borderName(value)
    if (border) return border
    if (value.includes(':') && own(zones, value)) return this.zone(value)
    // A square such as e4 is written as it is.
    return /^[a-z]+(?:[A-Z_-]\w*)?$|^[A-Z_]+$/.test(value) ? spell(value) : value
  }

  #isReader(value: unknown, field: string): boolean {
    return value !== null && value === this.#doc.you && !this.isTyped(field)
  }

  /** The spaces of a track are numbers, which may as well be the faces of a die. */
  #isSpace(id: string): boolean {
    return !/^\d+$/.test(id) && isSpaceOf(this.#boards, id)
  }

  #isPlayer(value: string): boolean {
    return this.#doc.room.seats.some(({ playerId }) => playerId === value)
  }

  /** A list is also given as its length, and a bundle as its total, under its name and `Count`, for a plural. An object's numbers are given as in `movePile`. */
  #argumentsOf(fields: unknown): Arguments {
    const given: Record<string, Arguments[string]> = {}
    for (const [name, value] of Object.entries(isRecord(fields) ? fields : {})) {
      if (value === undefined) continue
      const isReader = this.#isReader(
        Array.isArray(value) && value.length === 1 ? value[0] : value,
        name,
      )
      // Only the message knows the grammar that "you" needs, so it has to `select` that.
      if (isReader) given[name] = isolatedName(this.#doc, this.#doc.you)
      else given[name] = typeof value === 'number' ? value : this.value(value, name)
      given[selectorOf(name)] = isReader ? 'you' : isCard(value) ? value.type : String(value)
      if (Array.isArray(value)) given[`${name}Count`] = value.length
      else if (this.isBundle(value)) given[`${name}Count`] = totalOf(value)
      else if (isRecord(value) && !isCard(value))
        for (const [key, each] of Object.entries(value))
          if (typeof each === 'number') given[name + capitalize(key)] ??= each
    }
    return given
  }
}

/** Whether a value inside an event or a variable is a whole card. */
export function isCard(value: unknown): value is Card {
  return isRecord(value) && typeof value.id === 'string' && 'type' in value && 'data' in value
}
