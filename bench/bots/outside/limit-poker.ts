// The toy pokers of the research papers. They are small enough to be solved, so a bot's faults can be counted.
import {
  declareGame,
  defineGame,
  deny,
  endTurn,
  type GameContext,
  type GameReader,
  nextPlayer,
  ok,
  publicVariable,
  TurnPlugin,
  type TypesOf,
} from 'decklet'

const parts = declareGame({
  plugins: [TurnPlugin],
  variables: { raises: publicVariable(0), hasChecked: publicVariable(false) },
  playerData: { stake: publicVariable(1) },
})
type Poker = TypesOf<typeof parts>

interface Limits {
  /** How many cards there are of each of the three ranks. */
  readonly copies: number
  /** The size of a bet in each round. A card is turned up between two rounds. */
  readonly bets: readonly number[]
  readonly mostRaises: number
}

const stakeOf = (game: GameReader<Poker>, playerId: string) => game.player(playerId).data.stake

function pay(ctx: GameContext<Poker>, loser: string): void {
  const [winner, stake] = [nextPlayer(ctx, loser), stakeOf(ctx, loser)]
  ctx.finish({ winners: [winner], scores: { [winner]: stake, [loser]: -stake } })
}

function showDown(ctx: GameContext<Poker>): void {
  const [first = '', second = ''] = ctx.playerIds
  const strength = (playerId: string) => {
    const rank = ctx.topCard(`hand:${playerId}`)?.rank ?? 0
    return rank === ctx.topCard('board')?.rank ? Infinity : rank
  }
  if (strength(first) === strength(second))
    ctx.finish({ winners: [], scores: { [first]: 0, [second]: 0 } })
  else pay(ctx, strength(first) < strength(second) ? first : second)
}

/** Heads-up poker with an ante of 1, and one card each. */
function limitPoker(id: string, { copies, bets, mostRaises }: Limits) {
  const roundOf = (game: GameReader<Poker>) => game.cardsIn('board').length
  return defineGame({
    ...parts,
    id,
    name: id,
    version: '1.0.0',
    seats: { min: 2, max: 2 },
    setup(ctx) {
      ctx.addZone({ id: 'deck', visibility: 'secret' })
      ctx.addZone({ id: 'board', visibility: 'public' })
      for (let card = 0; card < 3 * copies; card++)
        ctx.makeCard({ type: 'card', rank: 1 + (card % 3) }, 'deck')
      ctx.shuffleZone('deck')
      for (const ownerId of ctx.playerIds) {
        ctx.addZone({ id: `hand:${ownerId}`, ownerId, visibility: 'owner' })
        ctx.moveTopCards('deck', `hand:${ownerId}`, 1)
      }
    },
    actions: {
      FOLD: {
        validate: ({ game }) => (game.variables.raises > 0 ? ok() : deny('nobody has bet')),
        handle: (ctx, { playerId }) => pay(ctx, playerId),
      },
      CALL: {
        handle(ctx, { playerId }) {
          const { raises, hasChecked } = ctx.variables
          const isRoundOver = raises > 0 || hasChecked
          ctx.setPlayerData(playerId, 'stake', stakeOf(ctx, nextPlayer(ctx, playerId)))
          ctx.setVariable('hasChecked', !isRoundOver)
          if (!isRoundOver) return endTurn(ctx)
          if (roundOf(ctx) === bets.length - 1) return showDown(ctx)
          ctx.moveTopCards('deck', 'board', 1)
          ctx.setVariable('raises', 0)
          ctx.beginTurn(ctx.playerIds[0] ?? '')
        },
      },
      RAISE: {
        validate: ({ game }) =>
          game.variables.raises < mostRaises ? ok() : deny('the betting is capped'),
        handle(ctx, { playerId }) {
          const toCall = stakeOf(ctx, nextPlayer(ctx, playerId))
          ctx.setPlayerData(playerId, 'stake', toCall + (bets[roundOf(ctx)] ?? 0))
          ctx.setVariable('raises', ctx.variables.raises + 1)
          endTurn(ctx)
        },
      },
    },
  })
}

export const kuhn = limitPoker('kuhn', { copies: 1, bets: [1], mostRaises: 1 })
export const leduc = limitPoker('leduc', { copies: 2, bets: [2, 4], mostRaises: 2 })
