import {
  ask,
  type Card,
  cardFromHand,
  chooseCard,
  chooseCards,
  chooseOne,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GamePlugin,
  type GameReader,
  type GameTypes,
  nextPlayer,
  ok,
  playersFrom,
  publicVariable,
  type Script,
  step,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import * as z from 'zod'

const TREASURY = ['Penny', 'Florin', 'Ducat', 'Croft', 'Manor', 'County', 'Blight'] as const
const GUILDS = [
  'Sieve',
  'Pyre',
  'Rampart',
  'Crossing',
  'Scribe',
  'Levy',
  'Mason',
  'Decree',
  'Fair',
  'Plague',
] as const
const NAMES = [...TREASURY, ...GUILDS]
type Name = (typeof NAMES)[number]

/** What is printed on a card. What more an action card does is in `play`. */
interface Face {
  readonly cost: number
  readonly money?: number
  readonly points?: number
  readonly plus?: { cards?: number; actions?: number; buys?: number; coins?: number }
}

const FACES: Record<Name, Face> = {
  Penny: { cost: 0, money: 1 },
  Florin: { cost: 3, money: 2 },
  Ducat: { cost: 6, money: 3 },
  Croft: { cost: 2, points: 1 },
  Manor: { cost: 5, points: 3 },
  County: { cost: 8, points: 6 },
  Blight: { cost: 0, points: -1 },
  Sieve: { cost: 2, plus: { actions: 1 } },
  Pyre: { cost: 2 },
  Rampart: { cost: 2, plus: { cards: 2 } },
  Crossing: { cost: 3, plus: { cards: 1, actions: 2 } },
  Scribe: { cost: 4, plus: { cards: 3 } },
  Levy: { cost: 4, plus: { coins: 2 } },
  Mason: { cost: 4 },
  Decree: { cost: 4 },
  Fair: { cost: 5, plus: { cards: 1, actions: 1, buys: 1, coins: 1 } },
  Plague: { cost: 5, plus: { cards: 2 } },
}

/** How many of a card there are, those that the players start with included. */
function copiesOf(name: Name, players: number): number {
  const land = players === 2 ? 8 : 12
  const copies: Partial<Record<Name, number>> = {
    Penny: 60,
    Florin: 40,
    Ducat: 30,
    Croft: land + 3 * players,
    Manor: land,
    County: land,
    Blight: 10 * (players - 1),
  }
  return copies[name] ?? 10
}

const supply: GamePlugin<GameTypes & { card: Card<null> & { type: Name } }> = {
  id: 'supply',
  name: 'The supply',
  version: '1.0.0',
  setup(ctx) {
    ctx.addZone({ id: 'trash', visibility: 'public' })
    for (const type of NAMES) {
      const length = copiesOf(type, ctx.playerIds.length)
      ctx.addZone({ id: `pile:${type}`, visibility: 'public' })
      ctx.addCards(
        Array.from({ length }, (_, n) => ({ id: `${type}-${n + 1}`, type, data: null })),
        `pile:${type}`,
      )
    }
  },
}

const parts = declareGame({
  plugins: [TurnPlugin, supply],
  phases: ['action', 'buy'],
  variables: { actions: publicVariable(1), buys: publicVariable(1), coins: publicVariable(0) },
  emits: {
    CARD_PLAYED: fields<{ playerId: string; card: Name }>(),
    CARD_GAINED: fields<{ playerId: string; card: Name }>(),
    CARDS_TRASHED: fields<{ playerId: string; cards: Name[] }>(),
    ATTACK_BLOCKED: fields<{ playerId: string }>(),
  },
})
type Kingdom = TypesOf<typeof parts>
type Game = GameReader<Kingdom>

const isAction = ({ type }: Kingdom['card']) => GUILDS.some((name) => name === type)
const total = (cards: readonly Kingdom['card'][], field: 'money' | 'points') =>
  cards.reduce((sum, { type }) => sum + (FACES[type][field] ?? 0), 0)
const cardsOf = (game: Game, id: string) =>
  ['deck', 'hand', 'play', 'discard'].flatMap((zone) => game.cardsIn(`${zone}:${id}`))
const onSale = (game: Game, most: number) =>
  NAMES.filter((name) => FACES[name].cost <= most && game.topCard(`pile:${name}`))

/** The discards are shuffled into a new deck only when a card is needed and the deck has none. */
function draw(ctx: GameContext<Kingdom>, id: string, count = 0): void {
  if (count === 0) return
  const missing = count - ctx.moveTopCards(`deck:${id}`, `hand:${id}`, count).length
  if (missing === 0) return
  ctx.moveTopCards(`discard:${id}`, `deck:${id}`)
  ctx.shuffleZone(`deck:${id}`)
  ctx.moveTopCards(`deck:${id}`, `hand:${id}`, missing)
}

function gain(ctx: GameContext<Kingdom>, playerId: string, card: Name): void {
  const gained = ctx.moveTopCards(`pile:${card}`, `discard:${playerId}`, 1)
  if (gained.length > 0) ctx.announce('CARD_GAINED', { playerId, card })
}

/** All that an action card does. */
function* play(playerId: string, card: Name): Script<Kingdom> {
  const from = `hand:${playerId}`
  yield* step((ctx) => {
    const { cards, actions = 0, buys = 0, coins = 0 } = FACES[card].plus ?? {}
    ctx.announce('CARD_PLAYED', { playerId, card })
    draw(ctx, playerId, cards)
    ctx.gain('actions', actions)
    ctx.gain('buys', buys)
    ctx.gain('coins', coins)
  })
  if (card === 'Sieve') {
    const sifted = yield* chooseCards(playerId, { name: 'sift', from, to: `discard:${playerId}` })
    yield* step((ctx) => draw(ctx, playerId, sifted.length))
  }
  if (card === 'Pyre') yield* trash(playerId, 0, 4)
  if (card === 'Mason') {
    const [old] = yield* trash(playerId, 1, 1)
    const offer = old ? yield* step((ctx) => onSale(ctx, FACES[old].cost + 2)) : []
    const chosen = yield* chooseOne(playerId, offer, { name: 'gain' })
    if (chosen) yield* step((ctx) => gain(ctx, playerId, chosen))
  }
  if (card === 'Decree') {
    const to = `play:${playerId}`
    const chosen = yield* chooseCard(playerId, {
      name: 'repeat',
      from,
      to,
      where: isAction,
      optional: true,
    })
    if (!chosen) return
    yield* play(playerId, chosen.type)
    yield* play(playerId, chosen.type)
  }
  if (card === 'Levy' || card === 'Plague') yield* attack(playerId, card)
}

function* trash(playerId: string, min: number, max: number): Script<Kingdom, Name[]> {
  const chosen = yield* chooseCards(playerId, {
    name: 'trash',
    from: `hand:${playerId}`,
    to: 'trash',
    min,
    max,
  })
  const cards = chosen.map(({ type }) => type)
  if (cards.length > 0) yield* step((ctx) => ctx.announce('CARDS_TRASHED', { playerId, cards }))
  return cards
}

/** An attack reaches each other player in turn, unless they show a Rampart. */
function* attack(attacker: string, card: Name): Script<Kingdom> {
  for (const victim of yield* step((ctx) => playersFrom(ctx, attacker).slice(1))) {
    if (yield* blocks(victim, attacker, card)) continue
    if (card === 'Plague') yield* step((ctx) => gain(ctx, victim, 'Blight'))
    if (card === 'Levy') {
      const count = yield* step((ctx) => ctx.hand(victim).length - 3)
      yield* chooseCards(victim, {
        name: 'discard',
        from: `hand:${victim}`,
        to: `discard:${victim}`,
        count,
      })
    }
  }
}

/** Whoever owns a Rampart is asked, wherever it is, so that being asked does not give their hand away. */
function* blocks(playerId: string, attacker: string, card: Name): Script<Kingdom, boolean> {
  const isRampart = ({ type }: Kingdom['card']) => type === 'Rampart'
  if (!(yield* step((ctx) => cardsOf(ctx, playerId).some(isRampart)))) return false
  const answer = yield* ask(playerId, {
    about: { attacker, card },
    answers: {
      BLOCK: {
        validate: ({ game }) =>
          game.hand(playerId).some(isRampart) ? ok() : deny('you hold no Rampart', 'NO_RAMPART'),
        handle: (ctx) => ctx.announce('ATTACK_BLOCKED', { playerId }),
      },
      PASS: {},
    },
    otherwise: 'PASS',
  })
  return answer?.type === 'BLOCK'
}

/** The most points win. A tie goes to whoever has had fewer turns. */
function finish(ctx: GameContext<Kingdom>, lastPlayerId: string): void {
  const { playerIds } = ctx
  const scores = Object.fromEntries(playerIds.map((id) => [id, total(cardsOf(ctx, id), 'points')]))
  const leaders = playerIds.filter((id) => scores[id] === Math.max(...Object.values(scores)))
  const behindInTurns = leaders.filter(
    (id) => playerIds.indexOf(id) > playerIds.indexOf(lastPlayerId),
  )
  ctx.finish({ winners: behindInTurns.length > 0 ? behindInTurns : leaders, scores })
}

export const game = defineGame({
  ...parts,
  id: 'kingdom',
  name: 'Kingdom',
  version: '1.0.0',
  summary: 'Build a deck from ten cards, and buy the most land.',
  howToPlay: [
    'In your turn, play one action card and then buy one card. Action cards can give you more of each.',
    'Buying lays down all the money in your hand. What you buy joins your discards, and comes round when you next shuffle.',
    'At the end of your turn everything is discarded, and you draw five cards.',
    'The game ends once the Counties, or any three piles, are gone. The most points win.',
  ],
  seats: { min: 2, max: 4 },
  undo: true,
  scripts: { play },

  setup(ctx) {
    for (const ownerId of ctx.playerIds) {
      const own = { ownerId, pool: ownerId }
      ctx.addZone({ ...own, id: `deck:${ownerId}` })
      ctx.addZone({ ...own, id: `hand:${ownerId}`, visibility: 'owner' })
      ctx.addZone({ ...own, id: `play:${ownerId}`, visibility: 'public' })
      ctx.addZone({ ...own, id: `discard:${ownerId}`, visibility: 'public' })
      ctx.moveTopCards('pile:Penny', `discard:${ownerId}`, 7)
      ctx.moveTopCards('pile:Croft', `discard:${ownerId}`, 3)
      draw(ctx, ownerId, 5)
    }
    ctx.setPhase('action')
  },

  actions: {
    PLAY: {
      ...cardFromHand(),
      phase: 'action',
      payload: z.strictObject({ cardId: z.string() }),
      validate({ game, action }) {
        if (!isAction(game.card(action.payload.cardId)))
          return deny('that is no action card', 'NOT_AN_ACTION')
        return game.variables.actions > 0 ? ok() : deny('you have no action left', 'NO_ACTIONS')
      },
      handle(ctx, { playerId, payload }) {
        ctx.pay('actions', 1)
        ctx.run(
          play,
          playerId,
          ctx.moveCard(payload.cardId, `hand:${playerId}`, `play:${playerId}`).type,
        )
      },
    },
    BUY: {
      payload: z.strictObject({ card: z.enum(NAMES) }),
      candidates: () => NAMES.map((card) => ({ card })),
      validate({ game, action: { playerId, payload } }) {
        const { buys, coins } = game.variables
        if (buys === 0) return deny('you have no buy left', 'NO_BUYS')
        if (!game.topCard(`pile:${payload.card}`)) return deny('that pile is empty', 'SOLD_OUT')
        const canPay = FACES[payload.card].cost <= coins + total(game.hand(playerId), 'money')
        return canPay ? ok() : deny('you cannot afford that', 'TOO_DEAR')
      },
      handle(ctx, { playerId, payload: { card } }) {
        const money = ctx.hand(playerId).filter(({ type }) => FACES[type].money)
        ctx.moveCards(
          money.map(({ id }) => id),
          `hand:${playerId}`,
          `play:${playerId}`,
        )
        ctx.setPhase('buy')
        ctx.gain('coins', total(money, 'money'))
        ctx.pay('coins', FACES[card].cost)
        ctx.pay('buys', 1)
        gain(ctx, playerId, card)
      },
    },
    END_TURN: {
      handle(ctx, { playerId }) {
        ctx.moveTopCards(`play:${playerId}`, `discard:${playerId}`)
        ctx.moveTopCards(`hand:${playerId}`, `discard:${playerId}`)
        draw(ctx, playerId, 5)
        const emptyPiles = NAMES.filter((name) => !ctx.topCard(`pile:${name}`))
        if (emptyPiles.includes('County') || emptyPiles.length >= 3) return finish(ctx, playerId)
        ctx.setVariable('actions', 1)
        ctx.setVariable('buys', 1)
        ctx.setVariable('coins', 0)
        ctx.beginTurn(nextPlayer(ctx, playerId), { phase: 'action' })
      },
    },
  },
})
