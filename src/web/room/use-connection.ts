import { useEffect, useState } from 'preact/hooks'
import type { RemoteConnection, Ticket } from '../../client/index.ts'
import { client } from '../api.ts'

/** Follows a room, if there is one, while the component lives, and draws it at each change. */
export function useConnection(
  roomId: string | undefined,
  ticket?: Ticket,
): RemoteConnection | undefined {
  const [state, setState] = useState<{ connection: RemoteConnection }>()
  useEffect(() => {
    if (roomId === undefined) return
    const connection = client.connect({ roomId, token: ticket?.token })
    const unsubscribe = connection.subscribe(() => setState({ connection }))
    return () => {
      unsubscribe()
      connection.close()
    }
  }, [roomId, ticket])
  return state?.connection
}
