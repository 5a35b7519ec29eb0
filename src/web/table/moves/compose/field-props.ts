import type { DrawContext } from '../../cards/face.ts'

/** The props of the input for one open field. */
export interface FieldProps<Field, Value> {
  readonly context: DrawContext
  readonly open: Field
  readonly label: string
  readonly value: Value
  /** The value before the player changed anything. */
  readonly start: Value
  onChange(value: Value): void
}
