import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import { describeFields, describeValue } from './describe.ts'
import { describeEnd } from './ending.ts'
import { subjectOf, withIsolatedNames } from './names.ts'
import { counted, title, words } from './phrases.ts'
import { describeResignation } from './resigning.ts'

const PAST_TENSES = new Map(
  Object.entries({ drawn: 'drew', chosen: 'chose', taken: 'took', made: 'made' }),
)
const PAST_TENSE = /(ed|won|lost|caught)$/
/** What is done to a player rather than by one. */
const PASSIVE = /^(skipped|eliminated|penali[sz]ed)$/
/** Nouns that the details say better: "played Red 5", not "played card". */
const IMPLIED = /^(cards?|color)$/

/** An event as a sentence, or nothing for one that the table already shows. */
export function describeEvent(doc: SeatDocument, { type, payload }: RoomEvent): string | undefined {
  if (type === 'GAME_STARTED') return undefined
  const { playerId, ...rest } = payload
  const { count, cards } = rest
  if (type === 'GAME_FINISHED') return 'Game over'
  // A game may have an event of its own by this name.
  if (type === 'GAME_ENDED' && doc.room.endReason !== undefined)
    return describeEnd(doc.room.endReason)
  if (type === 'DECK_REFILLED') return 'The discards were shuffled into the deck'
  if (type === 'DIRECTION_REVERSED') return 'Play changed direction'
  if (type === 'CARDS_DEALT' && typeof count === 'number') {
    return `Dealt ${counted(count, 'card')} each`
  }
  const details = describeFields(withIsolatedNames(doc), rest)
  const withDetails = (text: string) => (details ? `${text}: ${details}` : text)
  if (typeof playerId !== 'string') return withDetails(title(type))

  const isYou = playerId === doc.you
  const who = subjectOf(doc, playerId)
  if (type === 'TIMED_OUT') {
    if (payload.hasDefault) return undefined
    return `${who} ran out of time, so the clock moved for ${isYou ? 'you' : 'them'}`
  }
  if (type === 'MOVE_UNDONE') return `${who} took a move back`
  if (type === 'PLAYER_RESIGNED') return describeResignation(doc, playerId, rest.reason)
  if (type === 'CARDS_DRAWN' && typeof count === 'number') {
    return `${who} drew ${cards && count ? describeValue(doc, cards) : counted(count, 'card')}`
  }
  // Events are mostly named NOUN_VERBED, which turns round into "Ann verbed noun".
  const nouns = words(type).split(' ')
  const last = nouns.pop() ?? ''
  if (type === 'TURN_STARTED' || type === 'TURN_ENDED') {
    return withDetails(`${who} ${last} ${isYou ? 'your' : 'their'} turn`)
  }
  if (PASSIVE.test(last)) return withDetails(`${who} ${isYou ? 'were' : 'was'} ${last}`)
  const verb = PAST_TENSES.get(last) ?? (PAST_TENSE.test(last) ? last : undefined)
  if (!verb) return `${who}: ${[words(type), details].filter(Boolean).join(', ')}`
  const noun = nouns.filter((word) => word !== 'player' && word !== 'turn').join(' ')
  if (IMPLIED.test(noun) && details) return `${who} ${verb} ${details}`
  return withDetails(`${who} ${verb} ${noun}`.trim())
}
