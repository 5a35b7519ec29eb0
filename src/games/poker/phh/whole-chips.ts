import { type PhhHand, withErrorPrefix } from './parse.ts'

/** The engine counts whole chips, so a hand with any fraction in it is played in hundredths. */
export function inWholeChips(hand: PhhHand): { hand: PhhHand; chipsPerUnit: number } {
  const { antes, blinds_or_straddles, min_bet, starting_stacks, steps } = hand
  const raises = steps.flatMap(({ action }) => (action.kind === 'raise' ? [action.to] : []))
  const amounts = [antes, blinds_or_straddles, min_bet, starting_stacks, raises].flat()
  if (amounts.filter(Number.isFinite).every(Number.isInteger)) return { hand, chipsPerUnit: 1 }
  return {
    chipsPerUnit: 100,
    hand: {
      ...hand,
      antes: antes.map(hundredths),
      blinds_or_straddles: blinds_or_straddles.map(hundredths),
      min_bet: hundredths(min_bet),
      starting_stacks: starting_stacks.map(hundredths),
      steps: steps.map(({ action, label }) => {
        if (action.kind !== 'raise') return { action, label }
        return {
          action: { ...action, to: withErrorPrefix(label, () => hundredths(action.to)) },
          label,
        }
      }),
    },
  }
}

function hundredths(amount: number): number {
  const chips = Math.round(amount * 100)
  if (chips / 100 !== amount) throw new Error(`the amount ${amount} has more than two decimals`)
  return chips
}
