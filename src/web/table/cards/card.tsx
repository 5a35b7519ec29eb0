import type { VNode } from 'preact'
import { useContext, useRef } from 'preact/hooks'
import type { ZoneLook } from '../../../engine/rules/table.ts'
import { t } from '../../text/language.ts'
import { hasCounted } from '../counted.ts'
import type { Scene, Target } from '../scene.ts'
import { CardPicture } from './card-picture.tsx'
import { EnlargeCard } from './enlarged-card.tsx'
import { faceOf, factsOf } from './face.ts'
import { notesOn } from './notes.ts'
import { isActive, type Slot, zoneTitle } from './slots.ts'
import { Strip, Word } from './small-faces.tsx'
import { tintOf } from './tint.ts'

const LONG_PRESS_MS = 450

interface CardProps {
  scene: Scene
  slot: Slot
  /** What a tap on it counts for, where the card itself leads to no move: its zone, or its holder. */
  within: readonly Target[]
  /** How many cards it stands for, as the top of a pile. */
  count?: number | undefined
  /** How its zone is drawn. */
  look?: ZoneLook
}

/** A card on the table. A tap goes towards a move if it can. Otherwise it enlarges the card, as a long press does. */
export function CardButton({ scene, slot, within, count, look }: CardProps): VNode {
  const { card, zoneId, index, target } = slot
  const enlargeCard = useContext(EnlargeCard)
  const press = useRef({ timer: 0, wasLong: false, isTouch: false })
  const face = card && faceOf(scene, card)
  const notes = notesOn(scene, zoneId, index)
  const tapped = [target, ...within].find((each) => isActive(scene, each))
  const isOwnTarget = tapped !== undefined && !tapped.startsWith('player:')
  const name =
    face?.name ?? t('{zone}, card {number}', { zone: zoneTitle(scene, zoneId), number: index + 1 })
  const facts = face ? factsOf(face) : []
  const isCounted = card && hasCounted(scene, card.id)
  const tint = look === 'grid' ? tintOf(scene, slot) : undefined
  const details = [
    tint?.source,
    isCounted && t('It counted'),
    ...facts,
    count !== undefined && t('{count, plural, one {# card} other {# cards}}', { count }),
  ]
  const isStrip = look === 'tableau' || look === 'list'
  const enlarge = () => enlargeCard(slot)
  const release = () => clearTimeout(press.current.timer)

  /** A finger cannot hover, so a card that it would buy, or play unread, is shown first. */
  function tap(target: Target, button: HTMLElement, isTouch: boolean): void {
    const isPrinted = face?.note === undefined && button.querySelector('.print-rules')?.clientHeight
    const isUnread = face?.rules !== undefined && !face.mark && !face.standard && !isPrinted
    const isBought = face?.cost !== undefined && target.startsWith('zone:')
    const label = isTouch && (isUnread || isBought) ? scene.moveOn?.(target) : undefined
    if (label === undefined) scene.tap(target)
    else enlargeCard(slot, target)
  }

  return (
    <>
      <button
        type="button"
        class="card"
        data-target={isOwnTarget ? tapped : undefined}
        data-lit={(isOwnTarget && scene.lit.has(tapped)) || undefined}
        aria-label={[name, ...[...notes, ...(tint ? [tint] : [])].map(({ text }) => text)].join(
          ', ',
        )}
        aria-description={details.filter(Boolean).join('. ') || undefined}
        aria-pressed={isOwnTarget && scene.chosen.has(tapped) ? true : undefined}
        aria-expanded={tapped ? undefined : false}
        aria-keyshortcuts="I"
        data-counted={isCounted}
        title={[...(isStrip ? [name] : []), ...facts].join('\n') || undefined}
        onClick={({ detail, currentTarget }) => {
          if (detail > 0 && press.current.wasLong) return
          if (tapped) tap(tapped, currentTarget, detail > 0 && press.current.isTouch)
          // The second half of a double tap has come to rest on whatever took the card's place.
          else if (detail < 2 && (!scene.explain?.([target, ...within]) || face?.rules)) enlarge()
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
          press.current.isTouch = pointerType !== 'mouse'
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
        {isStrip ? (
          <Strip face={face} hasCost={look === 'list'} />
        ) : look === 'grid' ? (
          <Word face={face} tint={tint} />
        ) : (
          <CardPicture face={face} notes={notes} count={count} />
        )}
      </button>
      {face?.rules && scene.chosen.has(target) && (
        <button
          type="button"
          class="card-read"
          aria-label={t('Read {card}', { card: name })}
          onClick={enlarge}
        />
      )}
    </>
  )
}
