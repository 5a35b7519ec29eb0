import type { StandardSchemaV1 } from '@standard-schema/spec'

/** Any Standard Schema (zod, valibot, arktype...) that outputs an `Output`. */
export type Schema<Output = unknown> = StandardSchemaV1<unknown, Output>

/** A schema's verdict: the value that it returns, or what is wrong, field by field. */
export type Parsed<Output> = { value: Output; problem?: undefined } | { problem: string }

/** Puts a schema's issues into one line that names each field. */
function describeIssues(issues: readonly StandardSchemaV1.Issue[]): string {
  return issues
    .slice(0, 5)
    .map(({ path = [], message }) => {
      const field = path.map((part) => String(typeof part === 'object' ? part.key : part)).join('.')
      return field ? `${field}: ${message}` : message
    })
    .join('; ')
}

/** A schema's own result for a value. It throws if the schema is asynchronous. */
export function verdictOf<Output>(
  schema: Schema<Output>,
  input: unknown,
): StandardSchemaV1.Result<Output> {
  const result = schema['~standard'].validate(input)
  if (result instanceof Promise) {
    throw new TypeError("A game's schemas must be synchronous; move the async check out of it")
  }
  return result
}

/** Checks a value against a schema. */
export function parseWith<Output>(schema: Schema<Output>, input: unknown): Parsed<Output> {
  const result = verdictOf(schema, input)
  return result.issues ? { problem: describeIssues(result.issues) } : result
}
