/** How a board is drawn. */
export interface BoardLook {
  /** By default each space is a plain cell. */
  readonly style?: 'cells' | 'checkered' | 'lines' | 'points'
  /** The board is turned round for the second seat. */
  readonly facesPlayer?: boolean
  readonly coordinates?: boolean
}
