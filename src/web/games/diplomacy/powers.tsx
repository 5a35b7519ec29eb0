import type { JSX } from 'preact'
import type { Position } from '../../../games/diplomacy/position.ts'
import { Bank } from '../../table/parts/bank.tsx'
import { resignedBadge } from '../../text/resigning.ts'
import type { Doc } from './props.ts'
import { UnitIcon } from './units.tsx'

interface PowersProps {
  readonly doc: Doc
  readonly position: Position
}

/** Each power's player, centres and units, and whether it is awaited. */
export function Powers({ doc, position }: PowersProps): JSX.Element {
  const count = (lists: Position['units'], power: string) => lists[power]?.length ?? 0
  return (
    <table class="dip-powers">
      <thead>
        <tr>
          <th scope="col">Power</th>
          <th scope="col">Centres</th>
          <th scope="col">Units</th>
        </tr>
      </thead>
      <tbody>
        {doc.view.players.map(({ id, name, data: { power = '', wantsDraw } }) => {
          const seat = doc.room.seats.find(({ playerId }) => playerId === id)
          const centres = count(position.centres, power)
          const units = count(position.units, power) + count(position.dislodged, power)
          const isAwaited = doc.view.waitingFor.includes(id)
          const standing = doc.view.resigned?.includes(id)
            ? ((seat && resignedBadge(seat)) ?? 'out')
            : centres + units > 0
              ? 'ready'
              : 'out'
          const notes = [
            id === doc.you && 'you',
            seat && !seat.bot && (seat.away ? 'away' : !seat.connected && 'offline'),
            wantsDraw && 'for a draw',
          ].filter(Boolean)
          return (
            <tr key={id}>
              <th scope="row">
                <span class="dip-row">
                  <UnitIcon type="A" power={power} />
                  <span>
                    {power}{' '}
                    {doc.room.status === 'playing' && (
                      <span class="dip-tag" data-awaited={isAwaited || undefined}>
                        {isAwaited ? 'ordering' : standing}
                      </span>
                    )}{' '}
                    <Bank seat={seat} />
                    <small class="dip-reason">
                      <bdi>{seat?.name ?? name}</bdi>
                      {notes.map((note) => ` · ${note}`)}
                    </small>
                  </span>
                </span>
              </th>
              <td>{centres}</td>
              <td>{units}</td>
            </tr>
          )
        })}
      </tbody>
    </table>
  )
}
