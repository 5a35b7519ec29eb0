import { describe, expect, test } from 'vitest'
import { GOODS, game, island } from '../../../src/games/isles/game.ts'
import { eventsFor, startGame, totalOf } from '../../../src/index.ts'
import { table } from '../../examples/playing.ts'

const players = ['p1', 'p2', 'p3']
const holding = (some = {}) => ({ wood: 0, clay: 0, wool: 0, grain: 0, ore: 0, ...some })
const PLENTY = { wood: 5, clay: 5, wool: 5, grain: 5, ore: 5 }

/** The corners of the middle hex, and those of the coast in order. */
const MIDDLE = island.cornersOf('c3')
const isCoast = (edge) => island.cellsOf(edge).length === 1
const COAST = [island.corners.find((corner) => island.cellsOf(corner).length === 1)]
for (const corner of COAST) {
  const onward = island.edgesOf(corner).filter(isCoast)
  const next = onward.flatMap((edge) => island.cornersOf(edge)).find((end) => !COAST.includes(end))
  if (next) COAST.push(next)
}
const along = (corners) => corners.slice(1).map((to, at) => island.edgeBetween(corners[at], to))
const coast = (from, length) => along(COAST.slice(from, from + length + 1))
const inland = (corner) => island.edgesOf(corner).find((edge) => !isCoast(edge))

/**
 * A game in p1's turn, past the opening. `pieces` and `goods` go by player. The middle hex is a
 * forest and the only 5, and the robber is on a3.
 */
function position({ pieces = {}, goods = {}, harbours = {}, phase = 'build', ...rest } = {}) {
  function setup(ctx) {
    ctx.stopScripts()
    for (const space of [...island.spaces, ...island.edges])
      for (const { id } of [...ctx.cardsIn(space)]) ctx.removeCard(id, space)
    for (const hex of island.spaces) ctx.makeCard({ type: hex === 'c3' ? 'forest' : 'desert' }, hex)
    ctx.makeCard({ type: 'number-5', rank: 5 }, 'c3')
    ctx.makeCard({ type: 'robber' }, rest.robber ?? 'a3')
    for (const [edge, type] of Object.entries(harbours)) ctx.makeCard({ type }, edge)
    for (const [ownerId, byType] of Object.entries(pieces))
      for (const [type, spaces] of Object.entries(byType))
        for (const space of spaces) ctx.makeCard({ type, ownerId }, space)
    for (const [id, bundle] of Object.entries(goods)) ctx.moveGoods(bundle, 'bank', [id, 'goods'])
    ctx.beginTurn('p1', { phase })
  }
  const plugins = [...game.plugins, { id: 'position', name: 'Position', version: '1.0.0', setup }]
  const seat = table({ ...game, plugins }, 3, rest)
  const { engine, state, move } = seat
  const data = (id) => state().players.find((player) => player.id === id).data
  return {
    ...seat,
    data,
    goods: (id) => data(id).goods,
    sites: (id, wanted) =>
      engine.legalActions(id).flatMap(({ type, payload }) => (type === wanted ? payload.at : [])),
    /** Winds the dice on until they show this number. */
    roll(number) {
      const before = engine.createSnapshot()
      for (let { position } = before.random; ; position++) {
        engine.restoreSnapshot({ ...before, random: { ...before.random, position } })
        const events = move(state().currentPlayerId, 'ROLL')
        if (events.find(({ type }) => type === 'DICE_ROLLED').payload.number === number)
          return events
      }
    },
  }
}

