import type { RefObject } from 'preact'
import { useRef } from 'preact/hooks'
import type { Scene, Target } from '../scene.ts'

interface Drag {
  readonly start: number
  readonly before: Scene['chosen']
  end: number
  isSweep: boolean
}

/** The listeners of a list of cards. */
interface SweepProps {
  readonly 'data-sweeps': true
  onPointerDown(event: PointerEvent): void
  onPointerMove(event: PointerEvent): void
  onPointerLeave(): void
  onClickCapture(event: MouseEvent): void
}

/** While several cards are being chosen, a drag along them chooses all that it spans, or puts them back. */
export function useSweep(scene: Scene): (targets: readonly Target[]) => SweepProps | undefined {
  const drag = useRef<Drag>(null)
  return (targets) => (scene.isSelecting ? sweepProps(scene, targets, drag) : undefined)
}

function sweepProps(
  scene: Scene,
  targets: readonly Target[],
  drag: RefObject<Drag | null>,
): SweepProps {
  const indexAt = ({ target }: Event) => {
    const card = target instanceof Element ? target.closest<HTMLElement>('[data-target]') : null
    return targets.map(String).indexOf(card?.dataset.target ?? '')
  }
  return {
    'data-sweeps': true,
    onPointerDown(event) {
      const start = indexAt(event)
      drag.current = start < 0 ? null : { start, end: start, before: scene.chosen, isSweep: false }
      // Otherwise a finger's events would all go to the card where it landed.
      if (event.target instanceof Element && event.target.hasPointerCapture(event.pointerId))
        event.target.releasePointerCapture(event.pointerId)
    },
    onPointerMove(event) {
      const end = indexAt(event)
      if (!drag.current || event.buttons === 0 || end < 0 || end === drag.current.end) return
      const { start, before } = Object.assign(drag.current, { end, isSweep: true })
      const isAdding = !targets.some((target, at) => at === start && before.has(target))
      targets.forEach((target, at) => {
        const isSpanned = at >= Math.min(start, end) && at <= Math.max(start, end)
        const isWanted = isSpanned ? isAdding : before.has(target)
        if (
          isWanted ? !scene.chosen.has(target) && scene.lit.has(target) : scene.chosen.has(target)
        )
          scene.tap(target)
      })
    },
    onPointerLeave() {
      drag.current = null
    },
    onClickCapture(event) {
      if (event.detail > 0 && drag.current?.isSweep) event.stopPropagation()
    },
  }
}
