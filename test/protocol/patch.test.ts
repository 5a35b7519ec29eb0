import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { applyPatch } from '../../src/protocol/patch.ts'

// Few keys and values, so that two documents overlap and their patch goes deep.
const key = fc.constantFrom(
  'a',
  '',
  '/',
  '~',
  '~1',
  '~01',
  '-',
  '0',
  'length',
  '__proto__',
  'constructor',
)
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, 0, 1, '', false),
    tie('list'),
    tie('record'),
  ),
  list: fc.array(tie('json'), { maxLength: 5 }),
  record: fc.array(fc.tuple(key, tie('json')), { maxLength: 5 }).map(Object.fromEntries),
}))
const lists = fc.tuple(fc.array(json), fc.array(json), fc.array(json), fc.array(json))
const pairs = fc.oneof(
  fc.tuple(json, json),
  fc
    .tuple(key, lists)
    .map(([at, [head, old, fresh, tail]]) =>
      [old, fresh].map((middle) => ({ [at]: [...head, ...middle.slice(0, 3), ...tail] })),
    ),
)
const forAllPairs = (check) =>
  fc.assert(
    fc.property(pairs, ([a, b]) => check(a, b)),
    { seed: 1, numRuns: 500 },
  )

/** JSON as Maps and arrays, in which no key is special and the order of keys does not count. */
function model(value) {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(model)
  return new Map(Object.entries(value).map(([name, child]) => [name, model(child)]))
}

/** RFC 6902 by the letter, written apart from applyPatch. */
function applyByRfc(document, patch) {
  const root = new Map([['', model(document)]])
  for (const { op, path, value } of patch) {
    expect(path).toMatch(/^(\/([^~/]|~[01])*)*$/)
    const keys = path
      .split('/')
      .map((token) => token.replace(/~[01]/g, (code) => (code === '~0' ? '~' : '/')))
    const last = keys.pop()
    const parent = keys.reduce((node, at) => (node instanceof Map ? node.get(at) : node[at]), root)
    if (parent instanceof Map) {
      expect(op === 'add' || parent.has(last)).toBe(true)
      if (op === 'remove') parent.delete(last)
      else parent.set(last, model(value))
    } else {
      expect(last).toMatch(/^(0|[1-9]\d*)$/)
      expect(Number(last)).toBeLessThan(parent.length + (op === 'add' ? 1 : 0))
      parent.splice(Number(last), op === 'add' ? 0 : 1, ...(op === 'remove' ? [] : [model(value)]))
    }
  }
  return root.get('')
}

const sent = (before, after) => JSON.parse(JSON.stringify(makePatch(before, after)))

test('a patch, sent as JSON, turns the one document into the other', async () => {
  await forAllPairs((a, b) => void expect(model(applyPatch(a, sent(a, b)))).toEqual(model(b)))
})

test('a patch means the same to any reader of RFC 6902', async () => {
  await forAllPairs((a, b) => void expect(applyByRfc(a, sent(a, b))).toEqual(model(b)))
})

test('neither document is touched', async () => {
  await forAllPairs((a, b) => {
    const before = JSON.stringify([a, b])
    applyPatch(a, makePatch(a, b))
    expect(JSON.stringify([a, b])).toBe(before)
  })
})

test('equal documents need no patch', async () => {
  await forAllPairs((a) => void expect(makePatch(a, JSON.parse(JSON.stringify(a)))).toEqual([]))
})

// Here the two sides mostly have the same keys and values, and differ in their order.
const { shuffled } = fc.letrec((tie) => ({
  shuffled: fc
    .uniqueArray(
      fc.tuple(fc.constantFrom('a', 'b', 'c', '__proto__', '1', '2', '4294967294'), tie('value')),
      { selector: ([name]) => name, size: 'max', maxLength: 7 },
    )
    .chain((entries) =>
      fc.tuple(
        ...[0, 1].map((side) =>
          fc
            .shuffledSubarray(entries, { minLength: Math.max(0, entries.length - 1) })
            .map((some) => Object.fromEntries(some.map(([name, pair]) => [name, pair[side]]))),
        ),
      ),
    ),
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom([0, 0], [0, 0], [0, 1], [undefined, 0], [0, undefined], [undefined, undefined]),
    fc.constant([0, 0]),
    tie('shuffled'),
    tie('shuffled').map((pair) => pair.map((side) => [0, side, 1])),
  ),
}))

test('a patch gives the same JSON text, whether or not its document has been through JSON', async () => {
  await fc.assert(
    fc.property(fc.oneof(pairs, shuffled), ([a, b]) => {
      const text = JSON.stringify(b)
      expect(JSON.stringify(applyPatch(a, makePatch(a, b)))).toBe(text)
      expect(JSON.stringify(applyPatch(JSON.parse(JSON.stringify(a)), sent(a, b)))).toBe(text)
      expect(makePatch(a, b).length === 0).toBe(JSON.stringify(a) === text)
      expect(applyByRfc(JSON.parse(JSON.stringify(a)), sent(a, b))).toEqual(model(JSON.parse(text)))
    }),
    { seed: 1, numRuns: 500 },
  )
})

test('a key that moves is added again, and a record that mostly moves is replaced', () => {
  expect(makePatch({ a: 1, b: 2, c: 3 }, { b: 2, c: 3, a: 1 })).toEqual([
    { op: 'remove', path: '/a' },
    { op: 'add', path: '/a', value: 1 },
  ])
  const reversed = { c: 3, b: 2, a: 1 }
  expect(makePatch({ x: { a: 1, b: 2, c: 3 } }, { x: reversed })).toEqual([
    { op: 'replace', path: '/x', value: reversed },
  ])
})

test('a new whole-number key moves no other', () => {
  expect(makePatch({ 2: 0, a: 0 }, { 1: 0, 2: 0, a: 0 })).toEqual([
    { op: 'add', path: '/1', value: 0 },
  ])
})

test('a card that leaves a hand is one operation, and the rest is shared', () => {
  const before = { hand: [1, 2, 3, 4], pile: [5] }
  const patch = makePatch(before, { hand: [1, 3, 4], pile: [5] })
  expect(patch).toEqual([{ op: 'remove', path: '/hand/1' }])
  expect(applyPatch(before, patch).pile).toBe(before.pile)
})

test('undefined is absent, as it is in JSON', () => {
  expect(makePatch({ a: 1, b: undefined }, { a: undefined, c: undefined })).toEqual([
    { op: 'remove', path: '/a' },
  ])
})

test('a dash adds to the end of a list', () => {
  expect(applyPatch([1], [{ op: 'add', path: '/-', value: 2 }])).toEqual([1, 2])
})

test.each([
  ['replace', '/missing'],
  ['add', '/__proto__/polluted'],
  ['add', '/constructor/prototype/polluted'],
  ['add', '/list/2'],
  ['add', '/list/x'],
  ['add', '/list/01'],
  ['remove', '/list/-'],
  ['replace', '/list/length'],
  ['replace', 'list'],
  ['move', '/list'],
])('%s at %s is refused', (op, path) => {
  expect(() => applyPatch({ list: [1] }, [{ op, path, value: 1 }])).toThrow(path)
})
