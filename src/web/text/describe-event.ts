import type { RoomEvent, SeatDocument } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import type { TableModule } from '../site/game-page.ts'
import { describeFields, describeValue } from './describe.ts'
import { describeEnd } from './ending.ts'
import { t } from './language.ts'
import { subjectOf, withIsolatedNames } from './names.ts'
import { title, words } from './phrases.ts'
import { describeResignation } from './resigning.ts'
import type { Wording } from './wording.ts'

const PAST_TENSES = new Map(
  Object.entries({ drawn: 'drew', chosen: 'chose', taken: 'took', made: 'made' }),
)
const PAST_TENSE = /(ed|won|lost|caught)$/
/** What is done to a player rather than by one. */
const PASSIVE = /^(skipped|eliminated|penali[sz]ed)$/
/** Nouns that the details say better: "played Red 5", not "played card". */
const IMPLIED = /^(cards?|color|goods)$/

/** An event in a table's own words, or else the game's, or else the page's. There is none for one that is left out. */
export function eventText(
  table: Pick<TableModule, 'describeEvent'> | undefined,
  doc: SeatDocument,
  event: RoomEvent,
  wording: Wording,
): string | undefined {
  try {
    const own = doc.view ? table?.describeEvent?.({ ...doc, view: doc.view }, event) : undefined
    if (own !== undefined) return own ?? undefined
    return wording.message('event', event.type, event.payload) ?? describeEvent(doc, event)
  } catch {
    // A replay file's events can have any shape, and one line must not stop the page.
    return title(event.type)
  }
}

/** An event as a sentence, or nothing for one that the table already shows. A game's own events are read as English. */
export function describeEvent(doc: SeatDocument, { type, payload }: RoomEvent): string | undefined {
  if (type === 'GAME_STARTED') return undefined
  const { playerId, ...rest } = payload
  const { count, cards } = rest
  if (type === 'GAME_FINISHED') return t('Game over')
  // A game may have an event of its own by this name.
  if (type === 'GAME_ENDED' && doc.room.endReason !== undefined)
    return describeEnd(doc.room.endReason)
  if (type === 'DECK_REFILLED') return t('The discards were shuffled into the deck')
  if (type === 'DIRECTION_REVERSED') return t('Play changed direction')
  if (type === 'CARDS_DEALT' && typeof count === 'number') {
    return t('Dealt {count, plural, one {# card} other {# cards}} each', { count })
  }
  const details = describeFields(withIsolatedNames(doc), rest)
  const withDetails = (text: string) => (details ? `${text}: ${details}` : text)
  if (typeof playerId !== 'string') return withDetails(title(type))

  const isYou = playerId === doc.you
  const who = subjectOf(doc, playerId)
  const subject = { who: isYou ? 'you' : 'other', name: who }
  if (type === 'TIMED_OUT') {
    if (payload.hasDefault) return isYou ? describeClockAnswer(doc, payload.answer) : undefined
    return t(
      '{who, select, you {You ran out of time, so the clock moved for you} other {{name} ran out of time, so the clock moved for them}}',
      subject,
    )
  }
  if (type === 'MOVE_UNDONE')
    return t('{who, select, you {You} other {{name}}} took a move back', subject)
  if (type === 'PLAYER_RESIGNED') return describeResignation(doc, playerId, rest.reason)
  if (type === 'PLAYER_JOINED')
    return rest.tookOver
      ? t('{who, select, you {You} other {{name}}} took over a seat', subject)
      : t('{who, select, you {You} other {{name}}} joined the game', subject)
  if (type === 'PLAYER_ELIMINATED')
    return withDetails(t('{who, select, you {You are} other {{name} is}} out', subject))
  if (type === 'CARDS_DRAWN' && typeof count === 'number') {
    const drawn =
      cards && count
        ? describeValue(doc, cards)
        : t('{count, plural, one {# card} other {# cards}}', { count })
    return t('{who, select, you {You} other {{name}}} drew {drawn}', { ...subject, drawn })
  }
  if (type === 'TURN_STARTED')
    return withDetails(
      t('{who, select, you {You started your} other {{name} started their}} turn', subject),
    )
  if (type === 'TURN_ENDED')
    return withDetails(
      t('{who, select, you {You ended your} other {{name} ended their}} turn', subject),
    )
  // Events are mostly named NOUN_VERBED, which turns round into "Ann verbed noun".
  const nouns = words(type).split(' ')
  const last = nouns.pop() ?? ''
  if (PASSIVE.test(last)) return withDetails(`${who} ${isYou ? 'were' : 'was'} ${last}`)
  const verb = PAST_TENSES.get(last) ?? (PAST_TENSE.test(last) ? last : undefined)
  if (!verb) return `${who}: ${[words(type), details].filter(Boolean).join(', ')}`
  const noun = nouns.filter((word) => word !== 'player' && word !== 'turn').join(' ')
  if (IMPLIED.test(noun) && details) return `${who} ${verb} ${details}`
  return withDetails(`${who} ${verb} ${noun}`.trim())
}

/** That a question timed out for the reader, and the answer that it got if its type says all of it. */
export function describeClockAnswer(doc: SeatDocument, type: unknown): string {
  if (typeof type !== 'string') return t('Time ran out, so the clock answered for you')
  const answer =
    wordingOf(doc).message('action', type) || (type === 'PASS' ? t('Pass') : title(type))
  return t('Time ran out, so the clock answered “{answer}” for you', { answer })
}
