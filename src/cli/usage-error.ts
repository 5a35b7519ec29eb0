/** The command's arguments or input files are wrong. It exits with 2, and a failed check with 1. */
export class UsageError extends Error {
  override readonly name = 'UsageError'
}
