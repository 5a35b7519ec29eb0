import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import type { BotLevel, GameDefinition, Move, View } from '../../engine/index.ts'
import { BOT_LEVELS } from '../../engine/rules/bot.ts'
import { JOIN, RESIGN } from '../../engine/rules/built-in-actions.ts'
import { PlaybackControls } from '../replay/playback-controls.tsx'
import { documentAt, roomInPage } from '../replay/recording.ts'
import { Stage } from '../replay/stage.tsx'
import { useGameDetails } from '../site/use-game-details.ts'
import { Refusal } from '../table/parts/refusal.ts'
import { messageOf } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { ActionForm } from './action-form.tsx'
import { EventList } from './event-list.tsx'
import { Fault } from './fault.tsx'
import { readJson } from './json-field.tsx'
import { JsonTree } from './json-tree.tsx'
import { ScriptPanel } from './script-panel.tsx'
import { SeatPanel } from './seat-panel.tsx'
import { afterStep, botMove, engineAt, eventsTold, type HistoryEntry, labelOf } from './session.ts'
import { TestPanel } from './test-panel.tsx'
import { type Played, useHistory } from './use-history.ts'

interface WorkbenchProps {
  game: GameDefinition
  first: HistoryEntry
  played: Played
}

/** One dealt game: every seat, the state and the events, at any moment of its history. */
export function Workbench({ game, first, played }: WorkbenchProps): VNode {
  const { at, last, entry, past, next, error, misfit, seek, advance } = useHistory(
    first,
    played,
    (from, step) => afterStep(game, from, step),
  )
  const [level, setLevel] = useState<BotLevel>('basic')
  const [seat, setSeat] = useState('')
  const { state } = entry.snapshot
  useGameDetails(game.id)
  const { docs, fault } = useMemo(() => documentsAt(game, entry, at), [entry])
  const shown = docs.find((doc) => viewpointOf(doc) === (seat || state.waitingFor[0])) ?? docs[0]
  const play = (playerId: string | null, move: Move) =>
    advance(() => ({ ...move, playerId: playerId ?? 'spectator' }))
  const send = (form: FormData) =>
    advance(() => ({
      playerId: String(form.get('playerId')),
      type: String(form.get('type')).trim(),
      payload: readJson(form, 'payload'),
    }))
  const changeSeat = (change: 'resign' | 'join', playerId: string) =>
    advance(() =>
      change === 'join'
        ? { type: JOIN, payload: { playerId } }
        : { type: RESIGN, payload: { playerId, reason: 'resigned' } },
    )

  const reason = error === undefined || misfit ? undefined : messageOf(error)
  return (
    <>
      <div class="inspector-controls">
        <PlaybackControls at={at} last={last} onSeek={seek} />
        <Fault
          error={error ?? fault}
          lead={
            misfit &&
            t('Move {number} cannot be played: {move}', { number: last + 1, move: labelOf(misfit) })
          }
        />
      </div>
      <div class="inspector-row">
        <label class="field">
          <span>{t('Table of')}</span>
          <select value={seat} onChange={(event) => setSeat(event.currentTarget.value)}>
            <option value="">{t('Whoever is awaited')}</option>
            {docs.map((doc) => (
              <option key={viewpointOf(doc)}>{viewpointOf(doc)}</option>
            ))}
          </select>
        </label>
        <label class="field">
          <span>{t('Bot')}</span>
          <select
            value={level}
            onChange={(event) => setLevel(BOT_LEVELS[event.currentTarget.selectedIndex] ?? level)}
          >
            {BOT_LEVELS.map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <button
          type="button"
          disabled={state.status !== 'playing'}
          onClick={() => advance(() => 'timeout')}
        >
          {t('Time out')}
        </button>
        {game.plugins.some(({ onJoin }) => onJoin) && (
          <button type="button" onClick={() => changeSeat('join', `p${state.players.length + 1}`)}>
            {t('A player arrives')}
          </button>
        )}
        {state.result && (
          <code>{t('Result: {result}', { result: JSON.stringify(state.result) })}</code>
        )}
      </div>
      <div class="inspector-columns">
        <div class="stack">
          {shown && (
            <Refusal.Provider value={reason === undefined ? undefined : { reason, named: [] }}>
              <Stage
                key={viewpointOf(shown)}
                doc={shown}
                events={eventsTold(past, shown.you)}
                act={(move) => play(shown.you, move)}
              />
            </Refusal.Provider>
          )}
          <div class="inspector-seats">
            {docs.map((doc) => (
              <SeatPanel
                key={viewpointOf(doc)}
                doc={doc}
                onMove={(move) => play(doc.you, move)}
                onSeatChange={(change) => changeSeat(change, viewpointOf(doc))}
                onBot={
                  game.bots === false
                    ? undefined
                    : () =>
                        advance(() =>
                          botMove(game, past, entry, { playerId: viewpointOf(doc), level }),
                        )
                }
              />
            ))}
          </div>
        </div>
        <div class="stack">
          {state.script && <ScriptPanel script={state.script} />}
          <EventList entry={entry} />
          <section class="panel" aria-label={t('State')}>
            <h2>{t('State')}</h2>
            <JsonTree name="state" value={state} isOpen />
          </section>
          <ActionForm docs={docs} onSend={send} />
          <TestPanel key={entry} game={game} start={played.course.start} past={past} next={next} />
        </div>
      </div>
    </>
  )
}

function viewpointOf({ you }: SeatDocument): string {
  return you ?? 'spectator'
}

/** Each seat's document and the spectator's. Listing moves runs the game's code, which may throw. */
function documentsAt(
  game: GameDefinition,
  entry: HistoryEntry,
  seq: number,
): { docs: SeatDocument[]; fault: unknown } {
  const engine = engineAt(game, entry)
  const { players, options } = entry.snapshot.state
  const room = roomInPage(
    game.id,
    options,
    players.map(({ id }) => ({ playerId: id, name: id })),
  )
  let fault: unknown
  const docs = [...players.map(({ id }) => id), null].map((you) => {
    const doc = documentAt(room, you ?? 'spectator', seq, engine.viewFor(you) as View)
    try {
      return { ...doc, legal: engine.legalActions(you) }
    } catch (error) {
      fault = error
      return doc
    }
  })
  return { docs, fault }
}
