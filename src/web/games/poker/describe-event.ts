import type { Card } from '../../../engine/index.ts'
import { cardName } from '../../table/parts/playing-card.tsx'
import { subjectOf } from '../../text/names.ts'
import { capitalize, listed } from '../../text/phrases.ts'
import { formatChips } from './chips.tsx'
import type { PokerEvent } from './game.ts'
import type { Doc } from './reading.ts'

const named = (cards: readonly Card[]) => listed(cards.map(({ id }) => cardName(id).toLowerCase()))
const wagered = (chips: number, allIn: boolean) => formatChips(chips) + (allIn ? ', all-in' : '')

/** An event of hold'em as a line of the log. */
export function describeEvent(doc: Doc, { type, payload }: PokerEvent): string | null | undefined {
  const who = 'playerId' in payload ? subjectOf(doc, payload.playerId) : ''
  switch (type) {
    case 'HAND_STARTED':
      return `Hand ${payload.handNumber}, with blinds of ${formatChips(payload.smallBlind)}/${formatChips(payload.bigBlind)}`
    case 'CARDS_DEALT':
      return null
    case 'ANTE_POSTED':
      return `${who} paid an ante of ${formatChips(payload.amount)}`
    case 'BLIND_POSTED':
      return `${who} posted a blind of ${formatChips(payload.amount)}`
    case 'FOLDED':
      return `${who} folded`
    case 'CHECKED':
      return `${who} checked`
    case 'CALLED':
      return `${who} called ${wagered(payload.amount, payload.allIn)}`
    case 'BET':
      return `${who} bet ${wagered(payload.to, payload.allIn)}`
    case 'RAISED':
      return `${who} raised to ${wagered(payload.to, payload.allIn)}`
    case 'BET_RETURNED':
      return `${who} took back ${formatChips(payload.amount)} that nobody called`
    case 'BOARD_DEALT':
      return `${capitalize(payload.street)}: ${named(payload.cards)}`
    case 'HAND_SHOWN':
      return `${who} showed ${named(payload.cards)}: ${payload.name.toLowerCase()}`
    case 'HAND_MUCKED':
      return `${who} mucked`
    case 'POT_WON':
      return `${who} won ${formatChips(payload.amount)}${payload.pot ? ` from side pot ${payload.pot}` : ''}`
    case 'PLAYER_BUSTED':
      return `${who} ran out of chips`
    default:
      return undefined
  }
}
