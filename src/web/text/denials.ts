import type { Denial } from '../../client/index.ts'
import { own } from '../../engine/utils/json.ts'
import { language, t } from './language.ts'
import type { Wording } from './wording.ts'

const notNow = () => t('That move is not possible now.')

/** The denials that any room can give. */
const BY_CODE: Readonly<Record<string, () => string>> = {
  MUTED: () => t('You have been muted in this room.'),
  NOT_STARTED: () => t('The game has not started.'),
  NOT_YOUR_TURN: () => t('It is not your turn.'),
  WRONG_PHASE: notNow,
  QUESTION_OPEN: notNow,
  UNKNOWN_ACTION: notNow,
  BAD_PAYLOAD: notNow,
  NOT_LISTED: notNow,
  ELIMINATED: () => t('You are out of the game.'),
  CANNOT_UNDO: () => t('That move cannot be taken back.'),
  GAME_FINISHED: () => t('The game is over.'),
  RESIGNED: () => t('You have resigned.'),
  STALE: () => t('That move was chosen for another turn.'),
  GAME_OVER: () => t('The game is over.'),
  GAME_ERROR: () => t('The game failed on that. Nothing changed.'),
  TOO_MANY_MOVES: () => t('You have made too many moves in this turn. Make one that ends it.'),
  CHAT_FULL: () => t('You have sent as many messages as this room allows.'),
  UNKNOWN_TEAM: () => t('Your team cannot talk in private.'),
}

/** Why a move or a line of chat was refused, in the game's words, or else the site's, or else as it came. */
export function describeDenial(
  { code = '', reason, args }: Partial<Pick<Denial, 'code' | 'args'>> & Pick<Denial, 'reason'>,
  wording: Wording,
): string {
  // In English the room's own reason says more.
  const translated = language() === 'en' ? undefined : own(BY_CODE, code)?.()
  return wording.message('denial', code, args) ?? translated ?? wording.text(reason)
}

/** A denial in words, if it is the game's own. Those that any room gives teach a player nothing. */
export function describeRule(
  denial: Pick<Denial, 'code' | 'reason' | 'args'>,
  wording: Wording,
): string | undefined {
  return own(BY_CODE, denial.code)
    ? wording.message('denial', denial.code, denial.args)
    : describeDenial(denial, wording)
}
