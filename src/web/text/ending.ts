import type { SeatDocument } from '../../client/index.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { wordingOf } from '../site/game-details.ts'
import { t } from './language.ts'
import { subjectOf } from './names.ts'
import { isolated, listed } from './phrases.ts'

/**
 * Whether a game of several ended with no winner, or with only winners. A win that some share is a
 * team's, unless the game lets its players vote for a draw. A game that the operator ended is no draw.
 */
export function isDraw({ room, view }: SeatDocument): boolean {
  if (!view?.result || view.players.length < 2 || room.endReason !== undefined) return false
  const { players, result, resigned = [] } = view
  if (result.sharedScore !== undefined) return false
  if (result.winners.length === 0) return players.length - resigned.length > 1
  const hasVotes = players.some(({ data }) => isRecord(data) && 'wantsDraw' in data)
  return result.winners.length === players.length || (result.winners.length > 1 && hasVotes)
}

/** How a game ended, in a few words. */
export function headline(doc: SeatDocument): string {
  if (!doc.view?.result) return t('The game has stopped')
  const { winners, team, sharedScore: score, outOf } = doc.view.result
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
  if (winners.length === 0 && doc.room.endReason !== undefined) return t('Ended with no winner')
  if (winners.length === 0) return doc.you === null ? t('Game over') : t('You lost')
  if (winners.length > 1) return t('{names} share the win', { names })
  return winners[0] === doc.you ? t('You win!') : t('{name} wins', { name: names })
}

/** That the operator ended a game, and why. */
export function describeEnd(reason: string): string {
  return t('The site’s operator ended this game: {reason}', { reason: isolated(reason) })
}
