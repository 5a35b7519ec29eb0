/** How a board is drawn. */
export interface BoardLook {
  /** By default each space is a plain cell. `lines` is a board of Go's, and `points` a track of backgammon's. */
  readonly style?: 'cells' | 'checkered' | 'lines' | 'points'
  /** The board is turned round for the second seat. */
  readonly facesPlayer?: boolean
  readonly coordinates?: boolean
  /** On a grid, the first seat's colour runs along the south and north, and the second's along the west and east. */
  readonly sides?: boolean
  /** A variable that names a space, or lists several, to be marked in red, such as a king's in check. */
  readonly alert?: string
  /** With `points`, the players' zones that lie on the bar and in the tray, by the part of the id before the colon. */
  readonly bar?: string
  readonly tray?: string
}
