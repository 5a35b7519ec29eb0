import { useRef, useState } from 'preact/hooks'
import type { RoomDetails } from '../../protocol/admin.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import type { ConsoleProps } from './console-props.ts'

/** A room as it was last loaded. */
interface LoadedRoom {
  readonly room: RoomDetails | undefined
  readonly error: string | undefined
  loadEarlierChat(): Promise<void>
}

/** Loads a room. Each refresh loads as many pages of its chat as have been asked for. */
export function useRoom({ admin, revision }: ConsoleProps, roomId: string): LoadedRoom {
  const pages = useRef(1)
  const [longer, setLonger] = useState<{ base: RoomDetails; room: RoomDetails }>()
  async function withEarlierChat(room: RoomDetails): Promise<RoomDetails> {
    if (room.chatCursor === undefined) return room
    const earlier = await admin.showRoom(roomId, { before: room.chatCursor })
    return { ...earlier, chat: [...earlier.chat, ...room.chat] }
  }
  const { value, error } = useLoaded(async () => {
    let room = await admin.showRoom(roomId)
    for (let page = 1; page < pages.current; page++) room = await withEarlierChat(room)
    return room
  }, [revision])
  const room = longer && longer.base === value ? longer.room : value
  return {
    room,
    error,
    async loadEarlierChat() {
      if (!value || !room) return
      setLonger({ base: value, room: await withEarlierChat(room) })
      pages.current++
    },
  }
}
