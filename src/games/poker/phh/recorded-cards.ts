import { createStandardCards, type StandardCard } from '../../../index.ts'
import { type PhhHand, withErrorPrefix } from './parse.ts'
import type { RecordedCard } from './parse-action.ts'

/** All that a record tells of the cards, whether at the deal or at the showdown. */
export interface RecordedCards {
  /** By player, the hole cards that are known: two at most. */
  readonly holes: ReadonlyMap<string, readonly string[]>
  readonly board: readonly RecordedCard[]
}

/** Gathers a hand's cards. It throws at an action that contradicts an earlier one. */
export function recordedCards({ playerIds, steps }: PhhHand): RecordedCards {
  const holes = new Map(playerIds.map((id): [string, string[]] => [id, []]))
  const board: RecordedCard[] = []
  const dealt = new Map<string, number>()
  for (const { action, label } of steps) {
    if (!('cards' in action)) continue
    withErrorPrefix(label, () => {
      const named = action.cards.filter((card) => card !== null)
      if (action.kind === 'board') {
        if (board.length + action.cards.length > 5) throw new Error('the board has only five cards')
        board.push(...action.cards)
      } else if (action.cards.length > 2) throw new Error('a player holds two cards')
      else if (action.kind === 'hole') {
        const count = (dealt.get(action.playerId) ?? 0) + action.cards.length
        if (count > 2) throw new Error(`${action.playerId} has cards already`)
        dealt.set(action.playerId, count)
        holes.get(action.playerId)?.push(...named)
      } else {
        const known = holes.get(action.playerId) ?? []
        const hole = [...known.filter((card) => !named.includes(card)), ...named]
        if (hole.length > 2) throw new Error(`${action.playerId} was dealt ${known.join('')}`)
        holes.set(action.playerId, hole)
      }
      const all = [...holes.values(), board].flat()
      const twice = named.find((card) => all.indexOf(card) !== all.lastIndexOf(card))
      if (twice) throw new Error(`${twice} is dealt twice`)
    })
  }
  return { holes, board }
}

/** A deck, bottom first, that deals the recorded cards. Spare ones stand in for the unknown. */
export function stackDeck({ holes, board }: RecordedCards): StandardCard[] {
  const pairs = [...holes.values()].flatMap((hole) => [hole[0] ?? null, hole[1] ?? null])
  const order = [...pairs, ...board]
  const cards = createStandardCards()
  const spare = cards.filter(({ id }) => !order.includes(id))
  const dealt = order.flatMap(
    (cardId) => cards.find(({ id }) => id === cardId) ?? spare.pop() ?? [],
  )
  return [...spare, ...dealt.reverse()]
}
