import { parseReplay } from '../../engine/replay/parse-replay.ts'
import type { Replay } from '../../engine/replay/replay.ts'
import { t } from '../text/language.ts'

/** Reads a replay from a file, or throws what to tell the reader. */
export async function readReplay(file: File): Promise<Replay> {
  // Decoding drops a byte order mark.
  const text = await file.text()
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch {
    throw new Error(t('{file} is not JSON, so it cannot be a replay.', { file: file.name }))
  }
  const parsed = parseReplay(json)
  if (parsed.problem === undefined) return parsed.value
  throw new Error(
    t('{file} cannot be opened: {problem}.', { file: file.name, problem: parsed.problem }),
  )
}
