import type { VNode } from 'preact'
import type { SeatDocument } from '../../client/index.ts'
import { title, words } from '../text/phrases.ts'
import { Avatar } from './parts/avatar.tsx'

/** A variable as dice or as a grid, if it looks like one of those. */
export function drawValue(doc: SeatDocument, key: string, value: unknown): VNode | undefined {
  const faces = [value].flat()
  if (/\b(dice|die|roll)$/.test(words(key)) && faces.length > 0 && faces.every(Number.isInteger)) {
    return (
      <span class="dice">
        {faces.map((face, at) => (
          <span key={at}>{`${face} `}</span>
        ))}
      </span>
    )
  }
  const rows = rowsOf(key, value)
  if (!rows) return undefined
  return (
    <table class="value-grid" aria-label={title(key)}>
      <tbody>
        {rows.map((row, y) => (
          <tr key={y}>
            {row.map((cell, x) => (
              <Cell key={x} doc={doc} value={cell} />
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function Cell({ doc, value }: { doc: SeatDocument; value: unknown }): VNode {
  const seat = doc.room.seats.find(({ playerId }) => playerId === value)
  if (!seat) return <td>{value === true ? '●' : value === false ? '' : String(value ?? '')}</td>
  return (
    <td aria-label={seat.name}>
      <Avatar playerId={seat.playerId} name={seat.name} />
    </td>
  )
}

function rowsOf(key: string, value: unknown): unknown[][] | undefined {
  if (!Array.isArray(value) || value.length < 2) return undefined
  const isPlain = (cell: unknown) => cell === null || typeof cell !== 'object'
  const isBoard = /\b(board|grid|cells)$/.test(words(key))
  const side = Math.sqrt(value.length)
  if (isBoard && Number.isInteger(side) && value.every(isPlain)) {
    return Array.from({ length: side }, (_, y) => value.slice(y * side, (y + 1) * side))
  }
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length > 0 && row.length === value[0].length && row.every(isPlain)
  return value.every(isRow) ? value : undefined
}
