import type { VNode } from 'preact'
import { useMemo, useState } from 'preact/hooks'
import type { TableProps } from '../site/game-page.ts'
import { describeTurn } from '../text/describe.ts'
import { Chooser } from './chooser.tsx'
import { MoveForm } from './move-form.tsx'
import { MoveList } from './move-list.tsx'
import { type Act, soleMove, sortMoves } from './moves.ts'
import { useAct } from './parts/use-act.ts'
import type { Scene, Target } from './scene.ts'

type Moves = Pick<Scene, 'doc' | 'lit' | 'chosen' | 'changed' | 'tap'> & {
  readonly prompt: string
  readonly controls: VNode
}

/** Offers the legal actions as cards to tap, buttons and forms. */
export function useMoves({ doc, act }: TableProps, ..._: unknown[]): Moves {
  const moves = useMemo(() => sortMoves(doc), [doc])
  const [tapped, setTapped] = useState<string>()
  const { play: send } = useAct(act)
  const choices = tapped && moves.bySlot.get(tapped)
  const play: Act = (move) => {
    setTapped(undefined)
    return send(move)
  }
  return {
    doc,
    lit: new Set([...moves.bySlot.keys()].map((slot) => `card:${slot}` as Target)),
    chosen: new Set(),
    changed: new Set(),
    tap(target) {
      const slot = target.replace(/^card:/, '')
      const move = soleMove(moves, slot)
      if (move) play(move)
      else setTapped(slot)
    },
    prompt: describeTurn(doc),
    controls: (
      <div class="buttons">
        {[...moves.byType].map(([type, actions]) => (
          <MoveList key={type} doc={doc} actions={actions} act={play} />
        ))}
        {moves.forms.map((actions) => (
          <MoveForm key={JSON.stringify(actions)} doc={doc} actions={actions} act={play} />
        ))}
        {choices && (
          <Chooser onClose={() => setTapped(undefined)}>
            <MoveList doc={doc} actions={choices} act={play} />
          </Chooser>
        )}
      </div>
    ),
  }
}
