import { expect, test } from 'vitest'
import { SeededRandomProvider } from '../../src/index.ts'
import { rankSides } from '../../src/room/standings.ts'

/** Such as "ab 0 won". A capital is someone who left. */
const sides = (players, result, teams = []) =>
  rankSides(
    [...players].map((id) => ({ playerId: id.toLowerCase(), hasLeft: id < 'a' })),
    result,
    teams.map((team) => [...team]),
  )?.map(
    ({ members, rank, outcome }) =>
      `${members.map(({ playerId }) => playerId).join('')} ${rank} ${outcome}`,
  )

test.each([
  [
    'a winner beats the rest, who tie',
    'abc',
    { winners: ['b'] },
    [],
    ['b 0 won', 'a 1 lost', 'c 1 lost'],
  ],
  [
    'high scores rank',
    'abc',
    { winners: ['a'], scores: { a: 9, b: 1, c: 5 } },
    [],
    ['a 0 won', 'c 1 lost', 'b 2 lost'],
  ],
  [
    'low scores rank',
    'abc',
    { winners: ['a'], scores: { a: 0, b: 1, c: 5 } },
    [],
    ['a 0 won', 'b 1 lost', 'c 2 lost'],
  ],
  [
    'a ranking counts',
    'abc',
    { winners: ['c'], ranking: [['c'], ['b'], ['a']] },
    [],
    ['c 0 won', 'b 1 lost', 'a 2 lost'],
  ],
  ['no winner is a draw', 'ab', { winners: [] }, [], ['a 0 drew', 'b 0 drew']],
  ['teams win together', 'abcd', { winners: ['a', 'c'] }, ['ac', 'bd'], ['ac 0 won', 'bd 1 lost']],
  [
    'a leaver loses though their team wins',
    'abCd',
    { winners: ['a', 'c'] },
    ['ac', 'bd'],
    ['a 0 won', 'bd 1 lost', 'c 2 left'],
  ],
  ['a shared score is no contest', 'ab', { winners: [], sharedScore: 20 }, [], undefined],
  ['nor is a game that all left', 'AB', { winners: [] }, [], undefined],
])('%s', (_, players, result, teams, expected) => {
  expect(sides(players, result, teams)).toEqual(expected)
})

test('everyone is on one side, no loser ranks with a winner, and leavers come last', () => {
  const random = new SeededRandomProvider(1)
  for (let round = 0; round < 500; round++) {
    const ids = [...'abcdef'].slice(0, random.pick([2, 3, 4, 5, 6]))
    const some = () => ids.filter(() => random.pick([true, false, false]))
    const [winners, leavers, team] = [some(), some(), some()]
    const scores = Object.fromEntries(ids.map((id) => [id, random.pick([0, 1, 2])]))
    const teams = random.pick([[], [team, ids.filter((id) => !team.includes(id))]])
    const contestants = ids.map((playerId) => ({ playerId, hasLeft: leavers.includes(playerId) }))
    const ranked = rankSides(contestants, { winners, scores }, teams)
    if (!ranked) continue
    const rows = ranked.flatMap(({ members, rank }) => members.map((each) => ({ ...each, rank })))
    expect(rows.map(({ playerId }) => playerId).sort()).toEqual(ids)
    const tier = ({ playerId, hasLeft }) => (hasLeft ? 2 : winners.includes(playerId) ? 0 : 1)
    for (const a of rows)
      for (const b of rows) if (tier(a) < tier(b)) expect(a.rank).toBeLessThan(b.rank)
  }
})
