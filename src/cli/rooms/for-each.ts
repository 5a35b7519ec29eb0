import { printable } from '../format.ts'
import { progressBar } from '../progress-bar.ts'
import { messageOf } from './output.ts'
import { isAccessDenied } from './site.ts'

/** How many rooms are worked on together. */
export const AT_ONCE = 4
/** After so many failures in a row, the site or the disk is at fault, and not a room. */
const GIVE_UP_AFTER = 20

/** Works through rooms or files a few at a time, with a bar. It prints failures, and counts them. */
export async function forEachWithProgress(
  verb: string,
  names: readonly string[],
  work: (name: string) => Promise<void>,
): Promise<number> {
  const bar = progressBar(`${verb} {bar} {value}/{total} rooms, {eta}s left`)
  const queue = names.values()
  const failures: string[] = []
  let failuresInARow = 0
  let refusal: unknown

  async function drainQueue(): Promise<void> {
    for (const name of queue) {
      try {
        await work(name)
        failuresInARow = 0
      } catch (error) {
        if (isAccessDenied(error)) refusal = error
        failures.push(`${name}: ${messageOf(error)}`)
        failuresInARow++
      }
      bar.increment()
      if (refusal || failuresInARow >= GIVE_UP_AFTER) return
    }
  }

  bar.start(names.length, 0)
  await Promise.all(Array.from({ length: AT_ONCE }, drainQueue))
  bar.stop()
  if (refusal) throw refusal
  for (const failure of failures) console.error(printable(failure))
  return failures.length
}
