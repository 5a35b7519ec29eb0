import { describe, expect, test } from 'vitest'
import {
  changedKeys,
  editedKeys,
  inPlace,
  isChangedInPlace,
  keepsKeys,
  keysOf,
  valuesOf,
  withEntries,
} from '../../src/engine/utils/records.ts'
import { SeededRandomProvider } from '../../src/index.ts'
import { makePatch } from '../../src/protocol/make-patch.ts'
import { applyPatch } from '../../src/protocol/patch.ts'

const recordOf = (size) => Object.fromEntries(Array.from({ length: size }, (_, n) => [`k${n}`, n]))

/** Changes versions at random, old ones too, beside plain copies of what each should be. */
function versionsOf(size, { churn, isInPlace }) {
  const random = new SeededRandomProvider(`${size} ${churn}`)
  const all = [{ record: recordOf(size), plain: recordOf(size) }]
  for (let step = 0; step < 200; step++) {
    const { record, plain: old } = random.next() < 0.9 ? all.at(-1) : random.pick(all)
    const entries = new Map([[random.pick(Object.keys(old)), step]])
    if (random.next() < churn) entries.set(random.pick([`new${step}`, `${500 - step}`]), -step)
    if (random.next() < churn / 3) entries.set(random.pick(Object.keys(old)), undefined)
    const plain = { ...old, ...Object.fromEntries(entries) }
    for (const [key, value] of entries) if (value === undefined) delete plain[key]
    const change = () => withEntries(record, [...entries])
    all.push({ record: isInPlace ? inPlace(change) : change(), plain })
  }
  return { all, random }
}

describe.each([false, true])('in place: %s', (isInPlace) => {
  test.each([
    [12, 0.3],
    [60, 0.05],
    [60, 0.5],
    [200, 0],
    [1100, 0.1],
  ])('every version of %i keys, with churn %d, reads as a copy would', (size, churn) => {
    const { all, random } = versionsOf(size, { churn, isInPlace })
    for (let pair = 0; pair < 40; pair++) {
      const at = random.int(0, all.length - 1)
      const [from, to] = [all[at], all[at + random.int(-3, 6)] ?? all[0]]
      expect(JSON.stringify(to.record)).toBe(JSON.stringify(to.plain))
      expect(`${keysOf(to.record)} ${valuesOf(to.record)}`).toBe(
        `${Object.keys(to.plain)} ${Object.values(to.plain)}`,
      )
      const differing = Object.keys({ ...from.plain, ...to.plain }).filter(
        (key) => from.plain[key] !== to.plain[key],
      )
      expect(changedKeys(from.record, to.record).sort()).toEqual(differing.sort())
      expect(keepsKeys(from.record, to.record)).toBe(keepsKeys(from.plain, to.plain))
      if (isInPlace) continue
      const patched = applyPatch(from.plain, makePatch(from.record, to.record))
      expect(JSON.stringify(patched)).toBe(JSON.stringify(to.plain))
    }
    if (!isInPlace) expect(all.some(({ record }) => isChangedInPlace(record))).toBe(false)
  })
})

test('a large record knows what it changed, and forgets its distant past', () => {
  const first = recordOf(200)
  const next = withEntries(first, [['k7', 'a']])
  expect(editedKeys(first, next)).toEqual(['k7'])
  let last = next
  for (let step = 0; step < 130; step++) last = withEntries(last, [['k8', step]])
  expect(editedKeys(first, last)).toBeUndefined()
})

test('a record that is changed in place reads like a frozen one', () => {
  const record = inPlace(() => withEntries(recordOf(1100), [['k0', undefined]]))
  expect(isChangedInPlace(record)).toBe(true)
  expect(['k0' in record, 'k1' in record, Object.hasOwn(record, 'toString')]).toEqual([
    false,
    true,
    false,
  ])
  expect(() => Object.assign(record, { k1: 0 })).toThrow(TypeError)
  expect(() => delete record.k1).toThrow(TypeError)
})
