// A move that announced nothing, told from the reader's own views before and after it.
import type { SeatDocument } from '../../client/index.ts'
import type { Card } from '../../engine/state/card.ts'
import { isRecord, jsonEqual, own } from '../../engine/utils/json.ts'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import { t } from './language.ts'
import { isolatedName } from './names.ts'
import { enumerated } from './phrases.ts'

type View = NonNullable<SeatDocument['view']>

/** Cards that came into a zone. Only those that the reader could see are in `cards`. */
interface Transfer {
  readonly from: string | undefined
  readonly to: string
  readonly count: number
  readonly cards: readonly Card[]
}

/** More cards or values than this are not listed. */
const MOST_NAMED = 3

/** What one move did, or nothing if the reader saw it do nothing. */
export function describeChange(before: SeatDocument, after: SeatDocument): string | undefined {
  if (!before.view || !after.view) return undefined
  // Somebody came or went, which is no move of whoever was awaited.
  const { away = [], resigned = [], players } = before.view
  const isSameCompany =
    jsonEqual([away, resigned], [after.view.away ?? [], after.view.resigned ?? []]) &&
    players.length === after.view.players.length
  if (!isSameCompany) return undefined
  const mover = moverOf(before.view, after.view)
  const transfer = mainTransfer(before.view, after.view, mover)
  const subject = { who: mover === after.you ? 'you' : 'other', name: isolatedName(after, mover) }
  if (mover !== undefined && isTurnEnded(before.view, after.view, after, mover))
    return t('{who, select, you {You ended your} other {{name} ended their}} turn', subject)
  if (transfer) return describeTransfer(after, transfer, mover, subject)
  const values = enumerated(
    changedValues(before.view, after.view, after, before.view.question ? undefined : mover),
  )
  // An answer that does nothing yet would only push what it answers out of sight.
  if (mover === undefined || before.view.question) return values || undefined
  const move = t('{who, select, you {You} other {{name}}} made a move', subject)
  return values ? t('{move}: {details}', { move, details: values }) : move
}

/** No document says who moved, but one who alone was awaited, or alone is awaited no longer, has. */
function moverOf(before: View, after: View): string | undefined {
  const done = before.waitingFor.filter((id) => !after.waitingFor.includes(id))
  if (done.length === 1) return done[0]
  const [only, other] = before.waitingFor
  if (other !== undefined) return undefined
  // Somebody else may have moved out of turn, so what changed must not be theirs.
  const isOthersChanged =
    Object.entries(after.zones).some(
      ([id, { ownerId = only, count }]) => ownerId !== only && count !== before.zones[id]?.count,
    ) || after.players.some((each, at) => each.id !== only && !jsonEqual(each, before.players[at]))
  const isSame = (['zones', 'variables', 'players', 'turn', 'phase'] as const).every((part) =>
    jsonEqual(before[part], after[part]),
  )
  return isOthersChanged || isSame ? undefined : only
}

/** In a game with a button for it, a turn's end says more than the cards that the mover tidied away. */
function isTurnEnded(before: View, after: View, doc: SeatDocument, mover: string): boolean {
  return (
    detailsOf(doc.room.game)?.words.action?.END_TURN !== undefined &&
    before.currentPlayerId === mover &&
    after.currentPlayerId !== mover &&
    !before.question &&
    Object.entries(after.zones).every(
      ([id, { ownerId, count }]) => ownerId === mover || count === before.zones[id]?.count,
    )
  )
}

