import { hasProtoKey, isRecord } from '../engine/utils/json.ts'
import { parseWith, type Schema } from '../engine/utils/schema.ts'
import { ApiError } from '../protocol/api-error.ts'
import type { Limits } from './config.ts'

/** The error for a body or frame that is over the limit. */
export function tooLarge({ messageBytes }: Limits): ApiError {
  return new ApiError('TOO_LARGE', `a message may have at most ${messageBytes} bytes`)
}

/** Parses a client's JSON, and refuses any that is nested deeply enough to overflow a stack. */
export function parseJson(text: string, { jsonDepth }: Limits): unknown {
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch (error) {
    throw new ApiError('BAD_REQUEST', `this is not JSON: ${(error as Error).message}`)
  }
  if (isDeeperThan(value, jsonDepth)) {
    throw new ApiError('BAD_REQUEST', `JSON may be nested at most ${jsonDepth} levels deep`)
  }
  return value
}

/** The input as its schema gives it, or a BAD_REQUEST that names the field. */
export function check<Output>(schema: Schema<Output>, input: unknown): Output {
  // An action's payload is the game's to judge: it answers with a denial.
  if (hasProtoKey(isRecord(input) ? { ...input, action: null } : input)) {
    throw new ApiError('BAD_REQUEST', '__proto__ cannot be a key')
  }
  const parsed = parseWith(schema, input)
  if (parsed.problem !== undefined) throw new ApiError('BAD_REQUEST', parsed.problem)
  return parsed.value
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false
  return depth <= 0 || Object.values(value).some((child) => isDeeperThan(child, depth - 1))
}
