// A card is its face: every field but its id, whatever the game calls them.
import type { Card } from '../../../engine/index.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { combine, hashOf } from '../hash.ts'
import type { GameShape } from '../shape.ts'

/** What is known of a card's face. */
export interface Face {
  /** Of all its fields, but for its owner. */
  readonly hash: number
  /** Every value that it has. */
  readonly values: readonly unknown[]
  /** A feature for each of the shape's `kinds` and `numbers` that it has. */
  readonly kinds: readonly number[]
  readonly ranks: readonly number[]
  /** By the shape's `numbers`. */
  readonly numbers: readonly (number | undefined)[]
  /** The value of the first of the shape's `kinds`, by which cards follow one another. */
  readonly kind: unknown
}

/** A face's fields by path, such as `data.cost.wood`. A list is one value. */
export function fieldsOf({
  id: _id,
  ownerId: _ownerId,
  ...face
}: Partial<Card>): Map<string, unknown> {
  const fields = new Map<string, unknown>()
  function add(path: string, value: unknown): void {
    if (isRecord(value)) for (const key in value) add(path ? `${path}.${key}` : key, value[key])
    else if (value !== undefined && value !== null)
      fields.set(path, Array.isArray(value) ? JSON.stringify(value) : value)
  }
  add('', face)
  return fields
}

/** Reads the faces of one game's cards. */
export class Faces {
  readonly #shape: GameShape
  readonly #known = new WeakMap<object, Face>()

  constructor(shape: GameShape) {
    this.#shape = shape
  }

  of(card: Partial<Card>): Face {
    let face = this.#known.get(card)
    if (!face) {
      face = this.#read(fieldsOf(card))
      this.#known.set(card, face)
    }
    return face
  }

  #read(fields: ReadonlyMap<string, unknown>): Face {
    const { kinds, numbers } = this.#shape
    const featureOf = (field: string) => combine(hashOf(field), hashOf(String(fields.get(field))))
    const featuresOf = (some: readonly string[]) =>
      some.filter((field) => fields.has(field)).map(featureOf)
    let hash = 0
    // A sum, since the order of fields means nothing.
    for (const field of fields.keys()) hash = (hash + featureOf(field)) | 0
    return {
      hash,
      values: [...fields.values()],
      kinds: featuresOf(kinds),
      ranks: featuresOf(numbers),
      numbers: numbers.map((field) => (fields.has(field) ? Number(fields.get(field)) : undefined)),
      kind: fields.get(kinds[0] ?? ''),
    }
  }
}
