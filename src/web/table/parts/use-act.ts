import { useRef, useState } from 'preact/hooks'

/** Moves, made one at a time. */
export interface Acting<Move> {
  /** Gives whether the move was accepted. While another is on its way, it is not even sent. */
  play(move: Move): Promise<boolean>
  readonly isBusy: boolean
}

/** Wraps a table's `act`, so that no move is sent while another is on its way. */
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
