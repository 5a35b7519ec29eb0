import { describe, expect, test } from 'vitest'
import { SeededRandomProvider } from '../../src/index.ts'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { applyPatch } from '../../src/protocol/patch.ts'
import { cardsNamed, guesses, idsIn, sandbox } from './knowledge-games.ts'

const SEATS = ['p1', 'p2', 'p3', null]
const START = { table: 'kj', deck: 'lm', 'hand:p1': 'cab', 'hand:p2': 'fde', 'hand:p3': 'ihg' }
const byType = (a, b) => a.type.localeCompare(b.type)

function tableOf(start = START, rules = {}) {
  return sandbox((ctx) => {
    ctx.addZone({ id: 'table', visibility: 'public' })
    ctx.addZone({ id: 'deck' })
    for (const ownerId of ctx.playerIds)
      ctx.addZone({ id: `hand:${ownerId}`, ownerId, visibility: 'owner' })
    let serial = 0
    const isTwin = (type) => Object.values(start).join('').split(type).length > 2
    for (const [zoneId, types] of Object.entries(start))
      ctx.addCards(
        cardsNamed(types, (type) => (isTwin(type) ? { id: `${type}-${serial++}` } : {})),
        zoneId,
      )
  }, rules)
}

const handsOf = ({ engine }) =>
  ['p1', 'p2', 'p3'].map((id) => idsIn(engine.getState(), `hand:${id}`).join(''))

/** By each remembered card's type, where it may be. */
const memoryOf = ({ engine }, seat) =>
  Object.fromEntries(
    (engine.viewFor(seat).knowledge?.remembered ?? []).flatMap(({ cards, zones }) =>
      cards.map(({ type }) => [type, zones.map(String).join(' ')]),
    ),
  )

describe('passing hands', () => {
  test.each([
    [[], ['ihg', 'cab', 'fde']],
    [[-1], ['fde', 'ihg', 'cab']],
    [[3], ['cab', 'fde', 'ihg']],
    [
      [1, ['p1', 'p3']],
      ['ihg', 'fde', 'cab'],
    ],
  ])('passHands(...%j) keeps each hand whole and in order', (args, hands) => {
    const at = tableOf()
    at.run((ctx) => ctx.passHands(...args))
    expect(handsOf(at)).toEqual(hands)
  })

  test('the eliminated are left out, and half a seat or a repeated player is refused', () => {
    const at = tableOf()
    expect(() => at.run((ctx) => ctx.passHands(0.5))).toThrow('whole number')
    expect(() => at.run((ctx) => ctx.passHands(1, ['p1', 'p1']))).toThrow('twice')
    at.run((ctx) => {
      ctx.eliminate('p2')
      ctx.passHands()
    })
    expect(handsOf(at)).toEqual(['ihg', 'fde', 'cab'])
  })

  test('a seat knows just where each hand that it held has gone, and so does its guess', () => {
    const at = tableOf()
    at.run((ctx) => ctx.passHands())
    expect(memoryOf(at, 'p1')).toEqual({ a: 'hand:p2', b: 'hand:p2', c: 'hand:p2' })
    expect(memoryOf(at, null)).toEqual({})
    at.run((ctx) => {
      ctx.moveCard('a', 'hand:p2', 'table')
      ctx.passHands()
    })
    for (const guess of guesses(at, 'p1', 5))
      expect([idsIn(guess, 'hand:p2').sort(), idsIn(guess, 'hand:p3').sort()]).toEqual([
        ['g', 'h', 'i'],
        ['b', 'c'],
      ])
  })

  test('a card that is missing when a hand comes round is known to have been kept', () => {
    const at = tableOf()
    at.run((ctx) => ctx.passHands())
    at.run((ctx) => {
      ctx.moveCard('a', 'hand:p2', 'deck')
      ctx.passHands(2)
    })
    expect(memoryOf(at, 'p1').a).toBe('deck')
  })

  test('clues and shown cards go with a hand, and a hand that was laid open closes', () => {
    const at = tableOf()
    at.run((ctx) => {
      ctx.revealCards(['a'], 'public')
      ctx.tell(['b'], { type: 'b' }, 'public', { only: true })
      ctx.setZoneVisibility('hand:p2', 'public')
    })
    at.run((ctx) => ctx.passHands())
    const { zones, knowledge } = at.engine.viewFor(null)
    expect(zones['hand:p2']).toMatchObject({ cards: [{ id: 'a' }], positions: [1] })
    expect(knowledge.told).toMatchObject([{ zoneId: 'hand:p2', index: 2 }])
    expect(memoryOf(at, null)).toEqual({ d: 'hand:p3', e: 'hand:p3', f: 'hand:p3' })
  })

  test('identical cards come back under other ids', () => {
    const at = tableOf({ 'hand:p1': 'aab', 'hand:p2': 'abb' })
    const shown = () => idsIn(at.engine.viewFor('p1'), 'hand:p1')
    const first = shown()
    at.run((ctx) => ctx.passHands())
    at.run((ctx) => ctx.passHands(-1))
    expect(new Set([...first, ...shown()]).size).toBe(6)
  })
})

