// The words for where something is on a grid.
import { parseBorder } from '../../engine/board/border-names.ts'
import { t } from './language.ts'

/** A direction such as `north-east`, or `centre`, in the reader's language. Other names have no word. */
export function directionName(name: string): string | undefined {
  if (!/^(?:(?:north|south)(?:-east|-west)?|east|west|centre)$/.test(name)) return undefined
  return t(
    '{way, select, north {north} northeast {north-east} east {east} southeast {south-east} south {south} southwest {south-west} west {west} northwest {north-west} other {centre}}',
    { way: name.replace('-', '') },
  )
}

/** A corner or an edge, as in "c3, north corner". Other names have no words. */
export function borderName(id: string): string | undefined {
  const border = parseBorder(id)
  const way = border && directionName(border.direction)
  if (!border || !way) return undefined
  const { cell, sort } = border
  return t('{sort, select, corner {{cell}, {way} corner} other {{cell}, {way} edge}}', {
    sort,
    cell,
    way,
  })
}
