/** A game or puzzle with nothing hidden, as the solvers see it. Its moves are plain JSON. */
export interface GameLogic<Move = unknown> {
  /** Counted from 1. */
  currentPlayer: number
  /** `null` while playing, and 0 for a draw. */
  winner: number | null
  isGameOver: boolean
  /** A copy that shares nothing that a move changes. */
  clone(): GameLogic<Move>
  getAllValidMoves(): Move[]
  /** Plays a move. An illegal one returns `false`, and changes nothing. */
  makeMove(move: Move): boolean
  /** The same text for the same position, the player to move included, and for no other. */
  getStateKey(): string
  /** Each move, with the position that it leads to. By default, a clone is made for each. */
  getNextStates?(): { move: Move; state: GameLogic<Move> }[]
  /** Whether a puzzle is solved. */
  isGoal?(): boolean
}

/** Plays a move that the game has listed. A refusal is a fault in the game. */
export function playListed<Move>(logic: GameLogic<Move>, move: Move): void {
  if (logic.makeMove(move)) return
  const shown = JSON.stringify(move)
  throw new Error(`getAllValidMoves() lists ${shown}, but makeMove() did not give true for it`)
}

/** The position after a listed move, as a clone. */
export function positionAfter<Move>(logic: GameLogic<Move>, move: Move): GameLogic<Move> {
  const next = logic.clone()
  playListed(next, move)
  return next
}

/** The legal moves. A finished game has none, whatever it lists. */
export function movesOf<Move>(logic: GameLogic<Move>): Move[] {
  return logic.isGameOver ? [] : logic.getAllValidMoves()
}

/** Each legal move, played on a clone. */
export function nextStates<Move>(logic: GameLogic<Move>): { move: Move; state: GameLogic<Move> }[] {
  return movesOf(logic).map((move) => ({ move, state: positionAfter(logic, move) }))
}
