import {
  ask,
  type Card,
  chooseCard,
  chooseCards,
  createDeckPlugin,
  DrawPlugin,
  dealCards,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  handZoneId,
  nextPlayerWhere,
  ok,
  playersFrom,
  publicVariable,
  type Script,
  step,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

const ROLES = ['Treasurer', 'Poisoner', 'Corsair', 'Envoy', 'Physician'] as const
type Role = (typeof ROLES)[number]

/** What a player may do in their turn: the role that it claims, what it costs, and who may block it. */
interface Deed {
  readonly role?: Role
  readonly cost?: number
  readonly hasTarget?: true
  readonly blockers?: readonly Role[]
}

const DEEDS = {
  rent: {},
  loan: { blockers: ['Treasurer'] },
  tax: { role: 'Treasurer' },
  exchange: { role: 'Envoy' },
  steal: { role: 'Corsair', hasTarget: true, blockers: ['Corsair', 'Envoy'] },
  poison: { role: 'Poisoner', cost: 3, hasTarget: true, blockers: ['Physician'] },
  banish: { cost: 7, hasTarget: true },
} satisfies Record<string, Deed>
type DeedName = keyof typeof DEEDS
const DEED_NAMES: DeedName[] = ['rent', 'loan', 'tax', 'exchange', 'steal', 'poison', 'banish']
const MUST_BANISH_FROM = 10

const createCards = (): (Card<null> & { type: Role })[] =>
  ROLES.flatMap((type) =>
    [1, 2, 3].map((copy) => ({ id: `${type}-${copy}`, type, name: type, data: null })),
  )

const parts = declareGame({
  options: z.object({
    answerSeconds: z
      .int()
      .min(0)
      .max(600)
      .default(15)
      .describe('Seconds to challenge or block; 0 for no limit'),
  }),
  plugins: [TurnPlugin, createDeckPlugin(createCards), DrawPlugin],
  // Games that were dealt under 1.0 lack this, and their moves hold no answer to a challenge.
  variables: { mayDecline: publicVariable(true) },
  playerData: { coins: publicVariable(2) },
  emits: {
    DEED_DECLARED: fields<{ playerId: string; deed: DeedName; target?: string | undefined }>(),
    BLOCKED: fields<{ playerId: string; role: Role }>(),
    CHALLENGED: fields<{ playerId: string; claimant: string; role: Role; wasTrue: boolean }>(),
    ALLY_LOST: fields<{ playerId: string; role: Role }>(),
  },
})
type Court = TypesOf<typeof parts>

const coinsOf = (game: GameReader<Court>, id: string) => game.player(id).data.coins
const isIn = (game: GameReader<Court>, id: string) => game.hand(id).length > 0
const allyOf = (game: GameReader<Court>, id: string, role: Role) =>
  game.hand(id).find(({ type }) => type === role)
const rivalsOf = (game: GameReader<Court>, id: string) =>
  playersFrom(game, id).filter((other) => other !== id && isIn(game, other))

function* turn(actor: string, deed: DeedName, target?: string): Script<Court> {
  const { role, cost = 0 }: Deed = DEEDS[deed]
  // A claim that is exposed costs nothing more. One that is blocked has been paid for.
  if (!role || (yield* claimHolds(actor, role))) {
    yield* step((ctx) => ctx.pay(actor, 'coins', cost))
    if (!(yield* isBlocked(actor, deed, target))) yield* carryOut(actor, deed, target ?? actor)
  }
  yield* step((ctx) => ctx.beginTurn(nextPlayerWhere(ctx, actor, (id) => isIn(ctx, id))))
}

/** Anyone may challenge a claim. If the card is shown the challenger loses an ally, and otherwise the claimant. */
function* claimHolds(claimant: string, role: Role): Script<Court, boolean> {
  const challenge = yield* ask(yield* step((ctx) => rivalsOf(ctx, claimant)), {
    about: { claimant, role },
    answers: { CHALLENGE: {}, PASS: {} },
    until: 'first',
    otherwise: 'PASS',
    seconds: yield* answerSeconds(),
  })
  if (!challenge) return true
  const challenger = challenge.playerId
  const dispute = { challenger, claimant, role }
  const wasTrue =
    (yield* step((ctx) => (ctx.variables.mayDecline ? null : settle(ctx, dispute, true)))) ??
    (yield* answerChallenge(dispute))
  yield* loseAlly(wasTrue ? challenger : claimant)
  return wasTrue
}

type Dispute = { challenger: string; claimant: string; role: Role }

/** A bluffer is asked too, so that nobody can tell a bluff from a card that is kept hidden. */
function* answerChallenge(dispute: Dispute): Script<Court, boolean> {
  const { challenger, claimant, role } = dispute
  const answer = yield* ask(claimant, {
    about: { challenger, role },
    answers: {
      SHOW: {
        validate: ({ game }) =>
          allyOf(game, claimant, role) ? ok() : deny('you do not have that ally', 'NOT_HELD'),
      },
      DECLINE: {},
    },
  })
  return yield* step((ctx) => settle(ctx, dispute, answer?.type === 'SHOW'))
}

/** Returns whether the card was shown. It is then replaced from the deck. */
function settle(ctx: GameContext<Court>, dispute: Dispute, isWilling: boolean): boolean {
  const { challenger, claimant, role } = dispute
  const shown = isWilling && allyOf(ctx, claimant, role)
  ctx.announce('CHALLENGED', { playerId: challenger, claimant, role, wasTrue: !!shown })
  if (!shown) return false
  ctx.moveCard(shown.id, handZoneId(claimant), 'deck')
  ctx.shuffleZone('deck')
  ctx.moveTopCards('deck', handZoneId(claimant), 1)
  return true
}

/** The target may block or, where there is none, anyone. A block is a claim like any other. */
function* isBlocked(actor: string, deed: DeedName, target?: string): Script<Court, boolean> {
  const { blockers }: Deed = DEEDS[deed]
  if (!blockers) return false
  const rivals = yield* step((ctx) => rivalsOf(ctx, actor).filter((id) => id === (target ?? id)))
  const block = yield* ask(rivals, {
    about: { actor, deed },
    answers: { BLOCK: { candidates: () => blockers.map((role) => ({ role })) }, PASS: {} },
    until: 'first',
    otherwise: 'PASS',
    seconds: yield* answerSeconds(),
  })
  if (block?.type !== 'BLOCK') return false
  yield* step((ctx) => ctx.announce('BLOCKED', { playerId: block.playerId, ...block.payload }))
  return yield* claimHolds(block.playerId, block.payload.role)
}

function* carryOut(actor: string, deed: DeedName, target: string): Script<Court> {
  if (deed === 'rent') yield* step((ctx) => ctx.gain(actor, 'coins', 1))
  if (deed === 'loan') yield* step((ctx) => ctx.gain(actor, 'coins', 2))
  if (deed === 'tax') yield* step((ctx) => ctx.gain(actor, 'coins', 3))
  if (deed === 'poison' || deed === 'banish') yield* loseAlly(target)
  if (deed === 'steal') {
    const loot = yield* step((ctx) => Math.min(2, coinsOf(ctx, target)))
    yield* step((ctx) => ctx.pay(target, 'coins', loot))
    yield* step((ctx) => ctx.gain(actor, 'coins', loot))
  }
  if (deed === 'exchange') {
    const hand = handZoneId(actor)
    yield* step((ctx) => void ctx.moveTopCards('deck', hand, 2))
    yield* chooseCards(actor, { name: 'exchange', from: hand, to: 'deck', count: 2, secret: true })
    yield* step((ctx) => ctx.shuffleZone('deck'))
  }
}

/** A lost ally lies face up. Whoever has none left is out, and the last player in wins. */
function* loseAlly(playerId: string): Script<Court> {
  const lost = yield* chooseCard(playerId, {
    name: 'lose',
    from: handZoneId(playerId),
    to: 'discard',
  })
  yield* step((ctx) => {
    if (lost) ctx.announce('ALLY_LOST', { playerId, role: lost.type })
    knockOut(ctx)
    // The rest of the turn is not played, as it would be if the engine were left to end the game.
    const winners = ctx.playerIds.filter((id) => isIn(ctx, id))
    const lastOutFirst = [...(ctx.state.eliminated ?? [])].reverse()
    if (winners.length === 1)
      ctx.finish({ ranking: [winners, ...lastOutFirst], reason: 'elimination' })
  })
}

/** It looks at every seat, since a game that was dealt under 1.0 may have unmarked players who are out. */
function knockOut(ctx: GameContext<Court>): void {
  for (const id of ctx.playerIds) if (!isIn(ctx, id)) ctx.eliminate(id)
}

function* answerSeconds(): Script<Court, number | undefined> {
  return yield* step((ctx) => ctx.options.answerSeconds || undefined)
}

/** Each is an SVG path in a box of 100 by 100. */
const ICONS = {
  key: 'M27 26a23 23 0 1 0 46 0a23 23 0 1 0-46 0ZM40 26a10 10 0 1 0 20 0a10 10 0 1 0-20 0ZM44 49h12v17h18v10H56v8h22v11H44Z',
  flask:
    'M36 4h28v10h-5v22l28 46q5 14-9 14H22q-14 0-9-14l28-46V14h-5ZM35 76a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM52 60a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z',
  ship: 'M48 4v62H14Q40 40 48 4ZM54 14q28 20 28 52H54ZM6 72h88L78 94H22Z',
  letter: 'M6 22h88L50 56ZM6 30l44 34 44-34v50H6Z',
  cross: 'M37 10h26v27h27v26H63v27H37V63H10V37h27Z',
}

/** Court, a game of bluffs and challenges. */
export const game = defineGame({
  ...parts,
  id: 'court',
  name: 'Court',
  version: '1.1.0',
  summary: 'Claim any ally you like, and hope that nobody calls the bluff.',
  howToPlay: [
    'You have two secret allies. Lose both and you are out; the last player in wins.',
    'Anyone may collect rent (1 coin), take a loan (2), or pay 7 to banish an ally of a rival. With 10 coins you must banish.',
    'The Treasurer taxes (3 coins), the Corsair steals 2, the Poisoner poisons an ally for 3, and the Envoy exchanges with the deck.',
    'The Treasurer blocks a loan, the Corsair or the Envoy a theft, and the Physician a poisoning.',
    'You may claim an ally that you do not have, and anyone may challenge. Show it, and the challenger loses an ally. If you cannot or will not, you lose one.',
  ],
  seats: { min: 2, max: 6 },
  bots: { basic: learnedBot(policy) },
  scripts: { turn },
  onResign: knockOut,

  table: {
    areas: { deck: { zones: 'deck', as: 'pile' }, lost: { zones: 'discard', as: 'fan' } },
    cards: {
      Treasurer: { color: '#8a4fb5', path: ICONS.key },
      Poisoner: { color: '#30363f', path: ICONS.flask },
      Corsair: { color: '#2166cf', path: ICONS.ship },
      Envoy: { color: '#b06a10', path: ICONS.letter },
      Physician: { color: '#c8372f', path: ICONS.cross },
    },
    values: { coins: { icon: '●' } },
    hide: ['mayDecline'],
  },
  words: {
    en: {
      ask: {
        challenge: '{claimant} claims the {role}. Challenge?',
        block:
          '{actor} wants to {deed, select, loan {take a loan} steal {steal from you} other {poison your ally}}. Block?',
        show: '{challenger} challenges you. Show the {role}, or lose an ally',
        exchange: 'Return two allies to the deck',
        lose: 'Choose an ally to lose',
      },
      action: {
        DECLARE:
          '{deed, select, rent {Rent +1} loan {Loan +2} tax {Treasurer: tax +3} exchange {Envoy: exchange} steal {Corsair: steal from {target}} poison {Poisoner: poison {target} −3} other {Banish {target} −7}}',
        'DECLARE.deed': 'Choose what to do. You may bluff',
        'DECLARE.target': 'Choose a rival',
        CHALLENGE: 'Challenge',
        SHOW: 'Show it',
        DECLINE: 'Do not show it',
        BLOCK: 'Block as the {role}',
        PASS: 'Allow it',
      },
      event: {
        DEED_DECLARED:
          '{playerId, select, you {You} other {{playerId}}} {deed, select, rent {collected rent} loan {asked for a loan} tax {claimed the Treasurer, to tax} exchange {claimed the Envoy, to exchange} steal {claimed the Corsair, to steal from {target, select, you {you} other {{target}}}} poison {claimed the Poisoner, to poison {target, select, you {your ally} other {an ally of {target}}}} other {banished {target, select, you {your ally} other {an ally of {target}}}}}',
        BLOCKED: '{playerId, select, you {You} other {{playerId}}} claimed the {role}, to block',
        CHALLENGED:
          '{playerId, select, you {You} other {{playerId}}} challenged {claimant, select, you {you, and you} other {{claimant}, who}} {wasTrue, select, true {showed} other {did not show}} the {role}',
        ALLY_LOST: '{playerId, select, you {You} other {{playerId}}} lost the {role}',
      },
      card: {
        Treasurer: 'Treasurer',
        Poisoner: 'Poisoner',
        Corsair: 'Corsair',
        Envoy: 'Envoy',
        Physician: 'Physician',
      },
      cardText: {
        Treasurer: 'Tax 3 coins. Blocks a loan.',
        Poisoner: 'Pay 3 coins to poison an ally.',
        Corsair: 'Steal 2 coins. Blocks theft.',
        Envoy: 'Exchange allies. Blocks theft.',
        Physician: 'Blocks a poisoning of you.',
      },
      zone: { deck: 'Deck', discard: 'Lost allies', hand: 'Allies' },
      value: { coins: 'Coins' },
      term: {
        rent: 'Rent',
        loan: 'Loan',
        tax: 'Tax',
        exchange: 'Exchange',
        steal: 'Steal',
        poison: 'Poison',
        banish: 'Banish',
      },
      option: { answerSeconds: 'Seconds to challenge or block; 0 for no limit' },
      denial: {
        MUST_BANISH: 'With ten coins you must banish',
        TOO_POOR: 'You cannot afford that',
        NOT_HELD: 'You do not have that ally',
      },
      reason: { elimination: 'Only one player has allies left' },
    },
  },

  setup(ctx, version) {
    if (version === '1.0.0') ctx.setVariable('mayDecline', false)
    dealCards(ctx, 2)
    // Of two players, the one who starts has a coin less.
    if (ctx.playerIds.length === 2) ctx.pay(ctx.playerIds[0] ?? '', 'coins', 1)
  },

  // The clock never gives up a true claim.
  onTimeout: ({ legal }) => legal.find(({ type }) => type === 'SHOW'),

  actions: {
    DECLARE: {
      candidates(game: GameReader<Court>, playerId: string): { deed: DeedName; target?: string }[] {
        const rivals = rivalsOf(game, playerId)
        return DEED_NAMES.flatMap((deed) =>
          'hasTarget' in DEEDS[deed] ? rivals.map((target) => ({ deed, target })) : { deed },
        )
      },
      validate({ game, action: { playerId, payload } }) {
        const { cost = 0 }: Deed = DEEDS[payload.deed]
        const coins = coinsOf(game, playerId)
        if (coins >= MUST_BANISH_FROM && payload.deed !== 'banish')
          return deny('you must banish', 'MUST_BANISH')
        return coins < cost ? deny(`that costs ${cost} coins`, 'TOO_POOR') : ok()
      },
      handle(ctx, { playerId, payload }) {
        ctx.announce('DEED_DECLARED', { playerId, ...payload })
        ctx.run(turn, playerId, payload.deed, payload.target)
      },
    },
  },
})
