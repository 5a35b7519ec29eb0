import { useState } from 'preact/hooks'
import { messageOf } from '../text/failures.ts'

/** Work that a button starts. */
interface Task {
  readonly isBusy: boolean
  readonly error: string | undefined
  run(work: () => Promise<unknown>): void
}

/** Tracks whether some work is running, and why it last failed. */
export function useTask(): Task {
  const [state, setState] = useState<{ isBusy: boolean; error?: string }>({ isBusy: false })
  return {
    isBusy: state.isBusy,
    error: state.error,
    run(work) {
      if (state.isBusy) return
      setState({ isBusy: true })
      work().then(
        () => setState({ isBusy: false }),
        (error: unknown) => setState({ isBusy: false, error: messageOf(error) }),
      )
    },
  }
}
