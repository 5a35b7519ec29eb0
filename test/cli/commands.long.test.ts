import { execFile } from 'node:child_process'
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { createServer } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, describe, expect, test } from 'vitest'
import { END } from '../../src/engine/rules/built-in-actions.ts'
import { simple } from '../../src/games/simple/index.ts'
import { createLocalRoom } from '../../src/local/index.ts'

const MAIN = join(import.meta.dirname, '../../src/cli/main.ts')
const folder = mkdtempSync(join(tmpdir(), 'decklet-'))
afterAll(() => rmSync(folder, { recursive: true }))

const decklet = (...args) =>
  new Promise((resolve) => {
    const command = ['--conditions=decklet-source', MAIN, ...args]
    execFile(process.execPath, command, { cwd: folder }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    )
  })

function file(name, content) {
  writeFileSync(join(folder, name), content)
  return name
}

/** A file with a game of one move, outside any project. */
const gameFile = (name, move) =>
  file(
    name,
    `import { defineGame, type GameContext, publicVariable, TurnPlugin } from 'decklet'
export default defineGame({
  id: 'mine', name: 'Mine', version: '1.0.0', seats: { min: 1, max: 1 }, plugins: [TurnPlugin],
  variables: { log: publicVariable<number[]>([]) },
  actions: { GO: { ${move} }, NEVER: { validate: () => ({ allowed: false, reason: 'no' }), handle() {} } },
})`,
  )
const finishing = (code) => `handle(ctx) { ${code}; ctx.finish({ winners: [] }) }`

const replay = await new Promise((resolve) => {
  const room = createLocalRoom(simple, { bots: 2, botDelayMs: 0, seed: 1 })
  room.connect(null).onEvent(({ type }) => type === 'GAME_FINISHED' && resolve(room.replay()))
})
const json = JSON.stringify(replay, null, 2)

describe.concurrent('check', () => {
  test("passes an author's file, and names the actions that never came up", async () => {
    const { code, out } = await decklet('check', gameFile('SOUND.TS', finishing('')))
    expect([code, out]).toEqual([
      0,
      `Mine is only PARTLY CHECKED: no fault in 10 games, 10 moves, but not every action was played.
Never played: NEVER
Try more --games, or other --options or --players. An action that is never legal is a bug.
It cannot see a secret that is reworded or worked into another value, told to only some players, or chosen by a player and told in a later turn.
`,
    ])
  })

  test('--strict fails only if an action was never played', async () => {
    const partly = await decklet('check', gameFile('strict.ts', finishing('')), '--strict')
    expect([partly.code, partly.out]).toEqual([1, expect.stringContaining('Never played: NEVER')])
    const whole = await decklet('check', 'tictactoe', '--strict')
    expect([whole.code, whole.out]).toEqual([0, expect.stringContaining('passes every check')])
  })

  test.each([
    [
      'mutating',
      finishing('ctx.variables.log.push(1)'),
      1,
      /'immutable'.*ctx\.setVariable.*mutating\.ts:5/s,
    ],
    ['random', finishing('Math.random()'), 1, /calls Math\.random\(\).*ctx\.random.*random\.ts:5/s],
    ['stuck', 'handle(ctx) { ctx.beginTurn([]) }', 1, /nobody is awaited.*add a move/s],
    ['unhandled', '', 2, /'GO' has no handler: give it a handle/],
  ])('names the cure for a %s game', async (name, move, exitCode, message) => {
    const { code, err } = await decklet('check', gameFile(`${name}.ts`, move))
    expect(err).toMatch(message)
    expect(code).toBe(exitCode)
  })
})

