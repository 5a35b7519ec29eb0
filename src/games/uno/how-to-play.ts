import type { UnoOptions } from './state.ts'

/** UNO's rules under these options, in a few lines. */
export function howToPlay({ targetScore, challenge, stacking, sevenZero }: UnoOptions): string[] {
  const drawFour = challenge
    ? 'A Wild Draw Four may be played at any time, but the next player may challenge it. If you held the current colour, you draw the cards instead. If not, they draw two more.'
    : 'A Wild Draw Four needs a hand without the current colour.'
  return [
    'Play a card that matches the top one by colour, number or symbol, or play a wild card.',
    'Or draw one card. You may then play that card, or pass.',
    `Skip, Reverse and Draw Two hit the next player. ${drawFour}`,
    stacking &&
      'You may answer a Draw Two with a Draw Two, or a Wild Draw Four with a Wild Draw Four. The sum moves on to the next player.',
    sevenZero &&
      'A 7 swaps your hand with that of a player you choose. A 0 passes every hand on in the direction of play.',
    'Call UNO as you go down to one card. If you forget and someone catches you, you draw two.',
    targetScore > 0
      ? `The first with no cards wins the round, and scores the cards that the others hold. The first to ${targetScore.toLocaleString('en')} points wins the match.`
      : 'The first with no cards wins, and scores the cards that the others hold.',
  ].filter((line) => line !== false)
}
