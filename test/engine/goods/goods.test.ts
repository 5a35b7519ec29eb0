import { describe, expect, test } from 'vitest'
import { Reading } from '../../../src/ai/learn/features/reading.ts'
import { viewFeatures } from '../../../src/ai/learn/features/view.ts'
import {
  chooseGoods,
  declareGame,
  defineGame,
  eventsFor,
  type GameContext,
  type GameState,
  goods,
  knownGoods,
  type Script,
  SeededRandomProvider,
  sampleState,
  startGame,
  step,
  type TypesOf,
  totalOf,
  type View,
} from '../../../src/engine/index.ts'
import { viewOf } from '../../../src/engine/knowledge/view.ts'
import { arrange } from '../../../src/testing/index.ts'
import { reader } from '../../ai/policies.ts'

const KINDS = ['wood', 'ore', 'wool'] as const
const NONE = { wood: 0, ore: 0, wool: 0 }
const PLAYERS = ['a', 'b', 'c', 'd']
const parts = declareGame({
  variables: {
    bank: goods({ wood: 9, ore: 9, wool: 9 }, 'public'),
    bag: goods({ wood: 2, ore: 2, wool: 2 }, 'secret'),
  },
  playerData: { goods: goods(NONE) },
})
type Types = TypesOf<typeof parts>
type Context = GameContext<Types>
type Deed = (ctx: Context) => unknown

const of = (id: string) => [id, 'goods'] as const
const held = (state: GameState<Types>, id: string) =>
  state.players.find((player) => player.id === id)?.data.goods ?? NONE

/** A game in which `act` has `a` do anything. */
function table({
  seed = 1,
  memory = true,
  undo = false,
  script = function* (): Script<Types> {},
} = {}) {
  let deed: Deed = () => {}
  const game = defineGame({
    ...parts,
    ...{ id: 'table', name: 'Table', version: '1.0.0', seats: { min: 4, max: 4 }, memory, undo },
    scripts: { script },
    setup: (ctx) => ctx.beginTurn('a'),
    actions: { ACT: { handle: (ctx) => void deed(ctx) } },
  })
  const engine = startGame(game, { players: PLAYERS, seed })
  const act = (next: Deed) => {
    deed = next
    return engine.dispatch({ type: 'ACT', playerId: 'a' })
  }
  const known = (seat: string | null, id: string) => knownGoods(engine.viewFor(seat), of(id))
  return { game, engine, act, known }
}

/** `b` has robbed `a`, who had a wood and an ore. */
function afterTheft(settings?: Parameters<typeof table>[0]) {
  const played = table(settings)
  played.act((ctx) => {
    ctx.moveGoods({ wood: 1, ore: 1 }, 'bank', of('a'))
    ctx.moveRandomGoods(1, of('a'), of('b'))
  })
  return played
}

const WOOD_OR_ORE = { total: 1, atLeast: NONE, atMost: { wood: 1, ore: 1, wool: 0 } }

