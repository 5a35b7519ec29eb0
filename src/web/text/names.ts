import type { SeatDocument, SeatInfo } from '../../client/index.ts'
import { t } from './language.ts'
import { isolated } from './phrases.ts'

const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu

/** What naming a player needs of a document, whatever its game. */
type Seating = Pick<SeatDocument, 'you'> & { readonly room: { readonly seats: readonly Named[] } }
type Named = Pick<SeatInfo, 'playerId' | 'name'>

/** The name of whoever sits in a seat. The id may come from an event, and so be anything. */
export function nameOf({ room }: Seating, playerId: unknown): string {
  const seat = distinctSeats(room.seats).find((each) => each.playerId === playerId)
  return seat?.name ?? String(playerId)
}

/** What the page calls the bot that a room calls "Bot 2". */
export function botName(number: string): string {
  return t('Bot {number}', { number })
}

/** A document whose bots are named in the page's language, and whose seats with like names bear their numbers: "Guest #2". */
export function withDistinctNames(doc: SeatDocument): SeatDocument {
  const seats = distinctSeats(doc.room.seats.map(withBotName))
  const isSame = seats.every((seat, index) => seat === doc.room.seats[index])
  return isSame ? doc : { ...doc, room: { ...doc.room, seats } }
}

function withBotName(seat: SeatInfo): SeatInfo {
  const number = seat.bot ? /^Bot (\d+)$/.exec(seat.name)?.[1] : undefined
  const name = number ? botName(number) : seat.name
  return name === seat.name ? seat : { ...seat, name }
}

function distinctSeats<Seat extends Named>(seats: readonly Seat[]): readonly Seat[] {
  const shared = sharedNames(seats)
  if (!shared.includes(true)) return seats
  const numbered = seats.map((seat) => ({
    ...seat,
    name: `${seat.name} #${seat.playerId.replace(/^p(?=\d+$)/, '')}`,
  }))
  const some = numbered.map((seat, index) => (shared[index] ? seat : (seats[index] ?? seat)))
  // Someone may have typed "Guest #2".
  return sharedNames(some).includes(true) ? numbered : some
}

/** For each seat, whether another's name looks the same. */
function sharedNames(seats: readonly Named[]): boolean[] {
  const looks = seats.map(({ name }) => name.normalize('NFKC').replace(INVISIBLE, '').toLowerCase())
  return looks.map((look) => looks.indexOf(look) !== looks.lastIndexOf(look))
}

/** A player's name, isolated so that right-to-left text cannot reorder a sentence. */
export function isolatedName(doc: Seating, playerId: unknown): string {
  return isolated(nameOf(doc, playerId))
}

/** A document whose seats bear isolated names, for a sentence that may name anyone. */
export function withIsolatedNames(doc: SeatDocument): SeatDocument {
  const seats = doc.room.seats.map((seat) => ({ ...seat, name: isolatedName(doc, seat.playerId) }))
  return { ...doc, room: { ...doc.room, seats } }
}

/** A player as the subject of a sentence: "You", or their name. */
export function subjectOf(doc: Seating, playerId: unknown): string {
  return playerId === doc.you ? t('You') : isolatedName(doc, playerId)
}
