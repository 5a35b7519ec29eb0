// A policy as it is stored: JSON, with one character for each weight.
import { z } from 'zod'
import { WEIGHT_COUNT as FIRST_WEIGHT_COUNT } from './format-1/weights.ts'
import { combine } from './hash.ts'
import { WEIGHT_COUNT } from './network.ts'
import { type GameShape, shapeSchema } from './shape.ts'

const FORMAT = 2
/** Each run of so many weights has a scale of its own. */
const BLOCK = 2048
/** The steps on each side of zero. With 37 in all, any policy is under 100 KiB once gzipped. */
const STEPS = 18
const ZERO = 'D'.charCodeAt(0)

/** A trained bot's weights, as the JSON file that `decklet train` writes. `learnedBot` plays it. */
export interface Policy {
  readonly format: number
  /** The id and the version of the game that it was trained on. */
  readonly game: string
  readonly version: string
  /** How many rounds of training it has had. */
  readonly rounds: number
  /** What kind of game it found that to be. Format 1 has none. */
  readonly shape?: GameShape | undefined
  /** The size of the largest weight in each block of them or, in format 1, of all. */
  readonly scale: number | readonly number[]
  readonly checksum: number
  readonly weights: string
}

const common = z.object({
  game: z.string(),
  version: z.string(),
  rounds: z.int().min(0),
  checksum: z.int(),
})
const size = z.number().min(0)
const SCHEMAS: Readonly<Record<number, z.ZodType<Omit<Policy, 'format'>>>> = {
  1: common.extend({ scale: size, weights: z.string().length(FIRST_WEIGHT_COUNT) }),
  [FORMAT]: common.extend({
    shape: shapeSchema,
    scale: z.array(size).length(Math.ceil(WEIGHT_COUNT / BLOCK)),
    weights: z.string().length(WEIGHT_COUNT),
  }),
}

/** Stores weights. The steps are finest near zero, where most weights are. */
export function toPolicy(
  { id, version }: { readonly id: string; readonly version: string },
  { rounds, shape, weights }: { rounds: number; shape: GameShape; weights: Float32Array },
): Policy {
  const scale = Array.from({ length: Math.ceil(WEIGHT_COUNT / BLOCK) }, (_, block) => {
    const some = weights.subarray(block * BLOCK, (block + 1) * BLOCK)
    return (
      Math.ceil(1000 * some.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0)) / 1000
    )
  })
  const letters = Array.from(weights, (weight, at) => {
    const step = Math.round(
      STEPS * Math.sqrt(Math.abs(weight) / (scale[Math.floor(at / BLOCK)] || 1)),
    )
    return String.fromCharCode(ZERO + Math.sign(weight) * step)
  }).join('')
  return {
    format: FORMAT,
    game: id,
    version,
    rounds,
    shape,
    scale,
    checksum: checksumOf(letters),
    weights: letters,
  }
}

/**
 * Checks that a value is a policy, and returns it. It throws, with the cause, if it is not or is
 * damaged.
 */
export function readPolicy(value: unknown): Policy {
  const { format } = z.object({ format: z.int() }).safeParse(value).data ?? {}
  if (format === undefined) throw new Error('This is no policy: `decklet train` writes one')
  const schema = SCHEMAS[format]
  if (!schema)
    throw new Error(
      `This policy has format ${format}, and this Decklet reads up to format ${FORMAT}`,
    )
  const { data, error } = schema.safeParse(value)
  if (!data) throw new Error(`This policy is damaged, in '${error.issues[0]?.path.join('.')}'`)
  if (checksumOf(data.weights) !== data.checksum)
    throw new Error('This policy is damaged: its weights do not match their checksum')
  return { format, ...data }
}

/** The weights that a policy stores. */
export function weightsOf({ weights, scale }: Policy): Float32Array {
  return new Float32Array(weights.length).map((_, at) => {
    const step = weights.charCodeAt(at) - ZERO
    const largest = typeof scale === 'number' ? scale : (scale[Math.floor(at / BLOCK)] ?? 0)
    return Math.sign(step) * largest * (step / STEPS) ** 2
  })
}

function checksumOf(text: string): number {
  let sum = 0
  for (let at = 0; at < text.length; at++) sum = combine(sum, text.charCodeAt(at))
  return sum >>> 0
}
