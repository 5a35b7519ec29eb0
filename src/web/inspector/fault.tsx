import type { VNode } from 'preact'
import { messageOf } from '../text/failures.ts'
import { Problem } from '../ui/fields.tsx'

/** A denial, or what was thrown, with the error's class. */
export function Fault({ error }: { error: unknown }): VNode | null {
  if (error === undefined) return null
  const name = error instanceof Error ? error.name : 'Thrown'
  return <Problem text={`${name}: ${messageOf(error)}`} />
}