/** Of all the cards that moved, those that say most: from the mover's own zones, or else seen ones. */
function mainTransfer(before: View, after: View, mover: string | undefined): Transfer | undefined {
  const wasIn = new Map(
    Object.entries(before.zones).flatMap(([id, { cards }]) => cards.map((card) => [card.id, id])),
  )
  const gain = (id: string) => (after.zones[id]?.count ?? 0) - (before.zones[id]?.count ?? 0)
  const isMovers = (id = '') => mover !== undefined && before.zones[id]?.ownerId === mover
  const shrunk = Object.keys(before.zones).filter((id) => gain(id) < 0)
  const source = shrunk.length === 1 ? shrunk[0] : undefined
  const transfers = Object.entries(after.zones).flatMap(([to, zone]): Transfer[] => {
    const wasOpen = before.zones[to]?.count === before.zones[to]?.cards.length
    // A card that was turned up where it lay has not moved.
    const cards = zone.cards.filter(({ id }) => (wasIn.has(id) ? wasIn.get(id) !== to : wasOpen))
    const count = Math.max(cards.length, gain(to))
    const origins = new Set(cards.map(({ id }) => wasIn.get(id) ?? source))
    const from = origins.size === 1 ? [...origins][0] : source
    const isHands = origins.size <= 1 && from === undefined && shrunk.includes(`hand:${mover}`)
    const isOthers = mover !== undefined && (zone.ownerId ?? mover) !== mover
    if (count <= 0 || (isOthers && !isMovers(from))) return []
    return [{ from: isHands && to !== `hand:${mover}` ? `hand:${mover}` : from, to, count, cards }]
  })
  if (mover === undefined) return transfers.length === 1 ? transfers[0] : undefined
  return (
    transfers.find(({ from }) => isMovers(from)) ??
    transfers.find(({ cards }) => cards.some(({ ownerId }) => ownerId === mover)) ??
    transfers.find(({ cards }) => cards.length > 0) ??
    transfers[0]
  )
}

function describeTransfer(
  doc: SeatDocument,
  { from, to, count, cards }: Transfer,
  mover: string | undefined,
  subject: { who: string; name: string },
): string | undefined {
  const wording = wordingOf(doc)
  const things =
    cards.length === count && count <= MOST_NAMED
      ? wording.value(cards)
      : t('{count, plural, one {# card} other {# cards}}', { count })
  const ownerOf = (id = '') => doc.view?.zones[id]?.ownerId
  const place = (id: string) => {
    const ownerId = ownerOf(id)
    // A square such as e4 is written as it is.
    const zone = /^[a-z]*-?\d/.test(id) ? id : wording.zone(id)
    return ownerId === undefined || ownerId === mover
      ? zone
      : t('{zone} ({name})', { zone, name: wording.value(ownerId) })
  }
  const given = { ...subject, things, from: from && place(from), to: place(to) }
  if (mover === undefined) return from && t('{things}: {from} → {to}', given)
  if (to === `hand:${mover}`)
    return t('{who, select, you {You} other {{name}}} took {things}', given)
  if (from === `hand:${mover}` && ownerOf(to) === mover)
    return t('{who, select, you {You} other {{name}}} put down {things}', given)
  if (from === `hand:${mover}` && /^(trick|play|played|table|discard)$/.test(to))
    return t('{who, select, you {You} other {{name}}} played {things}', given)
  return from === undefined
    ? t('{who, select, you {You} other {{name}}} put {things} on {to}', given)
    : t('{who, select, you {You} other {{name}}} moved {things} from {from} to {to}', given)
}

/** The plain values that changed, with their owner's name unless that is the mover: "Coins 2 → 5". */
function changedValues(
  before: View,
  after: View,
  doc: SeatDocument,
  mover: string | undefined,
): string[] {
  const wording = wordingOf(doc)
  const hidden = ['direction', ...(detailsOf(doc.room.game)?.table.hide ?? [])]
  const changes = (old: unknown, now: unknown, ownerId?: string) =>
    Object.entries(isRecord(now) ? now : {}).flatMap(([name, value]) => {
      const was = isRecord(old) ? own(old, name) : undefined
      const isPlain = typeof value === 'number' || (typeof value === 'string' && value !== '')
      if (!isPlain || value === was || hidden.includes(name)) return []
      const from = typeof was === 'number' ? `${wording.value(was)} → ` : ''
      const zone = wording.label(name)
      const label =
        ownerId === undefined || ownerId === mover
          ? zone
          : t('{zone} ({name})', { zone, name: wording.value(ownerId) })
      return `${label} ${from}${wording.value(value, name)}`
    })
  return [
    ...after.players.flatMap(({ id, data }, at) => changes(before.players[at]?.data, data, id)),
    ...changes(before.variables, after.variables),
  ].slice(0, MOST_NAMED)
}