describe('setting up', () => {
  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'island %i keeps its red numbers and its harbours apart',
    (seed) => {
      const { zones } = startGame(game, { players, seed }).getState()
      const types = (space) => zones[space].cards.map(({ type }) => type)
      const reds = island.spaces.filter((hex) => /number-[68]/.test(types(hex)))
      expect(reds).toHaveLength(4)
      expect(
        reds.flatMap((hex) => island.neighbours(hex)).filter((hex) => reds.includes(hex)),
      ).toEqual([])
      expect(island.spaces.map(types)).toContainEqual(['desert', 'robber'])
      const berths = island.edges.filter((edge) => types(edge).length > 0)
      const harbours = berths.flatMap(types)
      expect(berths.filter(isCoast)).toHaveLength(9)
      expect(new Set(berths.flatMap((edge) => island.cornersOf(edge))).size).toBe(18)
      expect(harbours.filter((type) => type === 'any-harbour')).toHaveLength(4)
      expect(new Set(harbours).size).toBe(6)
      expect(zones.deck.count).toBe(25)
    },
  )

  test('the opening goes round and back, and only the second settlement yields', () => {
    const { engine, state, move, denial } = table(game, 3)
    const yields = {
      forest: 'wood',
      hills: 'clay',
      pasture: 'wool',
      fields: 'grain',
      mountains: 'ore',
    }
    for (const [at, id] of ['p1', 'p2', 'p3', 'p3', 'p2', 'p1'].entries()) {
      const sites = engine.legalActions(id).map(({ payload }) => payload.at)
      const home = sites.find((corner) => island.cellsOf(corner).length === 3)
      move(id, 'PLACE', { at: home })
      const expected = holding()
      for (const hex of at < 3 ? [] : island.cellsOf(home)) {
        const good = yields[state().zones[hex].cards[0].type]
        if (good) expected[good]++
      }
      expect(state().players.find((each) => each.id === id).data.goods).toEqual(expected)
      expect(engine.legalActions(id).map(({ payload }) => payload.at)).toEqual(island.edgesOf(home))
      move(id, 'PLACE', { at: island.edgesOf(home)[0] })
      if (at === 0) expect(denial('p2', 'PLACE', { at: island.neighbours(home)[0] })).toBeDefined()
    }
    expect(state()).toMatchObject({ phase: 'roll', currentPlayerId: 'p1' })
  })
})

describe('production', () => {
  const pieces = { p1: { city: [MIDDLE[0]] }, p2: { settlement: [MIDDLE[2]] } }
  const woodAfter = (more) => {
    const { roll, goods } = position({ phase: 'roll', pieces, ...more })
    roll(5)
    return [goods('p1').wood, goods('p2').wood]
  }

  test('a settlement takes one and a city two, down to the bank’s last', () =>
    expect(woodAfter({ goods: { p3: { wood: 16 } } })).toEqual([2, 1]))

  test('the robber stops its hex', () => expect(woodAfter({ robber: 'c3' })).toEqual([0, 0]))

  test('a bank that cannot pay everyone pays nobody', () =>
    expect(woodAfter({ goods: { p3: { wood: 17 } } })).toEqual([0, 0]))

  test('a player who alone is owed a good takes what is left', () =>
    expect(woodAfter({ pieces: { p1: pieces.p1 }, goods: { p3: { wood: 18 } } })).toEqual([1, 0]))
})

describe('the seven', () => {
  test('those with over seven goods discard half, rounded down, and then the robber must move', () => {
    const { roll, move, denial, asked, goods } = position({
      phase: 'roll',
      goods: { p1: { wood: 7 }, p2: { wool: 5, ore: 4 }, p3: { clay: 8 } },
    })
    roll(7)
    expect(asked()).toEqual(['discard', 'p2', 'p3'])
    for (const wrong of [{ wool: 5 }, { wool: 3 }, { wood: 4 }])
      expect(denial('p2', 'DISCARD', { goods: wrong })).toBeDefined()
    move('p2', 'DISCARD', { goods: { wool: 3, ore: 1 } })
    move('p3', 'DISCARD', { goods: { clay: 4 } })
    expect(players.map((id) => totalOf(goods(id)))).toEqual([7, 5, 4])
    expect(asked()).toEqual(['robber', 'p1'])
    expect(denial('p1', 'CHOOSE', { choice: 'a3' })).toBeDefined()
  })

  test('of several rivals beside the robber, its mover picks one', () => {
    const { roll, move, goods } = position({
      phase: 'roll',
      pieces: { p2: { settlement: [MIDDLE[0]] }, p3: { city: [MIDDLE[2]] } },
      goods: { p2: { wool: 2 }, p3: { ore: 2 } },
    })
    roll(7)
    move('p1', 'CHOOSE', { choice: 'c3' })
    move('p1', 'CHOOSE', { playerId: 'p3' })
    expect(players.map(goods)).toEqual([
      holding({ ore: 1 }),
      holding({ wool: 2 }),
      holding({ ore: 1 }),
    ])
  })

  test('whatever the robber takes, a third player and a spectator see and hear the same', () => {
    const stories = new Map()
    for (let luck = 0; stories.size < GOODS.length; luck++) {
      const { engine, move, roll, goods } = position({
        phase: 'roll',
        pieces: { p2: { settlement: [MIDDLE[0]] } },
        goods: { p2: { wood: 1, clay: 1, wool: 1, grain: 1, ore: 1 }, p3: { ore: 1 } },
        zones: { 'hand:p1': ['knight-1'] },
      })
      const story = []
      const note = (events) =>
        story.push(
          ['p3', null].map((id) => [engine.viewFor(id), eventsFor(events, id)]),
          engine.legalActions('p3'),
        )
      const windDice = (position) => {
        const snapshot = engine.createSnapshot()
        engine.restoreSnapshot({ ...snapshot, random: { ...snapshot.random, position } })
      }
      note(move('p1', 'PLAY_CARD', { cardId: 'knight-1' }))
      windDice(luck)
      const theft = move('p1', 'CHOOSE', { choice: 'c3' })
      note(theft)
      const loot = GOODS.find((good) => goods('p1')[good] === 1)
      for (const id of ['p1', 'p2'])
        expect(
          eventsFor(theft, id).find(({ type }) => type === 'PLAYER_ROBBED').payload.loot,
        ).toEqual({ [loot]: 1 })
      windDice(0)
      for (const id of players) {
        note(roll(5))
        if (id === 'p3') {
          note(move('p3', 'OFFER', { give: { ore: 1 }, want: { wool: 1 } }))
          for (const other of ['p1', 'p2']) note(move(other, 'DECLINE'))
        }
        note(move(id, 'END_TURN'))
      }
      stories.set(loot, JSON.stringify(story))
    }
    expect(new Set(stories.values()).size).toBe(1)
  })
})

