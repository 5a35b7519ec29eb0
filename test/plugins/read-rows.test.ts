import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { readRows } from '../../src/index.ts'

const row = z.strictObject({
  name: z.string(),
  cost: z.coerce.number(),
  text: z.string().default(''),
})
const read = (file) => readRows(file, row, 'cards.csv')
const CARDS = [
  { name: 'Well', cost: 1, text: 'Draw, then pass; or rest' },
  { name: 'Mühle', cost: 0, text: '' },
]
const PLAIN = 'name,cost,text\nWell,1,"Draw, then pass; or rest"\nMühle,0,\n'

test.each([
  ['as it is', PLAIN],
  ['with a byte-order mark and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['with CR alone', PLAIN.replaceAll('\n', '\r')],
  ['with semicolons', 'name;cost;text\nWell;1;"Draw, then pass; or rest"\nMühle;0;'],
  ['with tabs', 'name\tcost\ttext\nWell\t1\tDraw, then pass; or rest\nMühle\t0'],
  [
    'with blank rows, empty columns and spaces',
    '\n;;\n name ;cost; text;;\n\n Well\u00a0; 1 ;"Draw, then pass; or rest";;\n;;;;\nMühle;0; ;;\n\n',
  ],
  ['as JSON', CARDS],
])('a file gives the same cards %s', (_, file) => {
  expect(read(file)).toEqual(CARDS)
})

test.each([
  ['name,cost\n\nWell,one', /^cards.csv, row 3, column 'cost': .*\(it is "one"\)$/],
  ['name,cost\n"Old\nwell",1\nMill,', /row 3, column 'cost': .*\(it is empty\)/],
  ['name;cost\nWell;1,5', /row 2, column 'cost': .*"1,5"/],
  ['name,Cost\nWell,1', /row 2, column 'cost': the first row names only name, Cost/],
  ['name,cost,txet\nWell,1,Draw', /row 2: .*txet/],
  ['name,cost,cost\nWell,1,2', /row 1, column 'cost': two columns have this name/],
  ['name,cost,text\nWell,1,Draw, then pass', /row 2, column 4: "then pass" is under no name/],
  ['name,cost,text\nWell,1,"Draw\nMill,2,Rest', /row 2, column 'text': a quote is not closed/],
  ['name,cost\nM\uFFFDhle,1', /row 2, column 1: this is not UTF-8/],
  [' \n', /the file is empty/],
  [[CARDS[0], { name: 3, cost: 1 }], /row 2, column 'name': .*\(it is 3\)/],
  [{ cards: [] }, /must be the text of a CSV file, or a list/],
])('a mistake in %j is named', (file, message) => {
  expect(() => read(file)).toThrow(message)
})

test('any text survives being quoted, with any separator', () => {
  const text = fc.string({ unit: fc.constantFrom(...'a,;\t"\n é') }).map((each) => `x${each}x`)
  const quoted = (cell) => `"${cell.replaceAll('"', '""')}"`
  fc.assert(
    fc.property(fc.array(text), fc.constantFrom(',', ';', '\t'), (names, separator) => {
      const lines = [['name', 'cost'], ...names.map((name) => [name, '1'])]
      const file = lines.map((cells) => cells.map(quoted).join(separator)).join('\r\n')
      expect(read(file).map(({ name }) => name)).toEqual(names)
    }),
    { seed: 1, numRuns: 50 },
  )
})