describe.concurrent('simulate', () => {
  test('reports wins by bot and by seat, and lengths', async () => {
    const { out } = await decklet('simulate', 'UNO', '--bots', 'basic,random', '--games', '4')
    expect(out).toMatch(
      /basic +100\.0% \(51\.0% to 100\.0%\).*p1 +50\.0%.*Moves in a game.*Never played: .*CHALLENGE/s,
    )
  })

  test('prints JSON, with the last bot in every seat that is left', async () => {
    const { out } = await decklet(
      'simulate',
      'doudizhu',
      '--bots',
      'basic,random',
      '--games',
      '3',
      '--json',
    )
    expect(JSON.parse(out)).toMatchObject({
      game: 'doudizhu',
      bots: ['basic', 'random', 'random'],
      games: 3,
    })
  })
})

test.concurrent.each(['court', join(import.meta.dirname, '../../src/games/court/game.ts')])(
  'the learned bot of %s can play in the middle of a script',
  async (game) => {
    const { code, err } = await decklet('simulate', game, '--bots', 'basic,basic', '--games', '1')
    expect([code, err]).toEqual([0, ''])
  },
)

describe.concurrent('verify', () => {
  test.each([
    ['plain', json],
    ['notepad', `\uFEFF${json.replaceAll('\n', '\r\n')}`],
    ['powershell', Buffer.from(`\uFEFF${json}`, 'utf16le')],
    ['big-endian', Buffer.from(`\uFEFF${json}`, 'utf16le').swap16()],
  ])('accepts a true replay as %s saves it', async (name, content) => {
    const { code, out } = await decklet('verify', file(`${name}.json`, content))
    expect([code, out]).toEqual([
      0,
      expect.stringContaining(`${replay.actions.length} legal moves`),
    ])
    expect(out).toContain('It does not show who played')
  })

  test('fails a forged one, with the reason', async () => {
    const forged = file(
      'forged.json',
      JSON.stringify({ ...replay, actions: replay.actions.slice(1) }),
    )
    expect(await decklet('verify', forged)).toMatchObject({
      code: 1,
      out: 'Not verified: move 1 is missing\n',
    })
  })

  test('cannot check one that was played under other rules, and does not accuse it', async () => {
    const older = { ...replay, gameVersion: '0.1.0', startVersion: '0.1.0' }
    const { code, out } = await decklet('verify', file('older.json', JSON.stringify(older)))
    expect(out).toContain('cannot be checked, since it was played under rules that have since')
    expect(out).not.toMatch(/verified|illegal|fail/i)
    expect(code).toBe(1)
  })

  test('says that the operator chose the result of a game that they ended', async () => {
    const [reason, result] = ['Cheating\u001b[2J', { winners: ['p2'] }]
    const ending = { seq: 3, playerId: null, type: END, payload: { reason, result } }
    const actions = [...replay.actions.slice(0, 2), ending]
    const ended = { ...replay, actions, result, endReason: reason }
    const { code, out } = await decklet('verify', file('ended.json', JSON.stringify(ended)))
    expect(out).toMatch(/2 legal moves.*operator ended the game, and chose its result: won by p2/s)
    expect(out).toContain('Cheating\\u001b[2J')
    expect(out).not.toContain('give this result')
    expect(code).toBe(0)
  })

  test("follows a room's link to its replay", async ({ onTestFinished }) => {
    const server = createServer(({ url }, response) =>
      response.end(url === '/api/rooms/abc/replay' ? json : ''),
    )
    await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))
    onTestFinished(() => server.close())
    expect((await decklet('verify', `http://127.0.0.1:${server.address().port}/r/abc`)).code).toBe(
      0,
    )
  })
})

test.concurrent.each([
  [['check', 'shogi'], /'shogi' is no file, and no bundled game \(abbey, .*uno\)/],
  [['check', file('empty.ts', 'export const x = 1')], /exports no game/],
  [['check', 'uno', '--options', '{"stack":true}'], /no option 'stack'/],
  [['simulate', 'uno', '--bots', 'expert'], /no level 'expert'/],
  [['simulate', 'uno', '--games', 'many'], /must be a whole number/],
  [['verify', 'missing.json'], /no such file/],
  [['verify', file('bell.json', JSON.stringify({ ...replay, game: 'a\x07' }))], /of 'a\\u0007'/],
  [['verify', file('bell.txt', '\x07')], /is not JSON: .*\\u0007/],
  [['verify', file('mine.json', JSON.stringify({ ...replay, game: 'mine' }))], /--game <file>/],
  [['new', 'unmade', '--from', 'missing.tgz'], /no file or folder 'missing\.tgz'/],
  [['simulat'], /Did you mean simulate/],
])('%j is refused in plain words', async (args, message) => {
  const { code, err } = await decklet(...args)
  expect([code, err]).toEqual([2, expect.stringMatching(message)])
})