describe('what a seat knows', () => {
  test('others see the total of an unseen gain, and the owner and the audience its kinds', () => {
    const { engine, act, known } = table()
    act((ctx) => ctx.gain('a', 'goods', { wood: 2 }, ['b']))
    expect(engine.viewFor('a').players[0]?.data).toEqual({ goods: { ...NONE, wood: 2 } })
    expect(engine.viewFor('b').players[0]?.data).toEqual({})
    expect(known('b', 'a').atLeast).toEqual({ ...NONE, wood: 2 })
    for (const seat of ['c', null])
      expect(known(seat, 'a')).toEqual({
        total: 2,
        atLeast: NONE,
        atMost: { wood: 2, ore: 2, wool: 2 },
      })
  })

  test('a payment after a theft tells what the other has', () => {
    const { engine, act, known } = afterTheft()
    expect([known('c', 'a'), known('c', 'b')]).toEqual([WOOD_OR_ORE, WOOD_OR_ORE])
    expect(known('a', 'b').atLeast).toEqual(held(engine.getState(), 'b'))
    act((ctx) => ctx.pay('b', 'goods', ctx.player('b').data.goods))
    expect(known('c', 'a').atLeast).toEqual(held(engine.getState(), 'a'))
  })

  test('revealing a bundle or a kind settles it for the audience alone', () => {
    for (const shownBy of [(ctx: Context) => ctx.player('b').data.goods, () => ['ore'] as const]) {
      const { engine, act, known } = afterTheft()
      act((ctx) => ctx.revealGoods(of('b'), shownBy(ctx), ['c']))
      expect(known('c', 'a').atLeast).toEqual(held(engine.getState(), 'a'))
      expect(known('d', 'a')).toEqual(WOOD_OR_ORE)
    }
  })

  test('goods that were made public are remembered once they are hidden again', () => {
    const { engine, act, known } = afterTheft()
    for (const audience of ['public', 'owner'] as const)
      act((ctx) => ctx.setPlayerData('b', 'goods', ctx.player('b').data.goods, audience))
    expect(known('c', 'b').atLeast).toEqual(held(engine.getState(), 'b'))
  })

  test('without memory, a seat knows only the totals and the supply', () => {
    const { engine, act, known } = table({ memory: false })
    act((ctx) => {
      ctx.moveGoods({ wood: 1 }, 'bank', of('a'))
      ctx.moveGoods({ ore: 1 }, 'bank', of('b'))
    })
    expect(known('c', 'a')).toEqual({
      total: 1,
      atLeast: NONE,
      atMost: { wood: 1, ore: 1, wool: 1 },
    })
    expect(engine.viewFor('c').goods?.hidden?.atLeast).toEqual({ wood: 3, ore: 3, wool: 2 })
  })

  test('arranged goods are hidden, and guessed within the supply', () => {
    const { engine, known } = table()
    const playerData = { a: { goods: { ...NONE, wood: 1 } }, b: { goods: { ...NONE, ore: 1 } } }
    arrange(engine, { playerData, variables: { bag: NONE } })
    expect(known('c', 'a')).toEqual(WOOD_OR_ORE)
  })

  test('a learner sees totals and memory', () => {
    const featuresAfter = (deed: Deed) => {
      const { engine, act } = table()
      act(deed)
      const seen = { playerId: 'c', view: engine.viewFor('c') as View, events: [] }
      return viewFeatures(new Reading(reader, seen)).facts.join()
    }
    const gains = [{ wood: 1 }, { ore: 1 }].flatMap((bundle) =>
      (['public', 'secret'] as const).map((seenBy) =>
        featuresAfter((ctx) => ctx.gain('a', 'goods', bundle, seenBy)),
      ),
    )
    expect(new Set([featuresAfter(() => {}), ...gains]).size).toBe(4)
  })
})

describe('what is refused', () => {
  const loosely = (deed: (ctx: GameContext) => unknown) => deed as Deed
  test.each<[string, Deed]>([
    ['whole number from 0 up, not -1', (ctx) => ctx.gain('a', 'goods', { wood: -1 })],
    ['whole number from 0 up, not 0.5', (ctx) => ctx.pay('bank', { wood: 0.5 })],
    ['whole number from 0 up, not NaN', (ctx) => ctx.gain('bank', { wood: Number.NaN })],
    ['whole number from 0 up, not 1e+300', (ctx) => ctx.gain('bank', { wood: 1e300 })],
    ['too much wood', (ctx) => ctx.gain('bank', { wood: Number.MAX_SAFE_INTEGER })],
    [
      "'gold' is not one of the kinds: wood, ore, wool",
      loosely((ctx) => ctx.gain('bank', { gold: 1 })),
    ],
    ["from a's goods: it takes 1 ore of 0", (ctx) => ctx.pay('a', 'goods', { ore: 1 })],
    ['it takes 10 ore of 9', (ctx) => ctx.moveGoods({ ore: 10 }, 'bank', 'bank')],
    ['goods come in a bundle', (ctx) => ctx.gain('bank', 1)],
    ['no goods in pot', loosely((ctx) => ctx.moveGoods({ ore: 1 }, 'bank', 'pot'))],
    ['whole number from 0 up, not 1.5', (ctx) => ctx.moveRandomGoods(1.5, 'bag', of('a'))],
    ['there are not so many', (ctx) => ctx.revealGoods(of('a'), { ore: 1 }, 'public')],
    ['change goods with gain, pay or moveGoods', (ctx) => ctx.setVariable('bank', NONE)],
  ])('%s', (message, deed) => {
    expect(() => table().act(deed)).toThrow(message)
  })

  test('a step that returns what chance took, which bots would read', () => {
    function* script(): Script<Types> {
      yield* step((ctx) => ctx.moveRandomGoods(1, 'bag', of('a')))
    }
    expect(() => table({ script }).act((ctx) => ctx.run(script))).toThrow(
      'what moveRandomGoods took',
    )
  })
})

