import { useEffect, useState } from 'preact/hooks'
import type { RemoteConnection, Ticket } from '../../client/index.ts'
import { client } from '../session/api.ts'

/** Follows a room, if there is one, while the component lives, and draws it at each change. */
export function useConnection(
  roomId: string | undefined,
  ticket?: Ticket,
): RemoteConnection | undefined {
  const [state, setState] = useState<{ connection: RemoteConnection; ticket: Ticket | undefined }>()
  useEffect(() => {
    if (roomId === undefined) return
    const connection = client.connect({ roomId, token: ticket?.token })
    const unsubscribe = connection.subscribe(() => setState({ connection, ticket }))
    return () => {
      unsubscribe()
      connection.close()
    }
  }, [roomId, ticket])
  // An error from the previous ticket's connection does not apply to this ticket.
  return state?.connection.error && state.ticket !== ticket ? undefined : state?.connection
}
