import type { JSX } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import type { StandardCard } from '../../../index.ts'
import type { TableProps } from '../../site/game-page.ts'
import { useHint } from '../../table/parts/hint.tsx'
import { useAct } from '../../table/parts/use-act.ts'
import { type Doc, judge, nameOfTrick, playsOnOffer } from './cards.ts'
import type { Game } from './game.ts'

interface ControlsProps extends Pick<TableProps<Game>, 'doc' | 'act' | 'hint'> {
  readonly hand: readonly StandardCard[]
  readonly picked: readonly string[]
  onPick(cardIds: readonly string[]): void
}

/** What the picked cards are, and the buttons of your turn. */
export function Controls({ doc, act, hint, hand, picked, onPick }: ControlsProps): JSX.Element {
  const { play, isBusy } = useAct(act)
  const { move: hinted, button: hintButton } = useHint(hint, doc.seq)
  useEffect(() => {
    if (hinted) onPick(hinted.type === 'PLAY_CARDS' ? hinted.payload.cardIds : [])
  }, [hinted])

  const plays = useMemo(() => playsOnOffer(doc, hand), [doc])
  const cards = hand.filter(({ id }) => picked.includes(id))
  const cardIds = cards.map(({ id }) => id)
  const { trick } = doc.view.variables
  const isPlaying = doc.view.phase === 'play'
  const toBeat = trick?.playerId === doc.you ? null : trick
  const verdict = isPlaying && cards.length > 0 ? judge(cards, toBeat) : undefined
  const shown = plays.findIndex(
    (ids) => ids.length === cardIds.length && ids.every((id) => cardIds.includes(id)),
  )
  const advice =
    hinted?.type === 'BID'
      ? `Hint: bid ${hinted.payload.points}`
      : hinted?.type === 'PASS' && 'Hint: pass'

  return (
    <div class="ddz-controls">
      <p role="status">{verdict?.text ?? (advice || prompt(doc, plays.length))}</p>
      {doc.legal.length > 0 && (
        <div class="buttons">
          {doc.legal.some(({ type }) => type === 'PASS') && (
            <button
              type="button"
              disabled={isBusy}
              onClick={() => {
                onPick([])
                void play({ type: 'PASS' })
              }}
            >
              Pass
            </button>
          )}
          {doc.legal.map(
            (move) =>
              move.type === 'BID' && (
                <button
                  key={move.payload.points}
                  type="button"
                  class="ddz-go"
                  disabled={isBusy}
                  onClick={() => play({ type: 'BID', payload: move.payload })}
                >
                  Bid {move.payload.points}
                </button>
              ),
          )}
          {plays.length > 0 && (
            <>
              <button type="button" onClick={() => onPick(plays[(shown + 1) % plays.length] ?? [])}>
                Next play
              </button>
              <button
                type="button"
                class="ddz-go"
                disabled={isBusy || !verdict?.isPlayable}
                onClick={() => play({ type: 'PLAY_CARDS', payload: { cardIds } })}
              >
                Play
              </button>
            </>
          )}
          {hintButton}
        </div>
      )}
      {cards.length > 0 && (
        <button type="button" class="link ddz-clear" onClick={() => onPick([])}>
          Clear
        </button>
      )}
    </div>
  )
}

function prompt({ legal, view }: Doc, plays: number): string {
  if (legal.length === 0) return ''
  if (view.phase === 'bidding') return 'Bid to be the landlord, or pass'
  const { trick } = view.variables
  if (!trick) return 'Your lead: pick any play'
  const name = nameOfTrick(trick).toLowerCase()
  return plays > 0 ? `Beat the ${name}, or pass` : `Nothing in your hand beats the ${name}`
}
