// The rules keep no captured pieces, so they are worked out from the first position.

const LETTERS = { queen: 'q', rook: 'r', bishop: 'b', knight: 'n', pawn: 'p' } as const
const TYPES = ['queen', 'rook', 'bishop', 'knight', 'pawn'] as const

/** A kind of piece that can be captured. */
export type Captured = (typeof TYPES)[number]

/** What a side has lost, given the types that it still has. A pawn that was promoted is not lost. */
export function lostSince(fen: string, isWhite: boolean, left: readonly string[]): Captured[] {
  const [placement = ''] = fen.trim().split(/\s/)
  const missing = (type: Captured) =>
    placement.split(isWhite ? LETTERS[type].toUpperCase() : LETTERS[type]).length -
    1 -
    left.filter((each) => each === type).length
  const promoted = TYPES.reduce((sum, type) => sum + Math.max(0, -missing(type)), 0)
  return TYPES.flatMap((type) =>
    Array.from({ length: missing(type) - (type === 'pawn' ? promoted : 0) }, () => type),
  )
}
