/** The lines of an error's stack that are in the author's own code. */
export function authorsStackLines(cause: unknown): string[] {
  if (!(cause instanceof Error)) return []
  const isAuthors = (line: string) =>
    /^\s+at /.test(line) &&
    !/node_modules|node:|<anonymous>\)?$|[\\/](engine|testing|cli|plugins|ai)[\\/]/.test(line)
  const frames = cause.stack?.split('\n').filter(isAuthors).slice(0, 3) ?? []
  return frames.length > 0 ? ['Thrown:', ...frames] : authorsStackLines(cause.cause)
}
