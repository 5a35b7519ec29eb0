import { useRef, useState } from 'preact/hooks'

/** What `useAct` returns: a function that sends one move at a time, and whether one is being sent. */
export interface Acting<Move> {
  /**
   * Sends a move, and resolves to whether it was accepted. While another is being sent, it resolves
   * to `false` and sends nothing.
   */
  play(move: Move): Promise<boolean>
  /** Whether a move has been sent, and not yet answered. */
  readonly isBusy: boolean
}

/** A hook that wraps a table's `act` prop, so that no move is sent until the last one is answered. */
export function useAct<Move>(act: (move: Move) => Promise<boolean>): Acting<Move> {
  const [isBusy, setBusy] = useState(false)
  // A second tap can come before the next render.
  const isSending = useRef(false)
  return {
    isBusy,
    async play(move) {
      if (isSending.current) return false
      isSending.current = true
      setBusy(true)
      try {
        return await act(move)
      } finally {
        isSending.current = false
        setBusy(false)
      }
    },
  }
}
