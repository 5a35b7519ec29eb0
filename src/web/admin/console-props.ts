import type { AdminClient } from '../../client/admin.ts'
import type { GameInfo } from '../../client/index.ts'

/** A confirmation that is asked for before an action that cannot be undone. */
export interface Question {
  readonly question: string
  readonly consequence: string
  /** The label of the button that goes ahead. */
  readonly yes: string
  /** Does it, and returns a sentence that says what was done. */
  run(): Promise<string>
}

/** The props that every part of the console shares. */
export interface ConsoleProps {
  readonly admin: AdminClient
  readonly games: readonly GameInfo[]
  /** Grows with each action and each refresh. Whatever is shown loads again when it does. */
  readonly revision: number
  ask(question: Question): void
  /** Says what was done, and refreshes. */
  report(done: string): void
}