describe('trade', () => {
  test('the bank asks four, or three or two at one’s own harbour, and gives only what it has', () => {
    const berths = [
      island.edgeOf('a5', 'north-west'),
      island.edgeOf('e3', 'east'),
      island.edgeOf('c1', 'south-west'),
    ]
    const [first, second, rivals] = berths
    const [home, other, theirs] = berths.map((edge, at) => island.cornersOf(edge)[at % 2])
    const rates = (harbours) =>
      position({
        harbours,
        pieces: { p1: { settlement: [home], city: [other] }, p2: { settlement: [theirs] } },
        goods: { p1: { wood: 4, wool: 4 }, p2: { clay: 19, grain: 19 } },
      })
        .engine.legalActions('p1')
        .filter(
          ({ type, payload }) => type === 'EXCHANGE' && !['wood', 'wool'].includes(payload.want),
        )
        .map(({ payload }) => Object.values(payload).join(' '))
    expect(rates({ [rivals]: 'any-harbour' })).toEqual(['wood 4 ore', 'wool 4 ore'])
    expect(rates({ [first]: 'wood-harbour' })).toEqual(['wood 2 ore', 'wool 4 ore'])
    expect(rates({ [first]: 'wood-harbour', [second]: 'any-harbour' })).toEqual([
      'wood 2 ore',
      'wool 3 ore',
    ])
  })

  test('players trade with the one whose turn it is, after the roll, and give nothing away', () => {
    const { roll, move, denial, goods } = position({
      phase: 'roll',
      goods: { p1: { wood: 2 }, p2: { ore: 1 } },
    })
    const offer = { give: { wood: 2 }, want: { ore: 1 }, to: 'p2' }
    expect(denial('p1', 'OFFER', offer)).toBe('WRONG_PHASE')
    roll(4)
    expect(denial('p2', 'OFFER', { give: { ore: 1 }, want: { wool: 1 } })).toBe('NOT_YOUR_TURN')
    for (const want of [{}, { wood: 1 }])
      expect(denial('p1', 'OFFER', { ...offer, want })).toBeDefined()
    move('p1', 'OFFER', offer)
    move('p2', 'ACCEPT', { give: offer.want, want: offer.give })
    expect([goods('p1'), goods('p2')]).toEqual([holding({ ore: 1 }), holding({ wood: 2 })])
  })
})

