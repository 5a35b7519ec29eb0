import { useEffect } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import { load, save } from '../session/storage.ts'
import { useOutsideValue } from '../ui/use-outside-value.ts'

/** Someone whose chat this browser hides. In a rematch seats move, so only the name is left. */
interface Muted {
  readonly name: string
  readonly playerId?: string
  readonly since?: number
}

/** Whose chat this player has chosen not to see. Nobody else is told. */
interface Muting {
  isMuted(playerId: string): boolean
  setMuted(playerId: string, isMuted: boolean): void
}

const changes = new EventTarget()

function onChanged(listener: () => void): () => void {
  changes.addEventListener('change', listener)
  return () => changes.removeEventListener('change', listener)
}

/** Follows the mutes of a room, which begin as those of the game before it. */
export function useMuted({ room }: SeatDocument): Muting {
  const key = `muted:${room.id}`
  const inherited = () => load<Muted[]>(`muted:${room.rematchOf}`)?.map(({ name }) => ({ name }))
  const [muted] = useOutsideValue<Muted[]>(() => load(key) ?? inherited() ?? [], onChanged)
  useEffect(() => save(key, muted.length > 0 ? muted : load(key)), [key])
  const seatOf = (id: string) => room.seats.find(({ playerId }) => playerId === id)
  function isOf(entry: Muted, playerId: string): boolean {
    const seat = seatOf(playerId)
    if (entry.playerId === undefined) return entry.name === seat?.name
    return entry.playerId === playerId && entry.since === (seat?.since ?? 0)
  }
  return {
    isMuted: (playerId) => muted.some((entry) => isOf(entry, playerId)),
    setMuted(playerId, isMuted) {
      const { name = '', since = 0 } = seatOf(playerId) ?? {}
      const others = muted.filter((entry) => !isOf(entry, playerId))
      save(key, isMuted ? [...others, { name, playerId, since }] : others)
      changes.dispatchEvent(new Event('change'))
    },
  }
}
