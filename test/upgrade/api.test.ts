import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { commandBreaks } from '../../scripts/api/command-breaks.ts'
import { breaksOf, RECORD_FILES, RELEASES } from '../../scripts/api/releases.ts'
import { routeBreaks } from '../../scripts/api/route-breaks.ts'
import { typeBreaks } from '../../scripts/api/type-breaks.ts'
import { ROOT, unpack } from '../../scripts/release/source.ts'
import { releases } from './releases.ts'

const readRecord = (...folder) =>
  Object.fromEntries(
    RECORD_FILES.map((file) => [file, readFileSync(join(...folder, file), 'utf8')]),
  )

const released = readRecord(RELEASES, '83183a5')

function edited(text, from, to) {
  const changed = text.replace(from, to)
  expect(changed).not.toBe(text)
  return changed
}

for (const { commit, skip } of releases) {
  test(`the frozen record of ${commit} is that commit's own`, { skip }, () => {
    expect(readRecord(RELEASES, commit)).toEqual(readRecord(unpack(commit), 'api'))
  })
}

test('a rewritten record that lacks an export, a field, a route and a flag fails for each', () => {
  const today = readRecord(ROOT, 'api')
  const types = edited(today['types.md'], /^ +verifyReplay,\n/m, '')
  const breaks = breaksOf({
    'types.md': edited(types, /(^interface Ack \{[^}]*?) +readonly seq: number;\n/m, '$1'),
    'openapi.json': edited(today['openapi.json'], '"/api/match"', '"/api/quick-match"'),
    'command.txt': edited(today['command.txt'], '  --entropy ', '  --salt '),
  })
  expect(breaks.filter((line) => line.startsWith('83183a5: ')).sort()).toEqual([
    '83183a5: Ack.seq is gone',
    '83183a5: POST /api/match is gone',
    '83183a5: decklet verify --entropy is gone',
    '83183a5: decklet.verifyReplay is not exported',
  ])
})

describe('of the types', () => {
  const breaks = (from, to) =>
    typeBreaks(released['types.md'], edited(released['types.md'], from, to))

  test.each([
    ['a lost entry point', 'export { decklet_nim }', '', /^decklet_nim is not exported/],
    ['a lost method', '    truncate(size: number): void;\n', '', /ActionHistory.truncate is gone/],
    ['a lost field of a generic type', '    readonly you: string | null;\n', '', /\.you is gone/],
    [
      'a lost field of an answer',
      /(interface RoomInfo<[^}]*)capacity/,
      '$1size',
      /capacity is gone/,
    ],
    [
      'a lost field of an inline type',
      'readonly seats?: number | undefined;\n    } &',
      '} &',
      /seats is gone/,
    ],
    ["a lost variable of a game's", /^ *hasDrawn: boolean;\n/gm, '', /hasDrawn is gone/],
    ['a lost choice', " | 'reconnecting'", '', /cannot be "reconnecting"/],
    [
      'a lost parameter',
      'replay(roomId: string, token?: string)',
      'replay(roomId: string)',
      /token\) is gone/,
    ],
    ['a new required parameter', 'truncate(size: number', '$&, why: string', /why\) is required/],
    ['a member made required', 'readonly exact?:', 'readonly exact:', /exact is required/],
    [
      'a changed type',
      'truncate(size: number',
      'truncate(size: string',
      /was number, and is string/,
    ],
    ['a new choice of a field', " | 'reconnecting'", "$& | 'asleep'", /can also be "asleep"/],
    [
      'a new pattern of text',
      "type Audience = 'public'",
      `$& | \`team:\${string}\``,
      /can also be `team/,
    ],
    [
      'a new choice of a result',
      'createIdGenerator(prefix?: string): () => string',
      '$& | null',
      /can also be null/,
    ],
    ['a class made an interface', 'class ActionHistory', 'interface ActionHistory', /as a value/],
  ])('%s fails', (_, from, to, message) => {
    expect(breaks(from, to)).toContainEqual(expect.stringMatching(message))
  })

  test.each([
    ['a new member', 'interface Ack {', '$&\n    readonly at: number;'],
    ['a new optional parameter', 'truncate(size: number', '$&, why?: string'],
    ['a new choice of a parameter', 'truncate(size: number', "$& | 'all'"],
    ['a new name for a type that cannot be imported', /\bSocket_2\b/g, 'Wire'],
    [
      'a member moved to a base',
      'interface Ack {\n    readonly id: string;',
      'interface Answer { readonly id: string }\ninterface Ack extends Answer {',
    ],
  ])('%s passes', (_, from, to) => {
    expect(breaks(from, to)).toEqual([])
  })
})

describe('of the routes', () => {
  function breaks(change) {
    const { paths, components } = JSON.parse(released['openapi.json'])
    const chat = paths['/api/rooms/{id}/chat']
    const body = chat.post.requestBody.content['application/json'].schema
    change({ paths, chat, body, ...components.schemas })
    return routeBreaks(released['openapi.json'], JSON.stringify({ paths, components }))
  }

  test.each([
    ['a lost method', ({ chat }) => delete chat.get, /^GET .*chat is gone/],
    ['a lost status', ({ chat }) => delete chat.post.responses[409], /409 is gone/],
    ['a lost parameter', ({ chat }) => chat.get.parameters.pop(), /before is gone/],
    ['a lost field of a request', ({ body }) => delete body.properties.to, /body.to is gone/],
    ['a field made required', ({ body }) => body.required.push('to'), /body.to is required/],
    ['a token made required', ({ chat }) => chat.get.security.pop(), /needs a token/],
    ['a lost field deep in an answer', ({ Card }) => delete Card.properties.suit, /suit is gone/],
    ['an answer that promises less', ({ Ack }) => Ack.required.pop(), /seq may be missing/],
    [
      'a changed type',
      ({ Ack }) => Object.assign(Ack.properties, { id: { type: 'number' } }),
      /id cannot be string/,
    ],
    [
      'a lost value',
      ({ SeatDocument }) => SeatDocument.properties.room.properties.status.enum.pop(),
      /cannot be stopped/,
    ],
  ])('%s fails', (_, change, message) => {
    expect(breaks(change)).toContainEqual(expect.stringMatching(message))
  })

  test('a new route, a new field and a request that needs less pass', () => {
    const found = breaks(({ paths, chat, body, Ack }) => {
      paths['/api/news'] = chat
      body.properties.mood = { type: 'string' }
      body.required.shift()
      Ack.properties.at = { type: 'number' }
      Ack.required.push('at')
    })
    expect(found).toEqual([])
  })
})

describe('of the command', () => {
  const help = released['command.txt']
  const breaks = (from, to) => commandBreaks(help, edited(help, from, to))

  test.each([
    ['$ decklet verify', '$ decklet prove', 'decklet verify is gone'],
    ['-V, --version', '--version', 'decklet -V is gone'],
    [/ {2}--games <count> .*\n/, '', 'decklet check --games is gone'],
    ['--json ', '--json <file>', 'decklet simulate --json takes its value differently'],
    ['decklet new [options] <dir>', '$& <name>', 'decklet new requires more arguments'],
    ['decklet new [options] <dir>', 'decklet new [options]', 'decklet new takes fewer arguments'],
  ])('%s made %j fails', (from, to, message) => {
    expect(breaks(from, to)).toEqual([message])
  })

  test('a new flag, a new optional argument and other wording pass', () => {
    expect(breaks('  --json ', '  --csv    as a table\n  -j, --json ')).toEqual([])
    expect(breaks('decklet new [options] <dir>', '$& [name]')).toEqual([])
    expect(breaks('how many games to play', 'the number of games')).toEqual([])
  })
})
