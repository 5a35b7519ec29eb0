import { useEffect, useRef, useState } from 'preact/hooks'
import type { MyRoom } from '../../client/index.ts'
import { accountRooms, ownSeat } from '../session/account.ts'
import { dismissSeat, heldSeats } from '../session/seats.ts'
import { hasEnded } from '../session/sightings.ts'
import { load, save } from '../session/storage.ts'
import { onTabReturn } from '../ui/on-tab-return.ts'
import { ENDED_SHOWN, useHeldRooms } from './use-held-rooms.ts'
import type { YourRoom } from './your-room.ts'

interface YourRooms {
  readonly rooms: YourRoom[]
  /** The server has not answered for some that the user is known to have. */
  readonly isIncomplete: boolean
  /** Takes a room off the list, once nothing is left to play in it. */
  dismiss(roomId: string): void
  refresh(): void
}

const RETRY_MS = 20_000

/** Whether the user has nothing more to play in a room. */
export function isOver(room: YourRoom): boolean {
  return hasEnded(room) || ownSeat(room)?.resigned === true || room.isEliminated === true
}

/** The rooms of this browser's seats, and then the others that the site knows to be this person's. */
export function useYourRooms(): YourRooms {
  const held = useHeldRooms()
  const [listed, setListed] = useState<readonly MyRoom[]>([])
  const [failures, setFailures] = useState(0)
  const latest = useRef(0)
  async function readList(): Promise<void> {
    const request = ++latest.current
    const heldIds = heldSeats().map(({ roomId }) => roomId)
    const rooms = (await accountRooms())?.filter(({ roomId }) => !heldIds.includes(roomId))
    if (request !== latest.current) return
    if (rooms) {
      setListed(rooms)
      setFailures(0)
      save('has-account-rooms', rooms.length > 0 || undefined)
      // Someone whose games are all in this browser has no list to miss.
    } else if (load('has-account-rooms')) setFailures((count) => count + 1)
  }
  useEffect(() => {
    void readList()
    return onTabReturn(readList)
  }, [])
  useEffect(() => {
    const timer = failures ? setTimeout(() => document.hidden || readList(), RETRY_MS) : undefined
    return () => clearTimeout(timer)
  }, [failures])

  const dismissed = load<string[]>('dismissed') ?? []
  const old = listed.filter(hasEnded).slice(ENDED_SHOWN)
  const others = listed
    .filter((room) => !old.includes(room) && !dismissed.includes(room.roomId))
    .filter(({ roomId }) => !held.rooms.some((room) => room.roomId === roomId))
  function refresh(): void {
    held.refresh()
    void readList()
  }
  return {
    rooms: [...held.rooms, ...others.map((room) => ({ ...room, at: room.createdAt }))],
    isIncomplete: held.isIncomplete || failures > 0,
    dismiss(roomId) {
      dismissSeat(roomId)
      held.refresh()
    },
    refresh,
  }
}