describe('sorting', () => {
  const showAndSort = (hand) => {
    const at = tableOf({ deck: 'z', 'hand:p1': hand })
    at.run((ctx) => {
      ctx.revealCards(['m'], 'public')
      ctx.tell(['n'], { type: 'n' }, 'public', { only: true })
    })
    at.run((ctx) => ctx.sortZone('hand:p1', byType))
    return at
  }

  test('the least card lies at the bottom, and the owner keeps their clues', () => {
    const at = showAndSort('mnba')
    expect(handsOf(at)[0]).toBe('abmn')
    expect(at.engine.viewFor('p1').knowledge.told).toMatchObject([{ index: 3 }])
  })

  test('others cannot tell where a card that they knew of went, but remember it', () => {
    const [low, high] = ['mnba', 'mnxy'].map(showAndSort)
    for (const seat of ['p2', null]) {
      expect(low.engine.viewFor(seat)).toEqual(high.engine.viewFor(seat))
      expect(memoryOf(low, seat)).toEqual({ m: 'hand:p1' })
    }
  })

  test('what everyone knows of every card outlasts a sort, and a card taken unseen', () => {
    const { engine, run } = tableOf()
    run((ctx) => ctx.tell('hand:p1', { data: null }, 'public'))
    run((ctx) => ctx.sortZone('hand:p1', byType))
    run((ctx) => ctx.moveCard('b', 'hand:p1', 'deck'))
    const places = engine.viewFor('p2').knowledge.told.map(({ zoneId }) => zoneId)
    expect(places).toEqual(['deck', 'hand:p1', 'hand:p1'])
  })

  test('with nothing shown, nobody else is sent a change', () => {
    const { engine, run } = tableOf()
    const before = engine.viewFor('p2')
    run((ctx) => ctx.sortZone('hand:p1', byType))
    expect(makePatch(before, engine.viewFor('p2'))).toEqual([])
  })
})

describe('removing a zone', () => {
  test('its cards leave the game, no guess holds those that were seen, and its id is free', () => {
    const at = tableOf()
    at.run((ctx) => ctx.removeZone('table'))
    expect(at.engine.getState().cards.k).toBeUndefined()
    expect(memoryOf(at, 'p2')).toEqual({ j: 'null', k: 'null' })
    for (const { zones, cards } of guesses(at, 'p2', 5))
      expect([zones.table, Object.keys(cards).sort().join('')]).toEqual([undefined, 'abcdefghilm'])
    expect(() => at.run((ctx) => ctx.removeZone('table'))).toThrow("no zone 'table'")
    expect(at.run((ctx) => ctx.addZone({ id: 'table' })).denyReason).toBeUndefined()
  })

  test('cards that were taken out of it in the same move are remembered', () => {
    const at = tableOf()
    at.run((ctx) => {
      ctx.moveTopCards('table', 'deck')
      ctx.removeZone('table')
    })
    expect(memoryOf(at, null)).toEqual({ j: 'deck', k: 'deck' })
  })
})

test.each([
  ['sorting one’s own hand', true, (ctx) => ctx.sortZone('hand:p1', byType)],
  ['removing an open zone', true, (ctx) => ctx.removeZone('table')],
  ['sorting a hidden zone that was in order', false, (ctx) => ctx.sortZone('deck', byType)],
  ['removing a hidden zone', false, (ctx) => ctx.removeZone('deck')],
  ['passing hands', false, (ctx) => ctx.passHands()],
])('%s can be taken back: %s', (_, canUndo, move) => {
  const { engine, run } = tableOf(START, { undo: true })
  const before = JSON.stringify(engine.viewFor('p1'))
  run(move)
  const { denyReason } = engine.dispatch({ type: 'UNDO', playerId: 'p1' })
  expect(denyReason === undefined).toBe(canUndo)
  if (canUndo) expect(JSON.stringify(engine.viewFor('p1'))).toBe(before)
})

test('whatever is passed, sorted and removed, memory is true and patches rebuild each view', () => {
  const change = (ctx, random) => {
    const [from, to] = random.shuffle(Object.keys(ctx.state.zones))
    const card = random.shuffle(ctx.cardsIn(from))[0]
    random.pick([
      () => ctx.passHands(random.pick([1, -1])),
      () => ctx.passHands(1, ['p1', 'p2']),
      () => ctx.sortZone(from, byType),
      () => card && ctx.moveCard(card.id, from, to),
      () => card && ctx.moveCard(card.id, from, to),
      () => card && ctx.revealCards([card.id], random.pick(['public', ['p2']])),
      () =>
        ctx.hasZone('pile')
          ? ctx.removeZone('pile')
          : ctx.addZone({ id: 'pile', visibility: random.pick(['top', 'public', 'secret']) }),
    ])()
  }
  let remembered = 0
  for (let seed = 0; seed < 40; seed++) {
    const at = tableOf()
    const random = new SeededRandomProvider(seed)
    for (let move = 0; move < 12; move++) {
      const before = structuredClone(at.engine.viewFor('p1'))
      at.run((ctx) => {
        for (let left = random.int(1, 4); left > 0; left--) change(ctx, random)
      })
      const { zones } = at.engine.getState()
      const placeOf = (id) => Object.keys(zones).find((zone) => idsIn({ zones }, zone).includes(id))
      const claims = SEATS.flatMap((seat) => Object.entries(memoryOf(at, seat)))
      remembered += claims.length
      const untrue = claims.filter(([id, places]) => !places.includes(placeOf(id) ?? 'null'))
      expect(untrue, `seed ${seed}, move ${move}`).toEqual([])
      const view = at.engine.viewFor('p1')
      expect(applyPatch(before, makePatch(before, view))).toEqual(view)
    }
  }
  expect(remembered).toBeGreaterThan(1000)
})
