import { t } from '../text/language.ts'

/** What a file holds, or else an error to tell its reader. */
export async function readJsonFile(file: File): Promise<unknown> {
  // Decoding drops a byte order mark.
  const text = await file.text()
  try {
    return JSON.parse(text)
  } catch {
    throw new Error(t('{file} is not JSON, so it cannot be a replay.', { file: file.name }))
  }
}
