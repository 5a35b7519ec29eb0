import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import type { Card, CardPosition } from '../../engine/state/card.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { wordingOf } from '../site/game-details.ts'
import { language, t } from './language.ts'
import { isolatedName, nameOf } from './names.ts'
import { capitalize, isolated, listed, title, words } from './phrases.ts'
import { resignedBadge } from './resigning.ts'
import { withoutAlias } from './without-alias.ts'
import { isCard } from './wording.ts'

/** What is unusual about a seat: nothing, for a person who is here. */
export function describePresence(seat: SeatInfo, room?: SeatDocument['room']): string | undefined {
  const { bot, standIn, away, connected } = seat
  if (bot) return t('bot')
  if (seat.resigned || seat.removed) return resignedBadge(seat)
  if (standIn) return room?.paused ? t('away') : t('away, bot playing')
  if (away) return t('away')
  return connected ? undefined : t('offline')
}

/** The card with this id, if the seat can see it. */
function findCard(doc: SeatDocument, cardId: unknown): Card | undefined {
  for (const { cards } of Object.values(doc.view?.zones ?? {})) {
    const card = cards.find(({ id }) => id === cardId)
    if (card) return card
  }
  return undefined
}

/** Whether a value points at a card by its place in a zone. */
export function isCardPosition(value: unknown): value is CardPosition {
  return isRecord(value) && typeof value.zoneId === 'string' && typeof value.index === 'number'
}

/** What to call a card: "Red 5". */
function cardName({ name, type, rank, suit, data }: Card): string {
  const color = isRecord(data) && typeof data.color === 'string' ? data.color : suit
  const parts = [color, rank ?? words(type)].filter((part) => part !== undefined)
  return name ?? capitalize(parts.join(' '))
}

/** What to call a zone: "Deck", "Your hand", "Ann's hand". */
function zoneName(doc: SeatDocument, zoneId: string): string {
  const ownerId = doc.view?.zones[zoneId]?.ownerId
  if (ownerId === undefined) return title(zoneId)
  const kind = words(zoneId.replace(`:${ownerId}`, ''))
  return ownerId === doc.you ? `Your ${kind}` : `${nameOf(doc, ownerId)}’s ${kind}`
}

/** Any JSON value in words, with the names of players and cards in place of their ids. */
export function describeValue(doc: SeatDocument, value: unknown, field = ''): string {
  if (typeof value === 'string' && wordingOf(doc).isTyped(field)) return isolated(value)
  if (value === null || value === undefined) return 'none'
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (Array.isArray(value))
    return listed(value.map((item) => describeValue(doc, item, field))) || 'none'
  if (wordingOf(doc).isBundle(value)) return wordingOf(doc).bundle(value)
  if (isCardPosition(value)) return `${zoneName(doc, value.zoneId)}, card ${value.index + 1}`
  const card = isCard(value) ? value : findCard(doc, value)
  if (card) return cardName(card)
  if (value === doc.you) return 'you'
  return isRecord(value)
    ? describeFields(doc, value, field)
    : nameOf(doc, withoutAlias(String(value)))
}

/** An object's fields in words. A flag that is set is just its name, and one that is not is left out. */
export function describeFields(
  doc: SeatDocument,
  fields: Record<string, unknown>,
  within = '',
): string {
  const wording = wordingOf(doc)
  return Object.entries(fields)
    .filter(([, value]) => value !== false && value !== null && value !== undefined)
    .map(([key, value]) => {
      const seat = doc.room.seats.find(({ playerId }) => playerId === key)
      const label = wording.isTyped(`${within}.*`)
        ? isolated(key)
        : ((key === doc.you ? 'you' : seat?.name) ??
          words(withoutAlias(key)).replace(/( player)? ids?$/, ''))
      if (value === true) return label
      const text = describeValue(doc, value, wording.fieldOf(key, within))
      return /^(cards?|color|target|choice)$/.test(label) ||
        (label === 'goods' && wording.isBundle(value))
        ? text
        : `${label} ${text}`
    })
    .join(', ')
}

/** Whose move it is. */
export function describeTurn(doc: SeatDocument): string {
  const awaited = doc.view?.waitingFor ?? []
  if (doc.room.status !== 'playing') return t('Game over')
  if (doc.you !== null && awaited.includes(doc.you)) return t('Your turn')
  if (awaited.length === 0) {
    // A pause that leads to a `NEXT_HAND` or the like is named for what is coming.
    const ending = doc.view?.clock?.onTimeout
    if (language() !== 'en') return t('One moment…')
    return capitalize(
      ending?.startsWith('NEXT_') ? `${words(ending)}…` : words(doc.view?.phase ?? ''),
    )
  }
  if (doc.view?.anyOne && awaited.length > 1) return describeAnyOne(doc, awaited)
  return t('Waiting for {names}', { names: listed(awaited.map((id) => isolatedName(doc, id))) })
}

/** Several players, of whom one will move for all. */
function describeAnyOne(doc: SeatDocument, awaited: readonly string[]): string {
  const [team] =
    Object.entries(doc.view?.teams ?? {}).find(([, members]) =>
      awaited.every((id) => members.includes(id)),
    ) ?? []
  if (team === undefined) return t('Waiting for one of {count} players', { count: awaited.length })
  return t('Team {team} is thinking', { team: wordingOf(doc).label(team) })
}
