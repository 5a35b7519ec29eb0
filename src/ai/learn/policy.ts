// A policy as it is stored: JSON, with one character for each weight.
import { z } from 'zod'
import { combine } from './hash.ts'
import { WEIGHT_COUNT } from './weights.ts'

const FORMAT = 1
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
  /** The size of the largest weight. */
  readonly scale: number
  readonly checksum: number
  readonly weights: string
}

const policySchema = z.object({
  game: z.string(),
  version: z.string(),
  rounds: z.int().min(0),
  scale: z.number().min(0),
  checksum: z.int(),
  weights: z.string().length(WEIGHT_COUNT),
})

/** Stores weights. The steps are finest near zero, where most weights are. */
export function toPolicy(
  game: { readonly id: string; readonly version: string },
  rounds: number,
  weights: Float32Array,
): Policy {
  const scale = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0)
  const letters = Array.from(weights, (weight) => {
    const step = Math.round(STEPS * Math.sqrt(Math.abs(weight) / (scale || 1)))
    return String.fromCharCode(ZERO + Math.sign(weight) * step)
  }).join('')
  const { id, version } = game
  return {
    format: FORMAT,
    game: id,
    version,
    rounds,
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
  if (format !== FORMAT)
    throw new Error(`This policy has format ${format}, and this Decklet reads format ${FORMAT}`)
  const { data, error } = policySchema.safeParse(value)
  if (!data) throw new Error(`This policy is damaged, in '${error.issues[0]?.path.join('.')}'`)
  if (checksumOf(data.weights) !== data.checksum)
    throw new Error('This policy is damaged: its weights do not match their checksum')
  return { format, ...data }
}

/** The weights that a policy stores. */
export function weightsOf({ weights, scale }: Policy): Float32Array {
  return new Float32Array(WEIGHT_COUNT).map((_, at) => {
    const step = weights.charCodeAt(at) - ZERO
    return Math.sign(step) * scale * (step / STEPS) ** 2
  })
}

function checksumOf(text: string): number {
  let sum = 0
  for (let at = 0; at < text.length; at++) sum = combine(sum, text.charCodeAt(at))
  return sum >>> 0
}