test.each<[string, boolean, Deed]>([
  [
    'a payment to the bank',
    true,
    (ctx) => ctx.moveGoods(ctx.player('a').data.goods, of('a'), 'bank'),
  ],
  ['a gift', true, (ctx) => ctx.moveGoods({ wool: 1 }, 'bank', of('b'))],
  ['a random move', false, (ctx) => ctx.moveRandomGoods(1, 'bank', of('a'))],
  ['a read of another’s kinds', false, (ctx) => ctx.player('b').data.goods.ore],
  ['a payment that shows what another had', false, (ctx) => ctx.pay('c', 'goods', { ore: 1 })],
])('undo after %s: %s', (_, mayUndo, deed) => {
  const { engine, act } = afterTheft({ undo: true })
  act((ctx) => ctx.gain('c', 'goods', { ore: 1 }, 'secret'))
  const before = engine.viewFor('d')
  act(deed)
  expect(engine.dispatch({ type: 'UNDO', playerId: 'a' }).allowed).toBe(mayUndo)
  if (mayUndo) expect(engine.viewFor('d')).toEqual(before)
})

test('chooseGoods asks for no more than there is, and returns what moved', () => {
  function* script(): Script<Types> {
    const chosen = yield* chooseGoods('a', { from: of('a'), to: 'bank', count: 3 })
    yield* step((ctx) => ctx.gain('b', 'goods', chosen))
  }
  const { engine, act } = table({ script })
  act((ctx) => {
    ctx.gain('a', 'goods', { ore: 2 })
    ctx.run(script)
  })
  const choose = (goods: object) =>
    engine.dispatch({ type: 'CHOOSE', playerId: 'a', payload: { goods } }).allowed
  expect([choose({ ore: 1 }), choose({ ore: 1, wood: 1 }), choose({ ore: 2 })]).toEqual([
    false,
    false,
    true,
  ])
  expect([engine.getState().variables.bank.ore, held(engine.getState(), 'b').ore]).toEqual([11, 2])
})

