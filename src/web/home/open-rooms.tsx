import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import type { GameInfo, OpenRoom, RoomPage } from '../../client/index.ts'
import { client } from '../session/api.ts'
import { heldSeat } from '../session/seats.ts'
import { detailsOf } from '../site/game-details.ts'
import { useGameDetails } from '../site/use-game-details.ts'
import { t } from '../text/language.ts'
import { describeTerms } from '../text/terms.ts'
import { useTask } from '../ui/use-task.ts'
import { RoomRow } from './room-row.tsx'

const AT_A_TIME = 6

/** The listed rooms with a free seat. If they cannot be had, only this part says so. */
export function OpenRooms({ games }: { games: readonly GameInfo[] }): VNode {
  const [found, setFound] = useState<RoomPage>()
  const [shown, setShown] = useState(AT_A_TIME)
  const loading = useTask()
  const refresh = () => loading.run(() => client.openRooms().then(setFound))
  useEffect(refresh, [])

  const rooms = found?.rooms.filter(({ roomId }) => !heldSeat(roomId)) ?? []
  const showMore = async () => {
    if (found?.cursor && rooms.length < shown + AT_A_TIME) {
      const next = await client.openRooms({ cursor: found.cursor })
      setFound({ ...next, rooms: [...found.rooms, ...next.rooms] })
    }
    setShown(shown + AT_A_TIME)
  }
  const isEmpty = found && rooms.length === 0

  return (
    <section class="home-section" aria-label={t('Open rooms')}>
      <header>
        <h2>{t('Open rooms')}</h2>
        <button type="button" aria-busy={loading.isBusy} onClick={refresh}>
          {t('Refresh')}
        </button>
      </header>
      <p class="home-note" role="status">
        {loading.error
          ? t('The open rooms could not be loaded. Links and codes still work.')
          : isEmpty &&
            t('Nobody is waiting just now. Try a quick match, or list a room of your own.')}
      </p>
      <ul class="home-rooms">
        {rooms.slice(0, shown).map((room) => (
          <OpenRoomRow key={room.roomId} room={room} games={games} />
        ))}
      </ul>
      {(rooms.length > shown || found?.cursor) && (
        <button type="button" onClick={() => loading.run(showMore)}>
          {t('Show more')}
        </button>
      )}
    </section>
  )
}

function OpenRoomRow({ room, games }: { room: OpenRoom; games: readonly GameInfo[] }): VNode {
  useGameDetails(room.game)
  const game = games.find(({ id }) => id === room.game)
  const terms = describeTerms(room, game, { isBrief: true, words: detailsOf(room.game)?.words })
  return (
    <RoomRow roomId={room.roomId} gameId={room.game} games={games} details={terms.join(' · ')}>
      {room.hostName !== null && (
        <>
          <bdi>{room.hostName}</bdi> ·{' '}
        </>
      )}
      {t('{free} of {capacity} seats free', { free: room.free, capacity: room.capacity })}
    </RoomRow>
  )
}
