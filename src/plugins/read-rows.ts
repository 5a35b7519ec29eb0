/// <reference path="./imports.d.ts" preserve="true" />
import papa from 'papaparse/papaparse.min.js'
import { isRecord } from '../engine/utils/json.ts'
import { type Schema, verdictOf } from '../engine/utils/schema.ts'

/** A row's cells by column, and its number as a spreadsheet shows it. */
interface Row {
  readonly number: number
  readonly cells: unknown
}

interface Sheet {
  readonly columns?: readonly string[]
  readonly rows: readonly Row[]
}

const SEPARATORS = [',', ';', '\t']
/** What a decoder makes of bytes that are not UTF-8. */
const UNREADABLE = '\uFFFD'

/**
 * The rows of a data file, each as the schema returns it. It throws at a mistake, and names its row
 * and column. `file` is the text of a CSV file, or the list that a JSON file holds.
 *
 * A CSV file's first row names the columns. Each cell is trimmed text, or absent if it is empty.
 */
export function readRows<Output>(
  file: string | readonly unknown[],
  schema: Schema<Output>,
  fileName = 'The data file',
): Output[] {
  const mistake = (row: number, column: string | number | undefined, problem: string) =>
    new Error(`${fileName}, row ${row}${column ? `, column ${column}` : ''}: ${problem}`)
  if (typeof file !== 'string' && !Array.isArray(file))
    throw new TypeError(`${fileName} must be the text of a CSV file, or a list of rows`)
  const { columns, rows }: Sheet =
    typeof file === 'string'
      ? parseCsv(file, mistake)
      : { rows: file.map((cells, index) => ({ number: index + 1, cells })) }
  return rows.map(({ number, cells }) => {
    const verdict = verdictOf(schema, cells)
    if (!verdict.issues) return verdict.value
    const { path: [first] = [], message = '' } = verdict.issues[0] ?? {}
    if (first === undefined) throw mistake(number, undefined, message)
    const column = String(typeof first === 'object' ? first.key : first)
    if (columns && !columns.includes(column))
      throw mistake(number, `'${column}'`, `the first row names only ${columns.join(', ')}`)
    const cell = isRecord(cells) ? cells[column] : undefined
    throw mistake(number, `'${column}'`, `${message} (it is ${JSON.stringify(cell) ?? 'empty'})`)
  })
}

function parseCsv(
  text: string,
  mistake: (row: number, column: string | number | undefined, problem: string) => Error,
): Sheet {
  const plain = text.replace(/\r\n?/g, '\n')
  const { lines, brokenRow } = SEPARATORS.map((separator) => split(plain, separator)).reduce(
    (best, each) => (each.width > best.width ? each : best),
  )
  const [header, ...body] = lines
  if (!header) throw mistake(1, undefined, 'the file is empty')
  const label = (index: number) => (header.cells[index] ? `'${header.cells[index]}'` : index + 1)
  for (const { number, cells } of lines) {
    const garbled = cells.findIndex((cell) => cell.includes(UNREADABLE))
    if (garbled >= 0)
      throw mistake(number, garbled + 1, 'this is not UTF-8. Save the file as "CSV UTF-8"')
    if (number === brokenRow) {
      const quoted = cells.findIndex((cell) => /["\n]/.test(cell))
      throw mistake(number, label(quoted < 0 ? cells.length - 1 : quoted), 'a quote is not closed')
    }
  }
  const repeated = header.cells.findIndex((name, at) => name && header.cells.indexOf(name) < at)
  if (repeated >= 0) throw mistake(header.number, label(repeated), 'two columns have this name')
  const rows = body.map(({ number, cells }) => {
    const stray = cells.findIndex((cell, index) => cell && !header.cells[index])
    if (stray >= 0)
      throw mistake(number, stray + 1, `"${cells[stray]}" is under no name in the first row`)
    const filled = cells.flatMap((cell, index) => (cell ? [[header.cells[index], cell]] : []))
    return { number, cells: Object.fromEntries(filled) }
  })
  return { columns: header.cells.filter(Boolean), rows }
}

/** The rows that are not blank, as one separator divides them. `width` is that of the first. */
function split(text: string, delimiter: string) {
  const { data, errors } = papa.parse(text, { delimiter, newline: '\n' })
  const lines = data
    .map((cells, index) => ({ number: index + 1, cells: cells.map((cell) => cell.trim()) }))
    .filter(({ cells }) => cells.some((cell) => cell && !/^[,;\s]+$/.test(cell)))
  return { lines, width: lines[0]?.cells.length ?? 0, brokenRow: errors[0] && errors[0].row + 1 }
}
