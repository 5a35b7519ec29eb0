import { useLayoutEffect, useState } from 'preact/hooks'
import { DeckletError, type Ticket } from '../../client/index.ts'
import { client } from '../session/api.ts'
import { heldSeat, keepSeat } from '../session/seats.ts'
import { roomLink } from '../site/router.ts'
import { messageOf } from '../text/failures.ts'
import { t } from '../text/language.ts'

const TEMPORARY_ERRORS = ['UNAVAILABLE', 'RATE_LIMITED']

/** A link that carries a seat. Its secrets are in the fragment, which browsers send to no server. */
export function seatLink({ roomId, token, saved: { entropy, commitment } }: Ticket): string {
  const secrets = new URLSearchParams({ seat: token, entropy, commitment })
  return `${location.origin}${roomLink(roomId)}#${secrets}`
}

/** Whether the address carries a seat. */
export function hasSeatLink(): boolean {
  return new URLSearchParams(location.hash.slice(1)).has('seat')
}

/** Why a private link gave no seat, with a way to ask again if that may help. */
interface LinkProblem {
  readonly text: string
  readonly retry: (() => void) | undefined
}

/** Takes the seat that the address carries, if any, and returns why it could not. */
export function useSeatLink(
  roomId: string,
  onSeated: (ticket: Ticket) => void,
): LinkProblem | undefined {
  const [problem, setProblem] = useState<LinkProblem>()
  useLayoutEffect(() => {
    function read(): void {
      if (!hasSeatLink()) return
      const secrets = new URLSearchParams(location.hash.slice(1))
      setProblem(undefined)
      adopt(roomId, secrets).then(
        (ticket) => {
          hideSecrets()
          onSeated(ticket)
        },
        (error: unknown) => {
          // The link stays in the address while it may yet work, so that a reload tries it too.
          const isTemporary = error instanceof DeckletError && TEMPORARY_ERRORS.includes(error.code)
          if (!isTemporary) hideSecrets()
          const text = t('That private link did not work. {reason}', { reason: messageOf(error) })
          setProblem({ text, retry: isTemporary ? read : undefined })
        },
      )
    }
    read()
    addEventListener('hashchange', read)
    return () => removeEventListener('hashchange', read)
  }, [roomId])
  return problem
}

function hideSecrets(): void {
  history.replaceState(history.state, '', location.pathname + location.search)
}

async function adopt(roomId: string, secrets: URLSearchParams): Promise<Ticket> {
  const token = secrets.get('seat') ?? ''
  const { you: playerId, room } = await client.room(roomId, token)
  if (playerId === null) throw new Error(t('It names no seat.'))
  const held = heldSeat(room.id)
  if (held && held.playerId !== playerId) {
    throw new Error(t('This browser already holds another seat here. Use a private window.'))
  }
  const saved = {
    playerId,
    seeded: room.fairness.seeded,
    commitment: secrets.get('commitment') ?? '',
    entropy: secrets.get('entropy') ?? '',
  }
  return keepSeat({ roomId: room.id, playerId, token, saved })
}
