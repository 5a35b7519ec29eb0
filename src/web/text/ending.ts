import type { SeatDocument } from '../../client/index.ts'
import type { GameResult } from '../../engine/state/game-state.ts'
import { wordingOf } from '../site/game-details.ts'
import { isDraw } from './is-draw.ts'
import { t } from './language.ts'
import { subjectOf } from './names.ts'
import { isolated, listed, title } from './phrases.ts'
import type { Wording } from './wording.ts'

/** How a game ended, in a few words. */
export function headline(doc: SeatDocument): string {
  if (!doc.view?.result) return t('The game has stopped')
  const { winners, team, sharedScore: score, outOf, reason } = doc.view.result
  if (score !== undefined) {
    return outOf === undefined
      ? t('Together: {score, number}', { score })
      : t('Together: {score, number} of {outOf, number}', { score, outOf })
  }
  if (team !== undefined) {
    const name = wordingOf(doc).value(team)
    const isYours = doc.you !== null && winners.includes(doc.you)
    return isYours ? t('Your side wins: {name}', { name }) : t('Winning side: {name}', { name })
  }
  const names = listed(
    winners.map((id, at) => (at > 0 && id === doc.you ? t('you') : subjectOf(doc, id))),
  )
  if (isDraw(doc)) {
    const isEveryone = winners.length === 0 || winners.length === doc.view.players.length
    return isEveryone ? t('It’s a draw') : t('{names} share a draw', { names })
  }
  if (winners.length === 0) {
    const isCutShort = reason === 'abandoned' || doc.room.endReason !== undefined
    // Only someone who plays alone can lose to nobody.
    if (isCutShort || doc.view.players.length > 1) return t('Ended with no winner')
    return doc.you === null ? t('Game over') : t('You lost')
  }
  if (winners.length > 1) return t('{names} share the win', { names })
  return winners[0] === doc.you ? t('You win!') : t('{name} wins', { name: names })
}

/** Whether the reader won, or those who play together did, where the headline does not say. */
export function verdict(doc: SeatDocument): string | undefined {
  if (!doc.view?.result) return undefined
  const { winners, sharedScore, reason } = doc.view.result
  const { you } = doc
  const hasWon = you !== null && winners.includes(you)
  if (sharedScore !== undefined && winners.length === 0)
    return reason === 'abandoned' ? undefined : t('No win this time')
  if (sharedScore !== undefined && you === null) return t('The players win')
  if (sharedScore !== undefined && hasWon) return winners[1] ? t('You all win!') : t('You win!')
  return you !== null && !hasWon && winners.length > 0 ? t('You lost') : undefined
}

/** Why a game ended, in its own words or else the page's. A resignation has a sentence of its own. */
export function describeReason(
  { reason, winners }: Pick<GameResult, 'reason' | 'winners'>,
  wording: Wording,
): string | undefined {
  if (reason === undefined) return undefined
  const said = wording.message('reason', reason)
  if (said !== undefined || reason === 'resignation') return said
  if (reason === 'abandoned') return t('The game was given up')
  if (reason !== 'elimination') return title(reason)
  return winners.length > 0 ? t('No opponent is left') : t('Nobody is left')
}

/** That a tie was broken, if the ranking puts someone who played to the end behind an equal score. */
export function describeTieBreak({ view }: SeatDocument): string | undefined {
  const { ranking: [[first] = [], second = []] = [], scores } = view?.result ?? {}
  if (!view || !scores || first === undefined) return undefined
  const out = [...(view.resigned ?? []), ...(view.eliminated ?? [])]
  const isLevel = second.some((id) => scores[id] === scores[first] && !out.includes(id))
  return isLevel ? t('Level on points, so the tie-break decided') : undefined
}

/** That the operator ended a game, and why. */
export function describeEnd(reason: string): string {
  return t('The site’s operator ended this game: {reason}', { reason: isolated(reason) })
}
