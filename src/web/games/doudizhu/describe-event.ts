import { categoryName } from '../../../games/doudizhu/category.ts'
import { subjectOf } from '../../text/names.ts'
import { listed } from '../../text/phrases.ts'
import type { Doc } from './cards.ts'
import type { DoudizhuEvent } from './game.ts'

const SPOKEN: Readonly<Record<string, string>> = { T: '10', B: 'black joker', R: 'red joker' }

/** An event of Dou Dizhu as a line of the log. */
export function describeEvent(
  doc: Doc,
  { type, payload }: DoudizhuEvent,
): string | null | undefined {
  const who = 'playerId' in payload ? subjectOf(doc, payload.playerId) : ''
  const cards = 'cards' in payload ? (payload.cards ?? []) : []
  const ranks = cards.map(({ id }) => SPOKEN[id.charAt(0)] ?? id.charAt(0))
  switch (type) {
    case 'PLAYER_BID':
      return `${who} bid ${payload.points}`
    case 'PLAYER_PASSED':
      return `${who} passed`
    case 'ALL_PASSED':
      return 'Nobody bid, so the cards are dealt again'
    case 'BIDDING_WON':
      return `${who} became the landlord for ${payload.points}, and took ${listed(ranks)}`
    case 'TRICK_WON':
      return `${who} won the trick`
    case 'CARDS_PLAYED': {
      const name = categoryName(payload.category).toLowerCase()
      return `${who} played ${ranks.join(', ')} (${name})`
    }
    case 'HAND_WON': {
      const gains = Object.entries(payload.points).map(
        ([id, gain]) => `${subjectOf(doc, id)} ${gain > 0 ? '+' : ''}${gain}`,
      )
      const spring = payload.spring === 'spring' ? ' with a spring' : ' with an anti-spring'
      return `The ${payload.side} won${payload.spring ? spring : ''}: ${gains.join(', ')}`
    }
    default:
      return undefined
  }
}
