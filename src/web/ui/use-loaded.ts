import { useEffect, useState } from 'preact/hooks'
import { messageOf } from '../text/failures.ts'

/** What `load` last gave, or why it failed. It loads again when `inputs` change. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[],
): { readonly value?: Value; readonly error?: string } {
  const [state, setState] = useState<{ value?: Value; error?: string }>({})
  useEffect(() => {
    let isWanted = true
    load().then(
      (value) => isWanted && setState({ value }),
      (error: unknown) => isWanted && setState({ error: messageOf(error) }),
    )
    return () => {
      isWanted = false
    }
  }, inputs)
  return state
}
