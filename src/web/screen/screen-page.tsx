import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { GameInfo, SeatDocument } from '../../client/index.ts'
import { gameName } from '../home/room-row.tsx'
import { Stage } from '../replay/stage.tsx'
import { Clock } from '../room/clock.tsx'
import { RoomCode } from '../room/invite.tsx'
import { LineUp } from '../room/line-up.tsx'
import { Scores } from '../room/scores.tsx'
import { freeSeats, SeatList } from '../room/seat-list.tsx'
import { describeState } from '../room/turn-bar.tsx'
import { useConnection } from '../room/use-connection.ts'
import { describeWait } from '../room/waiting-room.tsx'
import { useTitle } from '../site/brand.ts'
import { wordingOf } from '../site/game-details.ts'
import { redirect, roomLink } from '../site/router.ts'
import { useGameDetails } from '../site/use-game-details.ts'
import { describeReason, headline } from '../text/ending.ts'
import { messageOf, whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { withDistinctNames } from '../text/names.ts'
import { Problem } from '../ui/fields.tsx'
import { QrCode } from '../ui/qr-code.tsx'
import { useAwake } from './use-awake.ts'
import '../room/room.css'
import '../room/meeting.css'
import './screen.css'

/** A room for everyone in front of one TV. It is a spectator, even in a browser that holds a seat. */
export function ScreenPage({
  roomId,
  games,
}: {
  roomId: string
  games: readonly GameInfo[]
}): VNode {
  const connection = useConnection(roomId)
  const sent = connection?.doc
  const doc = useMemo(() => sent && withDistinctNames(sent), [sent])
  const name = doc && gameName(games, doc.room.game)
  const rematch = doc?.room.rematch
  useTitle(name)
  useAwake()
  // Nobody holds a remote control, so it follows the players by itself.
  useEffect(() => {
    if (rematch) redirect(`${roomLink(rematch)}/screen`)
  }, [rematch])

  if (connection?.error) {
    return (
      <main class="dead-end">
        <Problem text={whyNoWatching(connection.error) ?? messageOf(connection.error)} />
      </main>
    )
  }
  if (!doc) return <main class="loading">{t('Finding your table…')}</main>
  const { room } = doc
  const mayJoin = freeSeats(doc) > 0 || Boolean(room.freeLate)
  return (
    <main class="screen" data-status={room.status}>
      {room.status === 'waiting' ? (
        <Gathering doc={doc} game={games.find(({ id }) => id === room.game)} />
      ) : (
        <Stage doc={doc} events={connection?.events ?? []} />
      )}
      <aside class="panel screen-side">
        <h1>{name}</h1>
        {room.status !== 'waiting' && <Standing doc={doc} />}
        <p class="notice" role="status">
          {connection?.status === 'reconnecting' && t('Connection lost. Reconnecting…')}
        </p>
        <div class="screen-join">
          <b>{mayJoin ? t('Scan to join') : t('Scan to watch')}</b>
          <QrCode
            text={location.origin + roomLink(room.id)}
            label={t('QR code of the invitation link')}
          />
          <small>{location.host}</small>
          <RoomCode roomId={room.id} />
        </div>
      </aside>
    </main>
  )
}

function Gathering({ doc, game }: { doc: SeatDocument; game: GameInfo | undefined }): VNode {
  useGameDetails(doc.room.game)
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="panel screen-gathering" tabIndex={0}>
      <h2>{describeWait(doc, game)}</h2>
      <SeatList doc={doc} />
      {doc.room.hostStarts && game && <LineUp doc={doc} game={game} />}
    </section>
  )
}

/** Whose turn it is, or how the game ended. */
function Standing({ doc }: { doc: SeatDocument }): VNode {
  const { status, deadline, paused } = doc.room
  const result = doc.view?.result
  useGameDetails(doc.room.game)
  return (
    <div class="screen-standing" role="status">
      <h2>{status === 'playing' ? describeState(doc) : headline(doc)}</h2>
      {deadline && !paused && <Clock deadline={deadline} />}
      {result && <p>{describeReason(result, wordingOf(doc))}</p>}
      {result && <Scores doc={doc} result={result} />}
    </div>
  )
}
