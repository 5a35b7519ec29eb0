import type { VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { ZoneLook } from '../../../engine/rules/table.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import type { Scene, Target } from '../scene.ts'
import { CardButton } from './card.tsx'
import { EnlargeCard } from './enlarged-card.tsx'
import { faceOf, suitLook } from './face.ts'
import { notesOn } from './notes.ts'
import { groupedBySuit, sortedHand, useOrder } from './order.ts'
import { isActive, type Slot, slotsOf, zoneTitle } from './slots.ts'
import { SortButton } from './sort-button.tsx'
import { useSweep } from './use-sweep.ts'
import { wordWidth } from './word-width.ts'

const MAX_BACKS = 7
const PHONE_ROW = 13

interface ZoneProps {
  scene: Scene
  id: string
  look: ZoneLook
  /** The player at whose place it lies. */
  holder?: string
}

/** A zone as a row, a fan, a pile or a count. One that hides a card to tap is spread out. */
export function Zone({ scene, id, look: wanted, holder }: ZoneProps): VNode {
  const { doc, wording } = scene
  const slots = slotsOf(scene, id)
  const order = useOrder(scene)
  const sweep = useSweep(scene)
  const top = slots.at(-1)
  const active = slots.filter(({ target }) => isActive(scene, target))
  const hasTargetUnderTop = active.some((slot) => slot !== top)
  const isClosed = wanted === 'count' || wanted === 'hidden'
  const isSpread = /^(row|grid|tableau|list)$/.test(wanted)
  const look = hasTargetUnderTop && !isSpread ? 'fan' : isClosed && active[0] ? 'pile' : wanted
  const target: Target = `zone:${id}`
  const name = holder === undefined ? zoneTitle(scene, id) : wording.zone(id)
  const box = {
    class: 'zone',
    role: 'group',
    'data-look': look,
    'data-moves': target,
    'data-changed': scene.changed.has(id) || undefined,
    'aria-label': zoneTitle(scene, id),
  } as const
  if (look === 'count' || look === 'hidden') {
    return (
      <div {...box}>
        <Count scene={scene} id={id} name={name} top={top} />
      </div>
    )
  }

  const isAllHidden =
    active.length === 0 && slots.every(({ card, index }) => !card && !notesOn(scene, id, index)[0])
  const isOwnHand = id === `hand:${doc.you}`
  const isShortened = look === 'fan' && isAllHidden && !isOwnHand
  const shown =
    look === 'pile'
      ? slots.slice(-1)
      : isShortened
        ? slots.slice(-MAX_BACKS)
        : (isOwnHand || (id === `hand:${holder}` && scene.table.player?.ranks)) &&
            slots.every(({ card }) => card)
          ? sortedHand(scene, slots, order)
          : slots
  const hasCount =
    look === 'pile' ? slots.length > 1 && !isRunFromOne(slots) : isShortened && slots.length > 3
  const isNamedByCard = look === 'pile' && top?.card && id.endsWith(`:${top.card.type}`)
  // Tiles in a row of a family of zones, such as a meld, speak for themselves.
  const isSetOfTiles = id.includes(':') && top?.card && faceOf(scene, top.card).shape === 'tile'
  const hasLabel =
    id !== `hand:${holder}` &&
    !isNamedByCard &&
    !isSetOfTiles &&
    !suitIn(scene, id) &&
    look !== 'grid' &&
    !(look === 'tableau' && holder && holder !== doc.you)
  const within: Target[] = holder === undefined ? [target] : [target, `player:${holder}`]
  const rows = Math.max(1, Math.ceil(shown.length / PHONE_ROW))
  const style = {
    '--overlaps': Math.max(1, shown.length - 1),
    '--phone-overlaps': Math.max(1, Math.ceil(shown.length / rows) - 1),
    '--across': Math.ceil(Math.sqrt(shown.length)),
  }
  const item = (slot: Slot) => (
    <li
      key={slot.card?.id ?? slot.target}
      data-moves={slot.card?.id ?? (look === 'pile' ? undefined : slot.target)}
      data-from={sourceOf(scene, holder)}
    >
      <CardButton
        scene={scene}
        slot={slot}
        within={within}
        look={look}
        count={hasCount && slot === top ? slots.length : undefined}
      />
    </li>
  )
  if (look === 'tableau' && top) {
    return (
      <div {...box}>
        {groupedBySuit(scene, slots).map((group, at) => (
          <ul key={at} class="strips">
            {group.map(item)}
          </ul>
        ))}
        {hasLabel && <p class="zone-name">{name}</p>}
      </div>
    )
  }

  return (
    <div {...box}>
      <ul
        class={look === 'list' && top ? 'strips' : 'cards'}
        style={style}
        data-blind={isShortened || undefined}
        data-deep={(look === 'pile' && slots.length > 2) || undefined}
        data-live={active.length > 0 || undefined}
        {...(isOwnHand && sweep(shown.map((slot) => slot.target)))}
      >
        {shown.map(item)}
        {!top && (
          <li>
            <Empty scene={scene} id={id} name={hasLabel ? name : undefined} />
          </li>
        )}
      </ul>
      {isOwnHand && slots.length > 1 && <SortButton context={scene} />}
      {hasLabel && top && (
        <p class="zone-name" style={{ '--word': wordWidth(name) }}>
          {name}
        </p>
      )}
    </div>
  )
}

interface PartProps {
  scene: Scene
  id: string
  name: string | undefined
}

function Count({ scene, id, name, top }: PartProps & { top: Slot | undefined }): VNode {
  const enlargeCard = useContext(EnlargeCard)
  const target: Target = `zone:${id}`
  const text = (
    <>
      {name} <b>{top ? top.index + 1 : 0}</b>
    </>
  )
  if (isActive(scene, target)) {
    return (
      <button class="zone-count" {...targetProps(scene, target)}>
        {text}
      </button>
    )
  }
  return top?.card ? (
    <button type="button" class="zone-count" aria-expanded={false} onClick={() => enlargeCard(top)}>
      {text}
    </button>
  ) : (
    <span class="zone-count">{text}</span>
  )
}

function Empty({ scene, id, name }: PartProps): VNode {
  const suit = suitIn(scene, id)
  const look = suit === undefined ? undefined : suitLook(scene.table, suit)
  const label = t('{zone}: empty', { zone: zoneTitle(scene, id) })
  const props = {
    class: 'card-space',
    style: { '--hue': look?.color, '--word': wordWidth(name ?? '') },
    'aria-label': label,
    'data-print': look?.icon ?? name,
    'data-suit': look ? true : undefined,
  }
  return isActive(scene, `zone:${id}`) ? (
    <button {...props} {...targetProps(scene, `zone:${id}`)} />
  ) : (
    <span {...props} role="img" />
  )
}

/** What makes a button stand for a target that is lit or chosen. */
export function targetProps(scene: Scene, target: Target): TargetProps {
  return {
    type: 'button',
    'data-target': target,
    'data-lit': scene.lit.has(target) || undefined,
    'aria-pressed': scene.chosen.has(target) || undefined,
    onClick: () => scene.tap(target),
  }
}

interface TargetProps {
  type: 'button'
  'data-target': Target
  'data-lit': true | undefined
  'aria-pressed': true | undefined
  onClick(): void
}

/** The suit that a zone such as `sky:red` is for, if the table gives that a look. */
function suitIn({ table }: Scene, id: string): string | undefined {
  const suit = id.split(':')[1]
  return suit !== undefined && own(table.suits ?? {}, suit) ? suit : undefined
}

/** Whether a pile runs 1, 2, 3, so that its top card counts it. */
function isRunFromOne(slots: readonly Slot[]): boolean {
  return slots.every(({ card, index }) => card?.rank === index + 1)
}

/** Where a card that was not in sight glides from: to a player from their deck, and to the middle from whoever moved. */
function sourceOf({ doc, changed }: Scene, holder: string | undefined): string | undefined {
  const { zones } = doc.view
  if (holder !== undefined) return zones[`deck:${holder}`] ? `zone:deck:${holder}` : 'zone:deck'
  const mover = [...changed].map((id) => zones[id]?.ownerId).find(Boolean)
  return mover === undefined ? 'zone:deck' : `player:${mover}`
}
