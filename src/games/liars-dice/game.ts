import {
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  type GameTypes,
  nextPlayerWhere,
  ok,
  privateVariable,
  publicVariable,
  type RandomProvider,
  TurnPlugin,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

const FACES = [1, 2, 3, 4, 5, 6]
const SHOW_SECONDS = 4

type Bid = { count: number; face: number }

interface Dice extends GameTypes {
  options: { onesWild: boolean }
  variables: { bid: Bid | null }
  playerData: { diceLeft: number }
}
type Table = GameReader<Dice>

const diceLeft = (game: Table, playerId: string) => game.player(playerId).data.diceLeft
const diceInPlay = (game: Table) => game.playerIds.reduce((sum, id) => sum + diceLeft(game, id), 0)

/** It looks at every seat, since a game that was dealt under 1.0 may have unmarked players who are out. */
function knockOut(ctx: GameContext<Dice>): void {
  for (const id of ctx.playerIds) if (diceLeft(ctx, id) === 0) ctx.eliminate(id)
}

const roll = (random: RandomProvider, length: number) =>
  Array.from({ length }, () => random.pick(FACES)).sort()

/** For each face that may be bid, the fewest dice that raise the bid. */
function leastBids(game: Table): Bid[] {
  const { bid } = game.variables
  return FACES.filter((face) => face > 1 || !game.options.onesWild)
    .map((face) => ({ count: bid ? bid.count + (face > bid.face ? 0 : 1) : 1, face }))
    .filter(({ count }) => count <= diceInPlay(game))
}

const BID_IN_WORDS =
  '{count, plural, one {one {face, select, 1 {one} 2 {two} 3 {three} 4 {four} 5 {five} other {six}}} other {{count} {face, select, 1 {ones} 2 {twos} 3 {threes} 4 {fours} 5 {fives} other {sixes}}}}'

/** Liar's Dice. */
export const game = defineGame({
  id: 'liars-dice',
  name: "Liar's Dice",
  version: '1.1.0',
  summary: 'Bid on dice you cannot see, and call the bluff.',
  howToPlay: [
    'Everyone rolls in secret. A bid claims that the whole table has at least so many of a face.',
    'Raise the count, or the face at the same count, or challenge the last bid.',
    'A challenge shows the dice. Whoever was wrong loses one, and opens the next round.',
    'The last player with dice wins.',
  ],
  seats: { min: 2, max: 6 },
  bots: { basic: learnedBot(policy) },
  options: z.object({
    dice: z.int().min(1).max(5).default(5).describe('Dice for each player'),
    onesWild: z.boolean().default(true).describe('Ones count as any face, and cannot be bid'),
  }),
  plugins: [TurnPlugin],
  variables: {
    bid: publicVariable<Bid | null>(null),
    bidder: publicVariable(''),
    loser: publicVariable(''),
  },
  playerData: { dice: privateVariable<number[]>([]), diceLeft: publicVariable(0) },
  phases: ['bidding', 'showdown'],
  emits: {
    BID_MADE: fields<Bid & { playerId: string }>(),
    BID_CHALLENGED: fields<{ playerId: string; found: number }>(),
    DIE_LOST: fields<{ playerId: string }>(),
  },

  table: {
    areas: { bid: { show: ['bid'] }, players: { show: ['bidder', 'loser'] } },
    counted: { values: 'bid.face', phase: 'showdown', wild: { onesWild: 1 } },
    player: { show: ['dice', 'diceLeft'] },
    values: { bid: { as: 'dice' }, dice: { as: 'dice' }, diceLeft: { as: 'pips', icon: '■' } },
  },
  words: {
    en: {
      phase: {
        bidding:
          '{bid, select, null {Bid on all the dice, hidden ones too} other {Bid higher, or call it a lie}}{onesWild, select, true {. Ones are wild} other {}}',
        showdown: 'The dice are shown',
      },
      action: { BID: `Bid ${BID_IN_WORDS}`, CHALLENGE: 'Liar!' },
      event: {
        BID_MADE: `{playerId, select, you {You} other {{playerId}}} bid ${BID_IN_WORDS}`,
        BID_CHALLENGED:
          '{playerId, select, you {You} other {{playerId}}} called it a lie: {found, plural, =0 {no die fits} one {# die fits} other {# dice fit}} the bid',
        DIE_LOST: '{playerId, select, you {You} other {{playerId}}} lost a die',
      },
      value: {
        bid: 'Among all the dice, at least',
        bidder: 'Bid by',
        loser: 'Die lost by',
        dice: 'Dice',
        diceLeft: 'Dice left',
        count: 'How many',
        face: 'Face',
      },
      option: {
        dice: 'Dice for each player',
        onesWild: 'Ones count as any face, and cannot be bid',
      },
      denial: { NO_BID: 'Nobody has bid yet' },
      reason: { elimination: 'Only one player has dice left' },
    },
  },

  setup(ctx) {
    for (const id of ctx.playerIds) ctx.setPlayerData(id, 'diceLeft', ctx.options.dice)
    ctx.dispatch({ type: 'ROLL' })
  },

  onResign: knockOut,

  // A bot's guess at the dice. Those that it can see stay as they are.
  sample: ({ state, random }) => ({
    playerData: Object.fromEntries(
      state.players.map(({ id, data }) => [id, { dice: roll(random, data.diceLeft) }]),
    ),
  }),

  internalActions: {
    ROLL: {
      handle(ctx) {
        for (const id of ctx.playerIds) {
          ctx.setPlayerData(id, 'dice', roll(ctx.random, diceLeft(ctx, id)), 'owner')
        }
        const opener = ctx.variables.loser || ctx.random.pick(ctx.playerIds)
        const isIn = (id: string) => diceLeft(ctx, id) > 0
        ctx.setVariable('bid', null)
        ctx.setVariable('bidder', '')
        ctx.setVariable('loser', '')
        const first = isIn(opener) ? opener : nextPlayerWhere(ctx, opener, isIn)
        ctx.beginTurn(first, { phase: 'bidding' })
      },
    },
  },

  actions: {
    BID: {
      candidates: leastBids,
      vary: (game, _, { count }) => ({
        range: { field: 'count', min: count, max: diceInPlay(game) },
      }),
      handle(ctx, { playerId, payload }) {
        ctx.setVariable('bid', payload)
        ctx.setVariable('bidder', playerId)
        ctx.announce('BID_MADE', { playerId, ...payload })
        ctx.beginTurn(nextPlayerWhere(ctx, playerId, (id) => diceLeft(ctx, id) > 0))
      },
    },
    CHALLENGE: {
      validate: ({ game }) => (game.variables.bid ? ok() : deny('nobody has bid', 'NO_BID')),
      handle(ctx, { playerId }) {
        const { bid, bidder } = ctx.variables
        const counts = (die: number) => die === bid?.face || (die === 1 && ctx.options.onesWild)
        let found = 0
        for (const id of ctx.playerIds) {
          const { dice } = ctx.player(id).data
          ctx.setPlayerData(id, 'dice', dice, 'public')
          found += dice.filter(counts).length
        }
        const loser = bid && found >= bid.count ? playerId : bidder
        ctx.setVariable('loser', loser)
        ctx.setPlayerData(loser, 'diceLeft', diceLeft(ctx, loser) - 1)
        ctx.announce('BID_CHALLENGED', { playerId, found })
        ctx.announce('DIE_LOST', { playerId: loser })
        knockOut(ctx)

        const winners = ctx.playerIds.filter((id) => diceLeft(ctx, id) > 0)
        const ranking = [winners, ...[...(ctx.state.eliminated ?? [])].reverse()]
        if (winners.length === 1) return ctx.finish({ ranking, reason: 'elimination' })
        ctx.beginTurn([], { phase: 'showdown', seconds: SHOW_SECONDS, onTimeout: 'ROLL' })
      },
    },
  },
})
