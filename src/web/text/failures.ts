import { DeckletError } from '../../client/index.ts'
import { capitalize, words } from './phrases.ts'

const UNREACHABLE = 'The server did not answer. Check your connection, and try again.'

/** The failures whose own messages are written for programmers. */
const BY_CODE: Partial<Record<DeckletError['code'], string>> = {
  UNAVAILABLE: UNREACHABLE,
  RATE_LIMITED: 'That was too much at once. Wait a moment, and try again.',
  BAD_TOKEN: 'The room does not know this seat.',
  ROOM_NOT_FOUND: 'That room has expired, or never existed.',
  UNKNOWN_GAME: 'This site does not have that game.',
  TOO_LARGE: 'That is too long to send.',
}

/** What a player calls the fields of a request. */
const FIELDS: Readonly<Record<string, string>> = {
  name: 'your name',
  text: 'your message',
  turnSeconds: 'the time for each turn',
  timeBank: 'the time bank',
}

/** What to tell a person about a failure. */
export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (!(error instanceof DeckletError)) {
    const isFailedImport = /dynamically imported|module script|preload CSS/.test(error.message)
    return isFailedImport ? UNREACHABLE : error.message
  }
  const { code, message } = error
  return BY_CODE[code] ?? capitalize(code === 'BAD_REQUEST' ? withoutFields(message) : message)
}

/** Why the site would not show a room to someone without a seat, if that is what a failure means. */
export function whyNoWatching(error: unknown): string | undefined {
  const code = error instanceof DeckletError ? error.code : undefined
  if (code === 'UNAUTHENTICATED') return 'You need to sign in to watch this game.'
  return code === 'FORBIDDEN' ? 'This site does not let you watch this game.' : undefined
}

/** "options: bigBlind: must be at least smallBlind" gives "big blind must be at least small blind". */
function withoutFields(message: string): string {
  return message
    .replace(/^options: /, '')
    .replace(/(^|; )(\w+)[\w.[\]]*: /g, (_, start, field) => `${start}${FIELDS[field] ?? field} `)
    .replace(/\b[a-z]+[A-Z]\w*/g, words)
    .replace(/Too (?:small|big): expected \w+ to (be|have) ([<>])=/g, (_, verb, sign) => {
      return `must ${verb} at ${sign === '<' ? 'most' : 'least'} `
    })
    .replace(/Invalid (input|option)[^;]*/g, 'cannot be that')
}
