import type { RoomEventOf } from '../../../client/index.ts'
import { wordingOf } from '../../../web/site/game-details.ts'
import { translatedHand } from './hand-names.ts'
import type { Doc, Game } from './position.ts'

/** The rules name a shown hand in English, which `words` cannot translate. */
export function describeEvent(doc: Doc, { type, payload }: RoomEventOf<Game>): string | undefined {
  if (type !== 'HAND_SHOWN') return undefined
  return wordingOf(doc).message('event', type, { ...payload, name: translatedHand(payload.name) })
}
