import {
  isIgnored,
  originalPositionFor,
  sourceContentFor,
  TraceMap,
} from '@jridgewell/trace-mapping'

/** A line of the author's own code. */
export interface SourcePlace {
  readonly file: string
  readonly line: number
  readonly text: string
}

/** How every browser's stack names a place in a script. */
const FRAME = /(https?:\/\/[^\s()]+\.js):(\d+):(\d+)/g

/** The innermost line of an error's stack that is not a package's, by the build's source maps. */
export async function placeOf({ stack = '', cause }: Error): Promise<SourcePlace | undefined> {
  const inner = cause instanceof Error && (await placeOf(cause))
  if (inner) return inner
  for (const [, script, row, column] of stack.matchAll(FRAME)) {
    const response = await fetch(`${script}.map`)
    if (!response.ok) continue
    const map = new TraceMap(await response.text())
    const { source, line } = originalPositionFor(map, {
      line: Number(row),
      column: Number(column) - 1,
    })
    if (source === null || isIgnored(map, source)) continue
    const text = sourceContentFor(map, source)?.split('\n')[line - 1]?.trim() ?? ''
    return { file: source.replace(/^(\.\.\/)+/, ''), line, text }
  }
  return undefined
}
