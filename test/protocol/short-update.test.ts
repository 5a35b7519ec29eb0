import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { makeShortUpdate, parseUpdate } from '../../src/protocol/short-update.ts'

const path = fc
  .array(fc.constantFrom('view', 'legal', '', '0', '~1'), { minLength: 1, maxLength: 4 })
  .map((keys) => `/${keys.join('/')}`)
const value = fc.constantFrom(null, 0, 1, '', [], { a: 1 })
const operation = fc.oneof(
  fc.record({ op: fc.constant('remove'), path }),
  fc.record({ op: fc.constantFrom('add', 'replace'), path, value }),
)

test('any update comes back whole from its short form, sent as JSON', () => {
  const events = [{ seq: 7, type: 'DEALT', payload: { count: 2 } }]
  const comesBack = (patch) => {
    const update = { type: 'update', seq: 7, patch, events }
    expect(parseUpdate(JSON.parse(JSON.stringify(makeShortUpdate(update))))).toEqual(update)
  }
  fc.assert(fc.property(fc.array(operation), comesBack), { seed: 1 })
})

test('an update from a server that knows no short form is read as it is', () => {
  const update = { type: 'update', seq: 1, patch: [{ op: 'remove', path: '/legal/0' }], events: [] }
  expect(parseUpdate(update)).toBe(update)
})