test('new leaves a folder that is in use as it is', async () => {
  mkdirSync(join(folder, 'used'))
  file('used/notes.txt', 'mine')
  expect(await decklet('new', 'used')).toMatchObject({
    code: 2,
    err: expect.stringContaining('already exists'),
  })
  expect(readdirSync(join(folder, 'used'))).toEqual(['notes.txt'])
})

const tarball = `file:${realpathSync(join(folder, file('copy.tgz', '')))}`

test.concurrent.each([
  ['by-path', 'copy.tgz', tarball],
  ['by-file-spec', 'file:./copy.tgz', tarball],
  ['by-git', 'git+https://git.example/decklet.git', 'git+https://git.example/decklet.git'],
  ['by-url', 'https://files.example/decklet.tgz', 'https://files.example/decklet.tgz'],
])('new %s names --from %s so that the project can find it', async (name, from, dependency) => {
  expect((await decklet('new', `games/${name}`, '--from', from)).code).toBe(0)
  const manifest = JSON.parse(readFileSync(join(folder, 'games', name, 'package.json'), 'utf8'))
  expect(manifest.dependencies.decklet).toBe(dependency)
})

test('no two rate limits of two new projects share their counts', async () => {
  const idsOf = async (name) => {
    await decklet('new', `sites/${name}`, '--from', 'copy.tgz')
    const toml = readFileSync(join(folder, 'sites', name, 'wrangler.toml'), 'utf8')
    return toml.match(/(?<=namespace_id = ")\d+(?=")/g)
  }
  const ids = (await Promise.all(['one', 'two'].map(idsOf))).flat()
  expect([...new Set(ids)]).toEqual(ids)
  expect(ids).toHaveLength(10)
})

test.concurrent.each([
  ["{ hide: ['scroe'] }", [], 1, /table.hide: 'scroe' matches no variable/],
  ['{ cards: { joker: {} } }', [], 0, /never came up.*'joker' matches no card type/s],
  ['{ cards: { joker: {} } }', ['--strict'], 1, /never came up/],
])('check reports the table %s with %j', async (table, flags, code, message) => {
  const source = `import { nim } from 'decklet/nim'\nexport const game = { ...nim, table: ${table} }`
  const result = await decklet(
    'check',
    file(`table-${code}-${flags.length}.ts`, source),
    '--games',
    '1',
    ...flags,
  )
  expect([result.code, result.out + result.err]).toEqual([code, expect.stringMatching(message)])
})

test('a game for people only can be checked, but not simulated or trained', async () => {
  const game = file(
    'people.ts',
    `import { defineGame, TurnPlugin } from 'decklet'
export default defineGame({
  id: 'people', name: 'People', version: '1.0.0', seats: { min: 2, max: 3 }, plugins: [TurnPlugin],
  bots: false, takeOver: true, teams: ['red', 'blue'], roles: { crew: {} },
  words: { en: { value: { red: 'Red', crew: 'Crew' } } },
  actions: { WIN: { handle: (ctx) => ctx.finish({ team: 'red' }) } },
})`,
  )
  const [checked, ...refused] = await Promise.all([
    decklet('check', game, '--strict'),
    decklet('simulate', game),
    decklet('train', game),
  ])
  expect(checked).toMatchObject({ code: 0, out: expect.stringContaining('passes every check:') })
  for (const each of refused)
    expect(each).toMatchObject({ code: 2, err: expect.stringContaining('is for people only') })
}, 60_000)
