import type { VNode } from 'preact'
import { useContext, useRef } from 'preact/hooks'
import { t } from '../../text/language.ts'
import type { Scene, Target } from '../scene.ts'
import { faceOf } from './face.ts'
import { Print } from './print.tsx'
import { Read } from './reader.tsx'
import { isActive, type Slot, zoneTitle } from './slots.ts'
import { notesOn } from './told.ts'

const LONG_PRESS_MS = 450

interface CardProps {
  scene: Scene
  slot: Slot
  /** What a tap on it counts for, where the card itself leads to no move: its zone, or its holder. */
  within: readonly Target[]
  /** How many cards it stands for, as the top of a pile. */
  count?: number | undefined
}

/** A card on the table. A tap goes towards a move if it can. Otherwise it enlarges the card, as a long press does. */
export function CardButton({ scene, slot, within, count }: CardProps): VNode {
  const { card, zoneId, index, target } = slot
  const read = useContext(Read)
  const press = useRef({ timer: 0, wasLong: false })
  const face = card && faceOf(scene, card)
  const notes = notesOn(scene, zoneId, index)
  const tapped = [target, ...within].find((each) => isActive(scene, each))
  const isOwnTarget = tapped !== undefined && !tapped.startsWith('player:')
  const name =
    face?.name ?? t('{zone}, card {number}', { zone: zoneTitle(scene, zoneId), number: index + 1 })
  const details = [
    face?.cost !== undefined && t('Costs {cost}', { cost: face.cost }),
    count !== undefined && t('{count, plural, one {# card} other {# cards}}', { count }),
    face?.rules,
  ]
  const enlarge = () => read(slot)
  const release = () => clearTimeout(press.current.timer)

  return (
    <button
      type="button"
      class="card"
      data-target={isOwnTarget ? tapped : undefined}
      data-lit={(isOwnTarget && scene.lit.has(tapped)) || undefined}
      aria-label={[name, ...notes.map(({ text }) => text)].join(', ')}
      aria-description={details.filter(Boolean).join('. ') || undefined}
      aria-pressed={isOwnTarget && scene.chosen.has(tapped) ? true : undefined}
      aria-expanded={tapped ? undefined : false}
      aria-keyshortcuts="I"
      title={face?.rules}
      onClick={({ detail }) => {
        if (detail > 0 && press.current.wasLong) return
        if (tapped) scene.tap(tapped)
        // The second half of a double tap has come to rest on whatever took the card's place.
        else if (detail < 2) enlarge()
      }}
      onContextMenu={(event) => {
        event.preventDefault()
        enlarge()
      }}
      onKeyDown={({ key, ctrlKey, metaKey }) => key === 'i' && !ctrlKey && !metaKey && enlarge()}
      // Safari on a phone has no context menu event.
      onPointerDown={({ pointerType }) => {
        release()
        press.current.wasLong = false
        if (pointerType === 'mouse') return
        press.current.timer = window.setTimeout(() => {
          press.current.wasLong = true
          enlarge()
        }, LONG_PRESS_MS)
      }}
      onPointerUp={release}
      onPointerLeave={release}
      onPointerCancel={release}
    >
      <Print face={face} notes={notes} />
      {count !== undefined && <span class="card-count" data-print={count} />}
    </button>
  )
}
