import { describe, expect, test } from 'vitest'
import { FACES, faceOf } from '../../src/games/ages/cards.ts'
import { sciencePoints } from '../../src/games/ages/game.ts'
import { ages } from '../../src/games/ages/index.ts'
import { resumeGame, SeededRandomProvider, sampleState, startGame } from '../../src/index.ts'

const seats = (count) => [...'abcdefg'].slice(0, count)
const deal = (count = 3) => startGame(ages, { players: seats(count), seed: 1 })

/**
 * A table of three, where b is on a's left and c on a's right. Each zone holds the cards named. The
 * other cities and monuments are empty, and each hand is filled to `size` with cards to sell.
 */
function position(named, { data = {}, age = 1, size = 3 } = {}) {
  const snapshot = deal().createSnapshot()
  const { state } = snapshot
  let serial = 0
  const make = (type) => ({
    id: `card${serial++}`,
    type,
    suit: faceOf({ type }).colour,
    data: { age },
  })
  const zones = Object.values(state.zones).map((zone) => {
    if (zone.id.startsWith('age:')) return zone
    const types = [...(named[zone.id] ?? [])]
    while (zone.id.startsWith('hand:') && types.length < size) types.push('Throne')
    return { ...zone, cards: types.map(make), count: types.length }
  })
  const engine = resumeGame(ages, {
    ...snapshot,
    state: {
      ...state,
      variables: { age },
      players: state.players.map((each) => ({ ...each, data: { ...each.data, ...data[each.id] } })),
      zones: Object.fromEntries(zones.map((zone) => [zone.id, zone])),
      cards: Object.fromEntries(zones.flatMap(({ cards }) => cards.map((card) => [card.id, card]))),
      knowledge: undefined,
      aliases: undefined,
    },
  })
  const cardsIn = (zoneId) => engine.getState().zones[zoneId].cards
  const idOf = (zoneId, name) => cardsIn(zoneId).find(({ type }) => type === name)?.id
  function play(playerId, type, name, payment = {}) {
    const paid = ['BUILD', 'STAGE'].includes(type) ? { left: 0, right: 0, ...payment } : {}
    const payload = { cardId: idOf(`hand:${playerId}`, name), ...paid }
    return engine.dispatch({ type, playerId, payload }).denyCode
  }
  return {
    engine,
    idOf,
    play,
    /** Those who have yet to choose sell a card. */
    finishTurn() {
      for (const id of engine.getState().waitingFor)
        expect(play(id, 'SELL', cardsIn(`hand:${id}`).at(-1).type)).toBeUndefined()
    },
    /** Each payment as `left/right`. */
    ways(playerId, name, type = 'BUILD') {
      const at = cardsIn(`hand:${playerId}`).findIndex((card) => card.type === name)
      const { id } = engine.viewFor(playerId).zones[`hand:${playerId}`].cards[at]
      return engine
        .legalActions(playerId)
        .filter((legal) => legal.type === type && legal.payload.cardId === id)
        .map(({ payload }) => `${payload.left}/${payload.right}`)
        .sort()
    },
    names: (zoneId) => cardsIn(zoneId).map(({ type }) => type),
    each: (key) => engine.getState().players.map(({ data }) => data[key]),
  }
}

describe('the cards', () => {
  test.each([3, 4, 5, 6, 7])(
    '%i players have seven cards each an age, and two guilds over',
    (n) => {
      const { zones } = deal(n).getState()
      expect(
        seats(n).map((id) => [zones[`hand:${id}`].count, zones[`stages:${id}`].count]),
      ).toEqual(seats(n).map(() => [7, 3]))
      expect([zones['age:2'].count, zones['age:3'].count]).toEqual([7 * n, 7 * n])
      expect(zones['age:3'].cards.filter(({ suit }) => suit === 'guild')).toHaveLength(n + 2)
    },
  )

  test('a chain comes from the age before, and rows of one name are the same building', () => {
    for (const face of FACES) {
      for (const type of face.after) expect(faceOf({ type }).age, face.name).toBe(face.age - 1)
      const { age, players } = face
      expect({ ...faceOf({ type: face.name }), age, players }).toEqual(face)
    }
  })
})

