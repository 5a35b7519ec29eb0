import type { DrawContext } from '../../cards/face.ts'

/** The props of the input for one open field. */
export interface FieldProps<Field, Value> {
  readonly context: DrawContext
  readonly open: Field
  readonly label: string
  readonly value: Value
  /** The value before the player changed anything. */
  readonly start: Value
  /** The items and kinds that a denial of this draft named. */
  readonly faulted: readonly string[]
  onChange(value: Value): void
}