describe('building', () => {
  test('a settlement needs a road and room, and no road goes past a rival’s building', () => {
    const { sites } = position({
      pieces: { p1: { settlement: [COAST[0]], road: coast(0, 4) }, p2: { settlement: [COAST[4]] } },
      goods: { p1: PLENTY },
    })
    expect(sites('p1', 'BUILD_SETTLEMENT')).toEqual([COAST[2]])
    expect(sites('p1', 'BUILD_ROAD')).toContain(island.edgeBetween(COAST[0], COAST.at(-1)))
    expect(sites('p1', 'BUILD_ROAD')).not.toContain(coast(4, 1)[0])
  })

  test('pieces run out, and a city frees its settlement', () => {
    const homes = (...places) => places.map((at) => COAST[at])
    const { sites, move, goods } = position({
      pieces: {
        p1: { settlement: homes(0, 2, 4, 6, 8), road: coast(0, 15) },
        p2: { settlement: homes(18), city: homes(20, 22, 24, 26) },
      },
      goods: { p1: PLENTY, p2: PLENTY },
    })
    expect([...sites('p1', 'BUILD_ROAD'), ...sites('p1', 'BUILD_SETTLEMENT')]).toEqual([])
    move('p1', 'BUILD_CITY', { at: COAST[0] })
    expect(goods('p1')).toEqual({ ...PLENTY, grain: 3, ore: 2 })
    expect(sites('p1', 'BUILD_SETTLEMENT')).toContain(COAST[10])
    const fifthCity = position({
      pieces: { p1: { settlement: homes(18), city: homes(20, 22, 24, 26) } },
      goods: { p1: PLENTY },
    })
    expect(fifthCity.sites('p1', 'BUILD_CITY')).toEqual([])
  })
})

describe('the longest road', () => {
  const afterRoad = (roads, more = {}) => {
    const { move, state, data } = position({
      ...more,
      pieces: { p1: { road: roads.slice(0, -1) }, ...more.pieces },
      goods: { p1: PLENTY },
    })
    move('p1', 'BUILD_ROAD', { at: roads.at(-1) })
    return [data('p1').roadLength, state().variables.longestRoad]
  }

  test('needs five, and counts no branch', () => {
    const fork = [1, 2, 3].find((at) => inland(COAST[at]))
    expect(afterRoad([...coast(0, 4), inland(COAST[fork])])).toEqual([4, null])
    expect(afterRoad(coast(0, 5))).toEqual([5, 'p1'])
  })

  test('may go round a hex and on', () => {
    const tail = island.edgesOf(MIDDLE[0]).find((edge) => !island.edgesOf('c3').includes(edge))
    expect(afterRoad([...island.edgesOf('c3'), tail])).toEqual([7, 'p1'])
  })

  test('changes hands only for a longer one', () => {
    const held = { pieces: { p2: { road: coast(10, 5) } }, variables: { longestRoad: 'p2' } }
    expect(afterRoad(coast(0, 5), held)).toEqual([5, 'p2'])
    expect(afterRoad(coast(0, 6), held)).toEqual([6, 'p1'])
  })

  /** p1 settles on p2's longest road, and leaves `kept` of it on one side and two on the other. */
  function broken({ kept, first, third, ...more }) {
    const at = [7, 8, 9].find((each) => inland(COAST[each]))
    const seat = position({
      ...more,
      pieces: {
        p1: { road: [inland(COAST[at]), ...coast(12, first)] },
        p2: { road: coast(at - kept, kept + 2) },
        p3: { road: coast(21, third), city: more.cities ?? [] },
      },
      goods: { p1: PLENTY },
      variables: { longestRoad: 'p2' },
    })
    seat.move('p1', 'BUILD_SETTLEMENT', { at: COAST[at] })
    return seat
  }

  test.each([
    ['stays with a holder who is still ahead', { kept: 6, first: 0, third: 5 }, 'p2'],
    ['stays with a holder who now ties', { kept: 5, first: 5, third: 5 }, 'p2'],
    ['goes to a sole leader', { kept: 4, first: 5, third: 6 }, 'p3'],
    ['is set aside if two others tie', { kept: 5, first: 6, third: 6 }, null],
    ['is set aside if nobody has five', { kept: 4, first: 0, third: 4 }, null],
  ])('broken by a settlement, it %s', (_, lengths, holder) => {
    const { state, data } = broken(lengths)
    expect(data('p2')).toMatchObject({ roadLength: lengths.kept, points: holder === 'p2' ? 2 : 0 })
    expect(state().variables.longestRoad).toBe(holder)
  })

  test('set aside, it goes to whoever breaks the tie', () => {
    const { move, state } = broken({ kept: 5, first: 6, third: 6 })
    move('p1', 'BUILD_ROAD', { at: coast(18, 1)[0] })
    expect(state().variables.longestRoad).toBe('p1')
  })

  test('ten points in another’s turn win only when one’s own begins', () => {
    const cities = [21, 23, 25, 27].map((at) => COAST[at])
    const { move, roll, state, data } = broken({ kept: 4, first: 0, third: 6, cities })
    expect(data('p3').points).toBe(10)
    move('p1', 'END_TURN')
    roll(4)
    expect(state().status).toBe('playing')
    move('p2', 'END_TURN')
    expect(state().result).toMatchObject({ winners: ['p3'], reason: 'ten-points' })
  })
})