describe('in random play', () => {
  const holders = ['bank', 'bag', ...PLAYERS.map(of)] as const
  const holdingsIn = ({ variables, players }: GameState<Types>) => [
    variables.bank,
    variables.bag,
    ...players.map(({ data }) => data.goods),
  ]

  /** Any gain, payment or move, seen by anyone. */
  function anyDeed(random: SeededRandomProvider, state: GameState<Types>): Deed {
    const at = random.int(0, holders.length - 1)
    const [from = 'bank', to] = [holders[at], random.pick(holders)]
    const some = Object.fromEntries(
      KINDS.map((kind) => [kind, random.int(0, Math.min(2, holdingsIn(state)[at]?.[kind] ?? 0))]),
    )
    const audience = random.pick(['public', 'public', 'secret', [random.pick(PLAYERS)]] as const)
    const [count, id] = [random.int(1, 3), random.pick(PLAYERS)]
    return random.pick<Deed>([
      (ctx) => ctx.moveRandomGoods(count, from, to),
      (ctx) => ctx.moveRandomGoods(1, from, of(id)),
      (ctx) => ctx.moveGoods(some, from, to, audience),
      (ctx) => ctx.moveGoods(some, from, of(id)),
      (ctx) => ctx.gain(id, 'goods', some, audience),
      (ctx) =>
        typeof from === 'string'
          ? ctx.pay(from, some, audience)
          : ctx.pay(from[0], 'goods', some, audience),
    ])
  }

  test('memory is true, and a guess gives the seat the same view', () => {
    const random = new SeededRandomProvider('guesses')
    const wrong: string[] = []
    for (let seed = 0; seed < 8; seed++) {
      const { game, engine, act } = table({ seed })
      for (let move = 0; move < 25; move++) {
        act(anyDeed(random, engine.getState()))
        const playerId = random.pick(PLAYERS)
        const view = engine.viewFor(playerId)
        const guess = sampleState(game, { playerId, options: {}, view }, random)
        expect(viewOf(guess as GameState, playerId)).toEqual(view)
        for (const state of [engine.getState(), guess])
          holdingsIn(state).forEach((holding, at) => {
            const { total, atLeast, atMost } = knownGoods(view, holders[at] ?? 'bank')
            const isWithin = KINDS.every(
              (kind) =>
                atLeast[kind] >= 0 &&
                atLeast[kind] <= holding[kind] &&
                holding[kind] <= atMost[kind],
            )
            if (!isWithin || total !== totalOf(holding)) wrong.push(`${seed}:${move}:${at}`)
          })
      }
    }
    expect(wrong).toEqual([])
  })

  test('guesses keep the supply, and find each way that a theft may have gone', () => {
    const { game, engine } = afterTheft()
    const random = new SeededRandomProvider('theft')
    const seat = { playerId: 'c', options: {}, view: engine.viewFor('c') }
    const guesses = Array.from({ length: 12 }, () => sampleState(game, seat, random))
    const ways = guesses.map((guess) =>
      ['a', 'b'].map((id) => KINDS.filter((kind) => held(guess, id)[kind])).join(),
    )
    expect(new Set(ways)).toEqual(new Set(['wood,ore', 'ore,wood']))
  })

  test('nothing tells a third seat what a theft took, until a payment does', () => {
    let pairs = 0
    for (let seed = 0; seed < 16; seed++) {
      const random = new SeededRandomProvider(seed)
      const worlds = [table({ seed }), table({ seed })] as const
      const play = (deed: Deed) =>
        worlds.map(({ engine, act }) => {
          const { events } = act(deed)
          return JSON.stringify(
            ['c', null].map((seat) => [engine.viewFor(seat), eventsFor(events, seat)]),
          )
        })
      for (let move = 0; move < 6; move++) play(anyDeed(random, worlds[0].engine.getState()))
      play((ctx) => ctx.gain('a', 'goods', { wood: 1, ore: 1 }))
      // The second world's luck differs for the theft alone.
      const snapshot = worlds[1].engine.createSnapshot()
      worlds[1].engine.restoreSnapshot({
        ...snapshot,
        random: snapshot.random && { ...snapshot.random, position: 1000 },
      })
      const streams = [
        play((ctx) => {
          const goods = ctx.moveRandomGoods(1, of('a'), of('b'))
          ctx.announce('STOLE', {}, { audience: ['a', 'b'], payload: { goods } })
        }),
      ]
      const [one, other] = worlds.map(({ engine }) => held(engine.getState(), 'b'))
      const kind = KINDS.find((each) => one?.[each] !== other?.[each])
      if (!kind) continue
      pairs++
      for (let move = 0; move < 8; move++) {
        const [from, to] = random.shuffle(['a', 'b', 'd']).map(of)
        const common = (each: (typeof KINDS)[number]) =>
          Math.min(1, ...worlds.map(({ engine }) => held(engine.getState(), from?.[0] ?? '')[each]))
        const bundle = Object.fromEntries(KINDS.map((each) => [each, random.int(0, common(each))]))
        const audience = random.pick(['public', 'secret'] as const)
        const target = random.pick([to ?? 'bank', 'bank', of('c')] as const)
        streams.push(play((ctx) => ctx.moveGoods(bundle, from ?? 'bank', target, audience)))
      }
      expect(streams.filter(([first, second]) => first !== second)).toEqual([])
      const [first, second] = play((ctx) =>
        ctx.pay('b', 'goods', { [kind]: ctx.player('b').data.goods[kind] }),
      )
      expect(first).not.toBe(second)
    }
    expect(pairs).toBeGreaterThan(4)
  })
})
