import { expect, test } from 'vitest'
import { gameInfo } from '../../src/engine/details/game-details.ts'
import { fillLineUp, lineUpProblem, shuffleLineUp } from '../../src/engine/run/line-up.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { dropIn, ROLES, relay } from './party-games.ts'

const TEAMS = { teams: ['red', 'blue'], roles: ROLES }
const brief = (places) => places.map(({ team, role }) => `${team} ${role}`)

test('those who chose nothing are placed evenly, in seat order', () => {
  expect(brief(fillLineUp(TEAMS, [{}, {}, {}, {}, {}]))).toEqual([
    'red giver',
    'blue giver',
    'red guesser',
    'blue guesser',
    'red guesser',
  ])
})

test('a problem names the team or role at fault', () => {
  const redGiver = { team: 'red', role: 'giver' }
  expect(lineUpProblem(TEAMS, [redGiver, {}, redGiver, {}])).toEqual({
    ...{ code: 'TOO_MANY', ...redGiver, count: 1 },
    message: "At most 1 player can have the role 'giver' in the team 'red'",
  })
  const red = { team: 'red' }
  expect(lineUpProblem(TEAMS, [red, red, red, {}])).toMatchObject({ code: 'TOO_FEW', team: 'blue' })
  expect(lineUpProblem({ teams: TEAMS.teams }, [red, red])?.message).toBe(
    "At least 1 player must play in the team 'blue'",
  )
  expect(lineUpProblem(TEAMS, [{ role: 'constructor' }])).toMatchObject({ code: 'UNKNOWN' })
})

test('there is a problem exactly when no filling is valid, and otherwise the filling is', () => {
  const random = new SeededRandomProvider(1)
  const games = [
    TEAMS,
    { teams: ['red', 'blue', 'green'] },
    { roles: { king: { min: 1, max: 1 }, page: { max: 2 }, maid: { min: 1, max: 2 } } },
    { teams: ['red', 'blue'], roles: { king: { max: 1 }, page: { max: 1 } } },
  ]
  const outcomes = new Set()
  for (let round = 0; round < 400; round++) {
    const game = random.pick(games)
    const teams = game.teams ?? [undefined]
    const roles = game.roles ? Object.keys(game.roles) : [undefined]
    const isValid = (places) =>
      teams.every((team) => {
        const members = places.filter((place) => place.team === team)
        const fits = ([role, { min = 0, max = 99 }]) => {
          const { length } = members.filter((place) => place.role === role)
          return length >= min && length <= max
        }
        return members.length > 0 && Object.entries(game.roles ?? {}).every(fits)
      })
    const canFill = ([next, ...rest], done = []) =>
      next
        ? (next.team ? [next.team] : teams).some((team) =>
            (next.role ? [next.role] : roles).some((role) =>
              canFill(rest, [...done, { team, role }]),
            ),
          )
        : isValid(done)
    const maybe = (kind, names) =>
      random.next() < 0.5 && names[0] ? { [kind]: random.pick(names) } : {}
    const chosen = Array.from({ length: random.int(1, 6) }, () => ({
      ...maybe('team', teams),
      ...maybe('role', roles),
    }))
    const problem = lineUpProblem(game, chosen)
    const filled = fillLineUp(game, chosen)
    expect([chosen, problem === undefined]).toEqual([chosen, canFill(chosen)])
    expect(isValid(filled)).toBe(problem === undefined)
    expect(filled).toMatchObject(chosen)
    outcomes.add(problem?.code)
  }
  expect(outcomes).toEqual(new Set([undefined, 'TOO_FEW', 'TOO_MANY']))
})

test('a shuffle is valid and even, and may put anyone anywhere', () => {
  const random = new SeededRandomProvider(1)
  const shuffles = Array.from({ length: 40 }, () => shuffleLineUp(TEAMS, 5, random))
  for (const places of shuffles) expect(lineUpProblem(TEAMS, places)).toBeUndefined()
  const reds = shuffles.map((places) => places.filter(({ team }) => team === 'red').length)
  expect(new Set(reds)).toEqual(new Set([2, 3]))
  expect(new Set(shuffles.map((places) => brief(places)[0])).size).toBe(4)
})

test('set-up finds the teams and roles that were chosen, and everyone sees them', () => {
  const players = ['a', 'b', { id: 'c', team: 'blue' }, { id: 'd', team: 'red', role: 'giver' }]
  const view = startGame(relay(), { players }).viewFor(null)
  expect(view.teams).toEqual({ red: ['a', 'd'], blue: ['b', 'c'] })
  expect(view.players.map(({ role }) => role)).toEqual(['guesser', 'giver', 'guesser', 'giver'])
  expect(view.waitingFor).toEqual(['d'])
})

test('a game does not start with a bad line-up, and no rule gives an unknown role', () => {
  const players = ['a', 'b', 'c', { id: 'd', team: 'green' }]
  expect(() => startGame(relay(), { players })).toThrow("no team 'green'; the teams are red, blue")
  const game = relay({ setup: (ctx) => ctx.setRole('a', 'spy') })
  expect(() => startGame(game, { players: [...'abcd'] })).toThrow("There is no role 'spy'")
})

test("a game with neither teams nor roles ignores a player's own fields of those names", () => {
  const players = [{ id: 'a', role: 'admin', team: 'sales' }, 'b']
  const { players: seated, teams } = startGame(dropIn(), { players }).viewFor(null)
  expect([seated[0].role, teams]).toEqual([undefined, undefined])
})

test.each([
  [{ teams: ['red', 'red'] }, 'two or more different names'],
  [{ roles: ['giver'] }, 'limits by name'],
  [{ roles: { giver: { min: 2, max: 1 } } }, "the role 'giver'"],
  [{ seats: { min: 3, max: 8 } }, 'needs 4 players to fill its teams and roles'],
  [{ roles: { giver: { max: 3 } } }, 'has roles for 6 players, but seats.max is 8'],
  [{ plugins: [{ id: 'p', name: 'P', version: '1.0.0', teams: ['x', 'y'] }] }, "not in 'p'"],
])('a game with %j is refused', (more, message) => {
  expect(() => relay(more)).toThrow(message)
})

test('the list of games says what a game allows', () => {
  expect(gameInfo(relay())).toMatchObject({ ...TEAMS, bots: false, takesLatePlayers: true })
  const plain = gameInfo(dropIn({ onJoin: undefined }))
  expect([plain.takeOver, plain.takesLatePlayers, plain.bots]).toEqual([true, undefined, undefined])
})
