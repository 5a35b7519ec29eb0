import type { VNode } from 'preact'
import { describePresence } from '../text/describe.ts'
import { Facts } from './facts.tsx'
import { Avatar } from './parts/avatar.tsx'
import { Bank } from './parts/bank.tsx'
import { type Scene, Zones } from './zone.tsx'

/** A player at the table, with their zones and data. */
export function PlayerView({ scene, playerId }: { scene: Scene; playerId: string }): VNode {
  const { doc } = scene
  const seat = doc.room.seats.find((taken) => taken.playerId === playerId)
  const data = doc.view?.players.find(({ id }) => id === playerId)?.data
  const name = seat?.name ?? playerId
  const note = playerId === doc.you ? 'you' : seat && describePresence(seat, doc.room)
  return (
    <div class="player" aria-current={doc.view?.waitingFor.includes(playerId) || undefined}>
      <h2 class="player-name" data-moves={`player:${playerId}`}>
        <Avatar playerId={playerId} name={name} />
        <bdi title={name}>{name}</bdi>
        {note && !name.toLowerCase().startsWith(`${note} `) && <small>{note}</small>}
        <Bank seat={seat} />
      </h2>
      <Zones scene={scene} ownerId={playerId} />
      <Facts doc={doc} values={data ?? {}} />
    </div>
  )
}
