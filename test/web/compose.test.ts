import { expect, test } from 'vitest'
import { SeededRandomProvider } from '../../src/engine/utils/random.ts'
import { destinationAt, moveItems, shiftItems } from '../../src/web/table/moves/compose/arrange.ts'
import { entryOf, startOf, valueIn } from '../../src/web/table/moves/compose/entries.ts'
import { buttonLabels } from '../../src/web/table/moves/move-words.ts'
import {
  choose,
  finishedMove,
  NO_DRAFT,
  narrow,
  onlySheet,
  sheetRoutes,
} from '../../src/web/table/moves/narrow.ts'
import { offersOf } from '../../src/web/table/moves/offers.ts'
import { routesOf } from '../../src/web/table/moves/routes.ts'
import { Wording } from '../../src/web/text/wording.ts'

const players = ['p1', 'p2', 'p3'].map((id) => ({ id }))
const routesFor = (...legal) => routesOf({ you: 'p1', view: { players, zones: {} }, legal })
const give = { field: 'give', from: { wood: 2, ore: 1 }, min: 1, max: 3 }
const offer = (payload) => ({ type: 'OFFER', payload, counts: [give] })
const END = { type: 'END', payload: {} }

test('the examples of one move are one button, whose sheet asks to whom', () => {
  const routes = routesFor(
    offer({ give: { wood: 1 } }),
    offer({ give: { ore: 1 } }),
    offer({ give: { wood: 1 }, to: 'p2' }),
    { type: 'OFFER', payload: { give: { wood: 2 } } },
    END,
  )
  const { buttons } = offersOf(narrow(routes, NO_DRAFT))
  expect(buttons.map(({ choices }) => choices[0].value)).toEqual(['OFFER', 'END'])
  const keys = buttons[0].choices.map(({ key }) => [key])
  const now = narrow(routes, choose(routes, NO_DRAFT, keys))
  expect(finishedMove(now)).toBeUndefined()
  expect(sheetRoutes(now).map(({ whom }) => whom)).toEqual([{}, { to: 'p2' }])
})

test('a button that sends a move says all of it, and a bundle as one value', () => {
  const build = { type: 'BUILD', payload: { site: 'tower', pay: { wood: 2, ore: 1 }, borrow: {} } }
  const variables = { bank: { wood: 9, ore: 9 } }
  const view = { players, zones: {}, variables, goods: { holdings: [{ holder: 'bank' }] } }
  const doc = { you: 'p1', room: { seats: [] }, view, legal: [build, END] }
  const now = narrow(routesOf(doc), NO_DRAFT)
  const labels = buttonLabels(new Wording(undefined, doc), now, offersOf(now).buttons)
  expect(labels).toEqual(['Build: Tower, Pay 2 wood and 1 ore', 'End'])
  const labelWith = (BUILD) => {
    const wording = new Wording({ words: { action: { BUILD } } }, doc)
    return buttonLabels(wording, now, offersOf(now).buttons)[0]
  }
  expect(labelWith('Build')).toBe('Build: 2 wood and 1 ore')
  expect(labelWith('Spend {pay}')).toBe('Spend 2 wood and 1 ore')
})

test('a sheet opens by itself only when nothing else is asked', () => {
  const only = offer({ give: { wood: 1 } })
  expect(onlySheet(routesFor(only, { ...END, optional: true }))).toBeDefined()
  expect(onlySheet(routesFor(only, END))).toBeUndefined()
  expect(onlySheet(routesFor({ ...only, optional: true }))).toBeUndefined()
})

test('a bundle starts empty, and is kept while the player can pay it', () => {
  const open = { kind: 'counts', ...give }
  const start = startOf(offer({ give: { wood: 1 } }), open)
  const entry = entryOf(open, start, { wood: 2 })
  expect(start).toEqual({})
  expect(valueIn({ ...open, from: { wood: 5 } }, start, entry)).toEqual({ wood: 2 })
  expect(valueIn({ ...open, from: { wood: 1 } }, start, entry)).toEqual({})
})

test('a draft of groups is kept when the hand grows, and dropped when the table does', () => {
  const open = { kind: 'groups', field: 'melds', from: ['a', 'b'], min: 0, max: 2 }
  const entry = entryOf(open, [['a']], [['a', 'b']])
  const grown = { ...open, from: ['a', 'b', 'c'] }
  expect(valueIn(grown, [['a']], entry)).toEqual([['a', 'b']])
  expect(valueIn(grown, [['a', 'c']], entry)).toEqual([['a', 'c']])
})

test('items go to either end of a group, along it, and with it', () => {
  const groups = [['a', 'b', 'c'], ['d']]
  const tap = (item) => moveItems(groups, ['d'], destinationAt(groups, ['d'], item))
  expect([tap('a'), tap('c')]).toEqual([[[...'dabc']], [[...'abcd']]])
  expect(destinationAt(groups, ['a'], 'b')).toBeUndefined()
  expect(shiftItems(groups, ['a'], 1)).toEqual([[...'bac'], ['d']])
  expect(shiftItems(groups, ['a'], -1)).toBeUndefined()
  expect(shiftItems(groups, ['d'], -1)).toEqual([['d'], [...'abc']])
})

test('no move loses an item, repeats one or leaves a group empty', () => {
  const random = new SeededRandomProvider(1)
  const all = [...'abcdefgh']
  let groups = []
  for (let step = 0; step < 300; step++) {
    const items = random.shuffle(all).slice(0, random.int(1, 3))
    const places = groups.map((group, at) => ({ group: at, index: random.int(0, group.length) }))
    const to = random.pick(['new', 'out', ...places])
    const kept = groups.flat().filter((item) => !items.includes(item))
    groups = moveItems(groups, items, to)
    groups = shiftItems(groups, items, random.pick([-1, 1])) ?? groups
    expect(groups.flat().sort()).toEqual([...kept, ...(to === 'out' ? [] : items)].sort())
    expect(groups).not.toContainEqual([])
  }
})