describe('paying', () => {
  test('both neighbours buy from one resource with a choice, and its owner uses it too', () => {
    const at = position({
      'city:a': ['Gully'],
      'hand:a': ['Smithy'],
      'hand:b': ['Smithy'],
      'hand:c': ['Lookout'],
    })
    at.play('a', 'BUILD', 'Smithy')
    at.play('b', 'BUILD', 'Smithy', { right: 2 })
    at.play('c', 'BUILD', 'Lookout', { left: 2 })
    expect([at.each('shields'), at.each('coins')]).toEqual([
      [1, 1, 1],
      [7, 1, 1],
    ])
  })

  test('a resource with a choice gives a buyer only one of its kinds', () => {
    const cities = { 'city:a': ['Copse'], 'city:b': ['Gully'], 'hand:a': ['Riders'] }
    const rich = { data: { a: { coins: 9 } } }
    expect(position(cities, rich).ways('a', 'Riders')).toEqual([])
    expect(position({ ...cities, 'city:c': ['Lode'] }, rich).ways('a', 'Riders')).toEqual(['2/2'])
  })

  test('choices are made so that the whole cost is met', () => {
    const at = position({ 'city:a': ['Riverwood', 'Gully', 'Hillside'], 'hand:a': ['Riders'] })
    expect(at.ways('a', 'Riders')).toEqual(['0/0'])
  })

  test('the buyer picks the seller, and a gate makes only its own side cheaper', () => {
    const at = position({
      'city:a': ['Eastgate'],
      'city:b': ['Crag', 'Weavery'],
      'city:c': ['Obelisk', 'Weavery'],
      'hand:a': ['Cistern', 'Herbalist'],
    })
    expect(at.ways('a', 'Cistern')).toEqual(['0/1', '2/0'])
    expect(at.ways('a', 'Herbalist')).toEqual(['0/2', '2/0'])
    expect(at.play('a', 'BUILD', 'Cistern', { left: 1 })).toBe('BAD_PAYLOAD')
  })

  test('what a trade card or a stage makes is not for sale', () => {
    const at = position({
      'city:b': ['Depot', 'Beacon 2'],
      'hand:a': ['Smithy'],
      'hand:b': ['Smithy'],
    })
    expect([at.ways('a', 'Smithy'), at.ways('b', 'Smithy')]).toEqual([[], ['0/0']])
  })

  test('neither a card nor coins of this turn can be used in it', () => {
    const at = position(
      {
        'city:a': ['Lode'],
        'city:b': ['Crag'],
        'hand:a': ['Cistern'],
        'hand:b': ['Copse'],
        'hand:c': ['Smithy', 'Palisade'],
      },
      { data: { a: { coins: 1 } } },
    )
    at.play('b', 'BUILD', 'Copse')
    expect(at.ways('c', 'Palisade')).toEqual([])
    expect(at.play('c', 'BUILD', 'Smithy', { left: 2 })).toBeUndefined()
    expect(at.ways('a', 'Cistern')).toEqual([])
  })

  test('a chain is free, a coin goes to the bank, and nothing is built twice', () => {
    const at = position({
      'city:a': ['Cistern', 'Weavery'],
      'hand:a': ['Canal', 'Weavery'],
      'hand:b': ['Forest'],
    })
    expect(at.ways('a', 'Weavery')).toEqual([])
    at.play('a', 'BUILD', 'Canal')
    at.play('b', 'BUILD', 'Forest')
    at.finishTurn()
    expect(at.names('city:a')).toContain('Canal')
    expect(at.each('coins')).toEqual([3, 2, 6])
  })
})

describe('a turn', () => {
  test('others see only that a card was chosen, whatever it is for', () => {
    const [built, sold] = ['BUILD', 'SELL'].map((type) => {
      const { engine, play } = position({ 'hand:a': ['Copse', 'Inn'] })
      play('a', type, type === 'BUILD' ? 'Copse' : 'Inn')
      return engine.viewFor('b')
    })
    expect(built.waitingFor).toEqual(['b', 'c'])
    expect(built).toEqual(sold)
  })

  test('a card that pays for neighbours’ cards counts those of the same turn', () => {
    const at = position({ 'city:a': ['Crag'], 'hand:a': ['Tollhouse'], 'hand:c': ['Copse'] })
    at.play('a', 'BUILD', 'Tollhouse')
    at.play('c', 'BUILD', 'Copse')
    at.finishTurn()
    expect(at.each('coins')[0]).toBe(5)
  })

  test.each([
    [1, 'b'],
    [2, 'c'],
    [3, 'b'],
  ])('in age %i, a’s hand goes to %s', (age, id) => {
    const at = position({ 'hand:a': ['Inn'] }, { age })
    at.finishTurn()
    expect(at.names(`hand:${id}`)).toContain('Inn')
  })

  test.each([
    [1, 1],
    [2, 3],
    [3, 5],
  ])('after age %i a victory scores %i, and a tie nothing', (age, points) => {
    const at = position({}, { age, size: 2, data: { a: { shields: 2 }, b: { shields: 2 } } })
    at.finishTurn()
    expect(at.each('glory')).toEqual([points, points, 0])
    expect(at.each('defeats')).toEqual([0, 0, 2])
    expect([at.names('discard').length, at.each('coins')]).toEqual([6, [6, 6, 6]])
  })
})

