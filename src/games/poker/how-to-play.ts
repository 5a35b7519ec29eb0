import type { PokerOptions } from './state.ts'

const written = (count: number) => count.toLocaleString('en')
const handsOf = (count: number) => (count === 1 ? 'hand' : `${written(count)} hands`)

/** Hold'em's rules under these options, in a few lines. */
export function howToPlay(options: PokerOptions): string[] {
  const { startingStack, smallBlind, bigBlind, ante, hands, doubleBlindsEvery } = options
  const stakes = [
    `Everyone starts with ${written(startingStack)} chips.`,
    `The blinds are ${written(smallBlind)} and ${written(bigBlind)}.`,
    ante > 0 && `Everyone pays an ante of ${written(ante)} before each hand.`,
    doubleBlindsEvery > 0 && `These forced bets double after every ${handsOf(doubleBlindsEvery)}.`,
  ]
  return [
    'You get two cards. Five more are shared: three, then one, then one, with a round of betting before and after.',
    'Check, call, raise or fold. You may bet all your chips at any time.',
    'The best five of your seven cards win the pot, or the last player who has not folded does.',
    'From high to low: straight flush, four of a kind, full house, flush, straight, three of a kind, two pair, pair, high card.',
    stakes.filter(Boolean).join(' '),
    hands > 0
      ? `The most chips after ${hands === 1 ? 'one hand' : handsOf(hands)} win.`
      : 'Play goes on until one player has all the chips.',
  ]
}