describe('development cards', () => {
  const playing = (cardId, more) => {
    const seat = position({ ...more, zones: { 'hand:p1': [cardId] } })
    seat.move('p1', 'PLAY_CARD', { cardId })
    return seat
  }

  test('one may be played a turn, even before the roll, but not in the turn that it was bought', () => {
    const { move, roll, legal, denial, asked } = position({
      goods: { p1: PLENTY, p2: PLENTY },
      zones: { deck: ['knight-1', 'knight-2'] },
      rest: 'discard',
    })
    move('p1', 'BUY_CARD')
    move('p1', 'BUY_CARD')
    expect(denial('p1', 'BUY_CARD')).toBe('SOLD_OUT')
    expect(legal('p1')).not.toContain('PLAY_CARD')
    for (const id of players) {
      if (id !== 'p1') roll(4)
      move(id, 'END_TURN')
    }
    move('p1', 'PLAY_CARD', { cardId: 'knight-1' })
    expect(asked()).toEqual(['robber', 'p1'])
    move('p1', 'CHOOSE', { choice: 'c3' })
    expect(legal('p1')).toEqual(['ROLL'])
    roll(4)
    expect(denial('p1', 'PLAY_CARD', { cardId: 'knight-2' })).toBe('ONE_CARD')
  })

  test.each([
    [1, 0, null],
    [2, 0, 'p1'],
    [2, 3, 'p2'],
    [3, 3, 'p1'],
  ])(
    'a knight on top of %i, against %i, leaves the largest army with %s',
    (mine, theirs, holder) => {
      const { state } = playing('knight-1', {
        playerData: { p1: { knights: mine }, p2: { knights: theirs } },
        variables: { largestArmy: theirs ? 'p2' : null },
      })
      expect(state().variables.largestArmy).toBe(holder)
    },
  )

  test.each([
    [1, 2],
    [14, 1],
    [15, 0],
  ])('with %i roads built, roadworks give %i', (built, free) => {
    const { move, legal } = playing('roadworks-15', { pieces: { p1: { road: coast(0, built) } } })
    for (const at of coast(built, free)) move('p1', 'PLACE', { at })
    expect(legal('p1')).toContain('END_TURN')
  })

  test('plenty takes two goods that the bank has', () => {
    const { move, denial, goods } = playing('plenty-17', { goods: { p2: { ore: 18 } } })
    expect(denial('p1', 'CHOOSE', { goods: { ore: 2 } })).toBeDefined()
    move('p1', 'CHOOSE', { goods: { ore: 1, wool: 1 } })
    expect(goods('p1')).toEqual(holding({ ore: 1, wool: 1 }))
  })

  test('a levy takes all of one good from everyone', () => {
    const { move, goods } = playing('levy-19', {
      goods: { p1: { ore: 1 }, p2: { ore: 3, wool: 1 } },
    })
    move('p1', 'CHOOSE', { choice: 'ore' })
    expect(players.map(goods)).toEqual([holding({ ore: 4 }), holding({ wool: 1 }), holding()])
  })

  test('landmarks are never played, stay hidden, and win as soon as they are bought', () => {
    const { engine, move, legal, state, data } = position({
      pieces: { p1: { city: [COAST[0], COAST[2], COAST[4]], settlement: [COAST[6]] } },
      goods: { p1: PLENTY },
      zones: { 'hand:p1': ['landmark-21'], deck: ['landmark-22'] },
    })
    move('p1', 'BUILD_CITY', { at: COAST[6] })
    expect(legal('p1')).not.toContain('PLAY_CARD')
    expect(data('p1').points).toBe(8)
    expect(JSON.stringify(engine.viewFor('p2'))).not.toContain('landmark')
    move('p1', 'BUY_CARD')
    expect(state().result).toMatchObject({
      winners: ['p1'],
      scores: { p1: 10 },
      breakdown: { p1: { cities: 8, landmarks: 2 } },
    })
  })
})
