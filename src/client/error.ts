import type { ErrorCode } from '../protocol/messages.ts'

/** The protocol's codes, and the ways in which a connection ends. */
type FailureCode = ErrorCode | 'CLOSED' | 'LEFT' | 'REPLACED'

/** A request, frame or connection that failed. */
export class DeckletError extends Error {
  override readonly name = 'DeckletError'
  readonly code: FailureCode
  /** With `LEFT`: who took the seat away, unless its player gave it up. */
  readonly removedBy?: 'host' | 'site' | undefined

  constructor(
    code: FailureCode,
    message: string,
    options?: ErrorOptions & { readonly removedBy?: 'host' | 'site' },
  ) {
    super(message, options)
    this.code = code
    this.removedBy = options?.removedBy
  }
}
