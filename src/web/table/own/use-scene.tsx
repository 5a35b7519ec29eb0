import type { VNode } from 'preact'
import { detailsOf, wordingOf } from '../../site/game-details.ts'
import type { TableProps } from '../../site/game-page.ts'
import { Zone } from '../cards/zone.tsx'
import { type Moves, useMoves } from '../moves/use-moves.tsx'
import { usePaced } from '../moves/use-paced.ts'
import type { Scene } from '../scene.ts'
import { pauseAfter } from '../story/tricks.ts'
import { DrawnMoves } from './drawn-moves.ts'
import type { Picker } from './part-props.ts'
import { ThingIndex } from './things.ts'

/** A table's state: as the generic parts draw it, and as a game's own are handed it. */
export function useScene(given: TableProps): { scene: Scene; moves: Moves; picker: Picker } {
  const details = detailsOf(given.doc.room.game)
  const pauseAt = (seq: number) => pauseAfter(details?.table ?? {}, given.events, seq)
  const props = { ...given, doc: usePaced(given.doc, pauseAt) }
  const wording = wordingOf(props.doc)
  const moves = useMoves(props, details, wording)
  const scene: Scene = {
    ...moves,
    shown: props.doc,
    events: props.events.filter(({ seq }) => seq <= props.doc.seq),
    table: details?.table ?? {},
    boards: details?.boards ?? {},
    teams: details?.teams,
    roles: details?.roles,
    wording,
  }
  const { doc, changed, play, cancel, isBusy, prompt } = moves
  const things = new ThingIndex(scene, moves)
  const picker: Picker = {
    doc,
    view: doc.view,
    events: scene.events,
    words: wording,
    lit: things.lit,
    chosen: things.chosen,
    changed,
    choose: (thing) => things.choose(thing),
    button: (thing) => things.button(thing),
    play,
    cancel,
    isBusy,
    prompt,
    hint: moves.hint,
    drawZone(id, look = 'row'): VNode {
      const holder = doc.view.zones[id]?.ownerId
      return <Zone key={id} scene={scene} id={id} look={look} {...(holder && { holder })} />
    },
  }
  const controls = <DrawnMoves.Provider value={things.drawn}>{moves.controls}</DrawnMoves.Provider>
  return { scene, moves: { ...moves, controls }, picker }
}
