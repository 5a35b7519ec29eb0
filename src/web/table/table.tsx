import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { TableProps } from '../site/game-page.ts'
import { describeTurn } from '../text/describe.ts'
import { describeEvent } from '../text/describe-event.ts'
import { Chooser } from './chooser.tsx'
import { Facts } from './facts.tsx'
import { MoveForm } from './move-form.tsx'
import { MoveList } from './move-list.tsx'
import { type Act, describeMove, soleMove, sortMoves } from './moves.ts'
import { useHint } from './parts/hint.tsx'
import { Felt } from './parts/seat.tsx'
import { seatsAround } from './parts/seats-around.ts'
import { useAct } from './parts/use-act.ts'
import { PlayerView } from './player.tsx'
import { type Scene, Zones } from './zone.tsx'

/** The generic table: any game, drawn from its seat document alone. */
export function Table({ doc, events, act, hint }: TableProps): VNode {
  const moves = useMemo(() => sortMoves(doc), [doc])
  const [tapped, setTapped] = useState<{ slot: string; turn: number | undefined }>()
  const { play: send, isBusy } = useAct(act)
  const advice = useHint(hint, doc.seq)
  const turn = doc.view.turn
  const choices = tapped && tapped.turn === turn && moves.bySlot.get(tapped.slot)

  const play: Act = (move) => {
    setTapped(undefined)
    return send(move)
  }
  const scene: Scene = {
    doc,
    moves,
    mover: events.findLast(({ type, payload }) => !type.startsWith('TURN_') && payload.playerId)
      ?.payload.playerId,
    onTap(slot) {
      const move = soleMove(moves, slot)
      if (move) play(move)
      else setTapped({ slot, turn })
    },
  }

  const others = seatsAround(doc)
  const latest = events
    .slice(-6)
    .flatMap((event) => describeEvent(doc, event) ?? [])
    .slice(-2)
  const isAwaited = doc.legal.some(({ optional }) => !optional)

  return (
    <>
      <Felt class="generic">
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard must reach it */}
        <section class="far" aria-label="Table" tabIndex={0}>
          <div class={others.length > 4 ? 'opponents crowded' : 'opponents'}>
            {others.map((id) => (
              <PlayerView key={id} scene={scene} playerId={id} />
            ))}
          </div>
          <div class="middle">
            <Zones scene={scene} />
            <Facts doc={doc} values={shownVariables(doc, events)} />
            {/* On a phone the log is out of sight. */}
            <p class="latest" aria-live="polite">
              {latest.join(' · ')}
            </p>
          </div>
        </section>
        <section
          class={isAwaited ? 'near awaited' : 'near'}
          aria-label="Your moves"
          aria-busy={isBusy}
        >
          <p class="prompt">
            {doc.you === null && 'Watching · '}
            {describeTurn(doc)}
          </p>
          {doc.you !== null && <PlayerView scene={scene} playerId={doc.you} />}
          <div class="actions">
            {[...moves.byType].map(([type, actions]) => (
              <MoveList key={type} doc={doc} actions={actions} act={play} />
            ))}
            {moves.forms.map((actions) => (
              <MoveForm
                key={JSON.stringify([turn, actions])}
                doc={doc}
                actions={actions}
                act={play}
              />
            ))}
            {advice.button && isAwaited && (
              <p class="hint">
                {advice.button}
                <b role="status">
                  {advice.move &&
                    describeMove(doc, { type: advice.move.type, payload: advice.move.payload })}
                </b>
              </p>
            )}
          </div>
        </section>
      </Felt>
      {choices && (
        <Chooser onClose={() => setTapped(undefined)}>
          <MoveList doc={doc} actions={choices} act={play} />
        </Chooser>
      )}
    </>
  )
}

/** Every game with turns has a direction, but it is news only where play has turned round. */
function shownVariables({ view }: TableProps['doc'], events: TableProps['events']): object {
  const hasReversed = events.some(({ type }) => type === 'DIRECTION_REVERSED')
  return Object.fromEntries(
    Object.entries(view.variables).filter(
      ([key, value]) => hasReversed || key !== 'direction' || value !== 1,
    ),
  )
}