describe('monuments', () => {
  test('stages are built in order, with a card that stays hidden', () => {
    const at = position({
      'city:a': ['Forest'],
      'stages:a': ['Giant 1', 'Giant 2'],
      'hand:a': ['Inn'],
    })
    at.play('a', 'STAGE', 'Inn')
    at.finishTurn()
    expect([at.names('city:a'), at.each('coins')[0]]).toEqual([['Giant 1', 'Forest'], 3])
    expect(at.ways('a', 'Throne', 'STAGE')).toEqual([])
    expect(at.engine.viewFor('b').zones.buried).toEqual({ count: 1, cards: [] })
  })

  test('the Oracle gives one building in each age', () => {
    const at = position({ 'city:a': ['Cliffs'], 'stages:a': ['Oracle 2'] }, { size: 4 })
    expect(at.play('a', 'GIFT', 'Throne')).toBe('NO_GIFT')
    at.play('a', 'STAGE', 'Throne')
    at.finishTurn()
    expect(at.play('a', 'GIFT', 'Throne')).toBeUndefined()
    at.finishTurn()
    expect(at.play('a', 'GIFT', 'Throne')).toBe('NO_GIFT')
    at.finishTurn()
    expect(at.each('hasGift')).toEqual([true, false, false])
  })

  test('the Tomb may take a card that was left over in the last turn, before the battles', () => {
    const at = position(
      {
        'city:a': ['Smelter', 'Lode'],
        'stages:a': ['Tomb 2'],
        'hand:b': ['Citadel'],
        discard: ['Lode'],
      },
      { size: 2 },
    )
    at.play('a', 'STAGE', 'Throne')
    at.finishTurn()
    const seen = (id) => at.engine.viewFor(id).zones.discard.cards.length
    expect([seen('a'), seen('b')]).toEqual([6, 0])
    const salvage = (name) =>
      at.engine.dispatch({
        type: 'SALVAGE',
        playerId: 'a',
        payload: { cardIds: [at.idOf('discard', name)] },
      })
    expect(salvage('Lode').allowed).toBe(false)
    salvage('Citadel')
    expect([at.each('glory'), seen('a')]).toEqual([[2, 0, 0], 0])
  })
})

describe('the end', () => {
  test.each([
    ['star star star wheel wheel script', 21],
    ['star wheel any', 10],
    ['star star star any', 16],
    ['star star wheel wheel any any', 26],
  ])('the signs %s score %i', (signs, points) => {
    expect(sciencePoints(signs.split(' '))).toBe(points)
  })

  test('guilds and trade cards count in the cities that they name', () => {
    const at = position(
      {
        'city:a': [
          'Giant',
          'Giant 1',
          'Lode',
          'Docks',
          'Shrine',
          'Tutor',
          'Mariners',
          'Veterans',
          'Masons',
        ],
        'city:b': ['Tomb 1', 'Copse'],
      },
      { age: 3, size: 2, data: { a: { shields: 1 }, c: { defeats: 1 } } },
    )
    at.finishTurn()
    expect(at.engine.getState().result).toMatchObject({
      winners: ['a'],
      scores: { a: 28 },
      breakdown: {
        a: { army: 10, coins: 2, stages: 3, civic: 2, science: 1, trade: 1, guilds: 4 + 3 + 2 },
      },
    })
  })

  test('coins break a tie, and equal coins share the win', () => {
    const at = position({}, { age: 3, size: 2, data: { b: { coins: 4 }, c: { coins: 4 } } })
    at.finishTurn()
    expect(at.engine.getState().result).toMatchObject({
      winners: ['b', 'c'],
      scores: { a: 2, b: 2 },
    })
  })
})

test('a guess deals each hand cards of the present age', () => {
  const engine = deal(4)
  const random = new SeededRandomProvider(1)
  for (let move = 0; move < 4 * 7 + 1; move++) {
    const [playerId] = engine.getState().waitingFor
    engine.dispatch({
      ...engine.legalActions(playerId).find(({ type }) => type === 'SELL'),
      playerId,
    })
  }
  const { zones } = sampleState(
    ages,
    { playerId: 'b', options: {}, view: engine.viewFor('b') },
    random,
  )
  const agesIn = (...ids) => [
    ...new Set(ids.flatMap((id) => zones[id].cards.map(({ data }) => data.age))),
  ]
  expect(agesIn('hand:a', 'hand:c', 'hand:d', 'chosen:a')).toEqual([2])
  expect(agesIn('age:3')).toEqual([3])
})
