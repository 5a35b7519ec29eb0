import {
  ask,
  type Card,
  type CardLook,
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
import { learnedBot } from 'decklet/ai'
import policy from './policy.json' with { type: 'json' }

const LAND = ['Croft', 'Manor', 'County', 'Blight'] as const
const TREASURY = ['Penny', 'Florin', 'Ducat', ...LAND] as const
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
  const isCovered = yield* step((ctx) => {
    const { cards, actions = 0, buys = 0, coins = 0 } = FACES[card].plus ?? {}
    ctx.announce('CARD_PLAYED', { playerId, card })
    draw(ctx, playerId, cards)
    ctx.gain('actions', actions)
    ctx.gain('buys', buys)
    ctx.gain('coins', coins)
    return ctx.state.zones[`discard:${playerId}`]?.visibility === 'top'
  })
  if (card === 'Sieve') {
    const sifted = yield* discard(playerId, { name: 'sift' }, isCovered)
    yield* step((ctx) => draw(ctx, playerId, sifted))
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
  if (card === 'Levy' || card === 'Plague') yield* attack(playerId, card, isCovered)
}

/** Returns how many cards were discarded. In games that were dealt under 1.0, the piles lie open. */
function* discard(
  playerId: string,
  settings: { name: string; count?: number },
  isCovered: boolean,
): Script<Kingdom, number> {
  const choice = { ...settings, from: `hand:${playerId}`, to: `discard:${playerId}` }
  if (isCovered) return yield* chooseCards(playerId, { ...choice, secret: true })
  return (yield* chooseCards(playerId, choice)).length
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
function* attack(attacker: string, card: Name, isCovered: boolean): Script<Kingdom> {
  for (const victim of yield* step((ctx) => playersFrom(ctx, attacker).slice(1))) {
    if (yield* blocks(victim, attacker, card)) continue
    if (card === 'Plague') yield* step((ctx) => gain(ctx, victim, 'Blight'))
    if (card === 'Levy') {
      const count = yield* step((ctx) => ctx.hand(victim).length - 3)
      yield* discard(victim, { name: 'discard', count }, isCovered)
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

/** Each player's points, in all and by the kind of card. */
function standings(game: Game) {
  const byPlayer = <Value>(count: (cards: Kingdom['card'][]) => Value) =>
    Object.fromEntries(game.playerIds.map((id) => [id, count(cardsOf(game, id))]))
  const byKind = (cards: Kingdom['card'][]) =>
    LAND.map((name): [Name, number] => [
      name,
      total(
        cards.filter(({ type }) => type === name),
        'points',
      ),
    ])
  return {
    scores: byPlayer((cards) => total(cards, 'points')),
    breakdown: byPlayer((cards) => Object.fromEntries(byKind(cards))),
  }
}

/** The most points win. A tie goes to whoever has had fewer turns. */
function finish(ctx: GameContext<Kingdom>, lastPlayerId: string, reason: string): void {
  const { playerIds } = ctx
  const { scores, breakdown } = standings(ctx)
  const behindInTurns = playerIds.slice(playerIds.indexOf(lastPlayerId) + 1)
  const merit = (id: string) => (scores[id] ?? 0) + (behindInTurns.includes(id) ? 0.5 : 0)
  const ranking = [...new Set(playerIds.map(merit))]
    .sort((a, b) => b - a)
    .map((level) => playerIds.filter((id) => merit(id) === level))
  ctx.finish({ ranking, scores, breakdown, reason })
}

/** Each is an SVG path in a box of 100 by 100. */
const ICONS = {
  coin: 'M12 50a38 38 0 1 0 76 0a38 38 0 1 0-76 0ZM20 50a30 30 0 1 0 60 0a30 30 0 1 0-60 0ZM50 30l14 20-14 20-14-20Z',
  house: 'M50 16 92 54H80v32H58V62H42v24H20V54H8Z',
  manor:
    'M4 50 22 30h12L50 12l16 18h12l18 20h-6v38H58V64H42v24H10V50ZM19 56v12h12V56ZM69 56v12h12V56Z',
  crown: 'M12 72 4 24l26 22 20-34 20 34 26-22-8 48ZM12 78h76v10H12Z',
  skull:
    'M50 8C4 8 6 60 28 68v22h44V68C94 60 96 8 50 8ZM26 46a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM56 46a9 9 0 1 0 18 0a9 9 0 1 0-18 0ZM50 58l6 12H44Z',
  funnel: 'M8 14h84L59 54v26L41 92V54Z',
  flame: 'M52 4C56 30 84 40 82 66 80 102 20 102 18 66q0-16 14-28 0 14 8 16Q34 24 52 4Z',
  shield: 'M50 6 86 18C88 56 76 80 50 96 24 80 12 56 14 18Z',
  sign: 'M44 4h12v10h24l14 13-14 13H56v56H44V72H20L6 59l14-13h24Z',
  quill: 'M92 6C44 10 24 40 24 68L8 92l6 3 16-21q26 0 40-20l-14-2 22-8Q88 28 92 6Z',
  sword: 'M92 8 88 28 48 66l10 10-7 7-13-12-20 21L8 82l21-20-12-13 7-7 10 10 38-40Z',
  bricks:
    'M6 18h41v18H6ZM53 18h41v18H53ZM6 41h18v18H6ZM30 41h40v18H30ZM76 41h18v18H76ZM6 64h41v18H6ZM53 64h41v18H53Z',
  scroll: 'M20 8h60v84H20ZM30 22v6h40v-6ZM30 38v6h40v-6ZM47 70a11 11 0 1 0 22 0a11 11 0 1 0-22 0Z',
  tent: 'M48 4l24 8-19 7v5l41 28H6l42-28ZM14 57h72l4 35H62L50 66 38 92H10Z',
  drop: 'M50 4C62 30 82 44 82 64 80 104 20 104 18 64 18 44 38 30 50 4ZM33 62a7 7 0 1 0 14 0a7 7 0 1 0-14 0ZM54 74a6 6 0 1 0 12 0a6 6 0 1 0-12 0Z',
}

function look(name: Name, color: string, path: string): CardLook {
  const { cost, money, points } = FACES[name]
  const value = points === undefined ? money && `+${money}` : `${points}★`.replace('-', '−')
  return { color, path, cost, ...(value !== undefined && { value }) }
}

/** Kingdom, a deck-building game. */
export const game = defineGame({
  ...parts,
  id: 'kingdom',
  name: 'Kingdom',
  version: '1.1.0',
  summary: 'Build a deck from ten cards, and buy the most land.',
  howToPlay: [
    'In your turn, play one action card and then buy one card. Action cards can give you more of each.',
    'Buying lays down all the money in your hand. What you buy joins your discards, and comes round when you next shuffle.',
    'At the end of your turn everything is discarded, and you draw five cards.',
    'The game ends once the Counties, or any three piles, are gone. The most points win, and in a tie the fewer turns.',
  ],
  seats: { min: 2, max: 4 },
  bots: { basic: learnedBot(policy) },
  undo: true,
  scripts: { play },
  standings,

  table: {
    areas: {
      treasury: { zones: TREASURY.map((name) => `pile:${name}`) },
      guilds: { zones: 'pile:*' },
      turn: { zones: 'play:*', as: 'fan', show: ['actions', 'buys', 'coins'] },
      trash: { zones: 'trash', as: 'count' },
    },
    player: { zones: { deck: 'count', hand: 'count', discard: 'count' } },
    // Money in hand is not among the coins until a card is bought, so a 0 would mislead.
    values: { coins: { hiddenAt: 0 } },
    cards: {
      Penny: look('Penny', '#b5683a', ICONS.coin),
      Florin: look('Florin', '#aab4c0', ICONS.coin),
      Ducat: look('Ducat', '#f0bc2e', ICONS.coin),
      Croft: look('Croft', '#4a8a3c', ICONS.house),
      Manor: look('Manor', '#357a3e', ICONS.manor),
      County: look('County', '#1f6640', ICONS.crown),
      Blight: look('Blight', '#6f4bab', ICONS.skull),
      Sieve: look('Sieve', '#2f6db5', ICONS.funnel),
      Pyre: look('Pyre', '#2f6db5', ICONS.flame),
      Rampart: look('Rampart', '#1f7f8c', ICONS.shield),
      Crossing: look('Crossing', '#2f6db5', ICONS.sign),
      Scribe: look('Scribe', '#2f6db5', ICONS.quill),
      Levy: look('Levy', '#b5382f', ICONS.sword),
      Mason: look('Mason', '#2f6db5', ICONS.bricks),
      Decree: look('Decree', '#2f6db5', ICONS.scroll),
      Fair: look('Fair', '#2f6db5', ICONS.tent),
      Plague: look('Plague', '#b5382f', ICONS.drop),
    },
  },
  words: {
    en: {
      phase: {
        action: '{actions, plural, =0 {Buy a card} other {Play an action, or buy a card}}',
        buy: '{buys, plural, =0 {End your turn} other {Buy another card, or end your turn}}',
      },
      ask: {
        sift: 'Discard any cards, and draw as many',
        trash: 'Choose what to trash',
        gain: 'Choose a card to gain',
        repeat: 'Choose an action to play twice',
        discard: 'Discard down to three cards',
        block: '{attacker} attacks with the {card}. Show a Rampart?',
      },
      action: {
        PLAY: 'Play {cardId}',
        BUY: 'Buy {card}',
        'PLAY.cardId': 'Choose an action to play',
        'BUY.card': 'Choose a card to buy',
        END_TURN: 'End turn',
        BLOCK: 'Show a Rampart',
        PASS: 'Pass',
      },
      event: {
        CARD_PLAYED: '{playerId, select, you {You} other {{playerId}}} played a {card}',
        CARD_GAINED: '{playerId, select, you {You} other {{playerId}}} gained a {card}',
        CARDS_TRASHED: '{playerId, select, you {You} other {{playerId}}} trashed {cards}',
        ATTACK_BLOCKED: '{playerId, select, you {You} other {{playerId}}} showed a Rampart',
      },
      card: Object.fromEntries(NAMES.map((name) => [name, name])),
      cardText: {
        Penny: '1 coin',
        Florin: '2 coins',
        Ducat: '3 coins',
        Croft: '1 point',
        Manor: '3 points',
        County: '6 points',
        Blight: '−1 point',
        Sieve: '+1 action. Discard any, draw as many.',
        Pyre: 'Trash up to 4 cards.',
        Rampart: '+2 cards. Show it to block an attack.',
        Crossing: '+1 card, +2 actions',
        Scribe: '+3 cards',
        Levy: '+2 coins. Rivals discard down to 3.',
        Mason: 'Trash a card. Gain one costing up to 2 more.',
        Decree: 'Play an action twice.',
        Fair: '+1 card, +1 action, +1 buy, +1 coin',
        Plague: '+2 cards. Rivals gain a Blight.',
      },
      zone: {
        pile: '{name}',
        trash: 'Trash',
        deck: 'Deck',
        hand: 'Hand',
        play: 'In play',
        discard: 'Discards',
      },
      value: {
        actions: 'Actions',
        buys: 'Buys',
        coins: 'Coins in play',
        Croft: 'Crofts',
        Manor: 'Manors',
        County: 'Counties',
        Blight: 'Blights',
      },
      denial: {
        NOT_AN_ACTION: 'That is no action card',
        NO_ACTIONS: 'You have no action left',
        NO_BUYS: 'You have no buy left',
        SOLD_OUT: 'That pile is empty',
        TOO_DEAR: 'You cannot afford that',
        NO_RAMPART: 'You hold no Rampart',
      },
      reason: {
        'counties-gone': 'The Counties are gone',
        'three-piles-gone': 'Three piles are gone',
      },
    },
  },

  setup(ctx) {
    for (const ownerId of ctx.playerIds) {
      const own = { ownerId, pool: ownerId }
      ctx.addZone({ ...own, id: `deck:${ownerId}` })
      ctx.addZone({ ...own, id: `hand:${ownerId}`, visibility: 'owner' })
      ctx.addZone({ ...own, id: `play:${ownerId}`, visibility: 'public' })
      ctx.addZone({ ...own, id: `discard:${ownerId}`, visibility: 'top' })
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
        if (emptyPiles.includes('County')) return finish(ctx, playerId, 'counties-gone')
        if (emptyPiles.length >= 3) return finish(ctx, playerId, 'three-piles-gone')
        ctx.setVariable('actions', 1)
        ctx.setVariable('buys', 1)
        ctx.setVariable('coins', 0)
        ctx.beginTurn(nextPlayer(ctx, playerId), { phase: 'action' })
      },
    },
  },
})
