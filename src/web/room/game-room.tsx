import type { VNode } from 'preact'
import { useCallback, useState } from 'preact/hooks'
import type { GameInfo, RoomEvent, Ticket } from '../../client/index.ts'
import { textsIn } from '../../engine/utils/json.ts'
import { client } from '../session/api.ts'
import { StartOver, startOver } from '../session/start-over.ts'
import { witnessMove } from '../session/witness.ts'
import { wordingOf } from '../site/game-details.ts'
import type { TableProps } from '../site/game-page.ts'
import { useTable } from '../site/use-table.ts'
import { Refusal, type Refused } from '../table/parts/refusal.ts'
import { TableStage } from '../table/parts/table-stage.tsx'
import { describeDenial, describeRule } from '../text/denials.ts'
import { messageOf } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { Result } from './result.tsx'
import { SidePanel } from './side-panel.tsx'
import { TurnBar } from './turn-bar.tsx'
import type { Visit } from './visit.ts'

interface GameRoomProps {
  visit: Visit
  game: GameInfo | undefined
  /** Told why a move was refused, and `undefined` when the next is made. */
  onRefusal(reason: string | undefined): void
  onSeated(ticket: Ticket): void
}

/** A game that has started: its table, and all that goes round it. */
export function GameRoom({ visit, game, onRefusal, onSeated }: GameRoomProps): VNode {
  const { doc, connection, ticket } = visit
  const { room, view } = doc
  const table = useTable(room.game)
  const [sheet, setSheet] = useState<string>()
  const [refusal, setRefusal] = useState<Refused>()
  const allEvents = useCallback(() => fetchEvents(room.id, ticket?.token), [room.id, ticket?.token])
  if (!table) return <p class="loading">{t('Laying the table…')}</p>

  const act: TableProps['act'] = async (move) => {
    onRefusal(undefined)
    const answer = await connection.act(move).catch((error) => ({ reason: messageOf(error) }))
    if (!('reason' in answer)) {
      witnessMove(room.id, answer.seq, move)
      return true
    }
    const reason = describeDenial(answer, wordingOf(doc))
    setRefusal({ reason, named: 'args' in answer ? textsIn(answer.args) : [] })
    onRefusal(reason)
    return false
  }
  const whyNot: TableProps['whyNot'] = async (move) => {
    const denial = await connection.whyNot(move).catch(() => null)
    return denial ? describeRule(denial, wordingOf(doc)) : undefined
  }
  const isPlaying = room.status === 'playing'
  const isAlone = doc.you !== null && room.seats.length === 1
  const isAgainstBots =
    doc.you !== null && room.bots !== false && room.seats.filter(({ bot }) => !bot).length === 1

  // A spectator who gets their seat starts afresh, but for the sheet that they have open.
  return (
    <div key={doc.you} class="room-layout">
      {isPlaying ? <TurnBar visit={visit} act={act} onSeated={onSeated} /> : <Result {...visit} />}
      {view ? (
        <StartOver.Provider value={isAlone ? (changes) => startOver(doc, changes) : undefined}>
          <Refusal.Provider value={refusal}>
            <TableStage
              table={table}
              doc={{ ...doc, view }}
              events={connection.events}
              act={act}
              whyNot={whyNot}
              hint={isPlaying && isAgainstBots ? connection.hint : undefined}
              allEvents={allEvents}
            />
          </Refusal.Provider>
        </StartOver.Provider>
      ) : (
        <div class="stage" data-seq={doc.seq} />
      )}
      <SidePanel visit={visit} game={game} table={table} chosen={sheet} onChoose={setSheet} />
    </div>
  )
}

async function fetchEvents(roomId: string, token: string | undefined): Promise<RoomEvent[]> {
  const events: RoomEvent[] = []
  let after: number | undefined
  do {
    const page = await client.events(roomId, { token, after })
    events.push(...page.events)
    after = page.cursor
  } while (after !== undefined)
  return events
}
