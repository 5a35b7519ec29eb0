import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import type { Card } from '../../engine/card/card.ts'
import type { ZoneView } from '../../engine/view/view.ts'
import { zoneName } from '../text/describe.ts'
import { nameOf } from '../text/names.ts'
import { counted, title, words } from '../text/phrases.ts'
import { useArrowKeys } from '../ui/use-arrow-keys.ts'
import { CardView } from './card.tsx'
import { sortHand } from './card-face.ts'
import { type Moves, slotKey } from './moves.ts'

/** What every part of the table draws from, and tells of a tap. */
export interface Scene {
  readonly doc: SeatDocument
  readonly moves: Moves
  /** The id of whoever moved last. Cards that turn up in the middle come from them. */
  readonly mover: unknown
  onTap(slot: string): void
}

const LONGEST_ROW = 8
const BACKS_SHOWN = 7
/** A player with more zones than this has no room for them all beside their hand. */
const MOST_OPEN_ZONES = 3

/** A zone: a fan where its cards matter one by one, else a pile or a few backs with a count. */
function Zone({ scene, id, zone }: { scene: Scene; id: string; zone: ZoneView }): VNode {
  const { doc, moves, onTap } = scene
  const [isSpread, setSpread] = useState(false)
  const group = useArrowKeys<HTMLUListElement>()
  const seen = new Map(zone.cards.map((card, at) => [zone.positions?.[at] ?? at, card]))
  const slots = Array.from({ length: zone.count }, (_, index) => {
    const key = slotKey(id, index)
    return { key, index, card: seen.get(index), isLive: moves.bySlot.has(key) }
  })
  const name = zoneName(doc, id)
  const isOwned = zone.ownerId !== undefined
  // An owned zone lies beside its player's name, so its label need not repeat that.
  const label = isOwned ? title(id.replace(`:${zone.ownerId}`, '')) : name
  const isBlind = seen.size === 0
  const isHeap =
    isBlind || (!isOwned && (zone.count > LONGEST_ROW || /deck|discard|pile/i.test(id)))
  const isFolded = isSideZone(doc, id, zone) && !slots.some(({ isLive }) => isLive)
  const isStacked = isFolded || (isHeap && !slots.slice(0, -1).some(({ isLive }) => isLive))
  const stack = isFolded ? 'folded' : isOwned ? 'backs' : 'pile'
  const layout = !isStacked || isSpread ? 'fan' : stack
  const shown = {
    fan: id === `hand:${doc.you}` ? sortHand(slots) : slots,
    backs: slots.slice(-BACKS_SHOWN),
    pile: slots.slice(-3),
    folded: [],
  }[layout]
  const stock = Object.entries(doc.view?.zones ?? {}).find(
    ([, { ownerId, cards }]) => ownerId === undefined && cards.length === 0,
  )
  const source = isOwned ? `zone:${stock?.[0]}` : `player:${scene.mover}`

  return (
    <section class={`zone ${layout}`} aria-label={name}>
      <ul ref={group} class={slots.some(({ isLive }) => isLive) ? 'cards live' : 'cards'}>
        {shown.map(({ key, index, card, isLive }) => {
          const isCovered = layout !== 'fan' && (index < zone.count - 1 || !(card || isLive))
          return (
            <li
              key={card?.id ?? key}
              data-moves={card?.id ?? (isOwned ? key : undefined)}
              data-from={source}
              aria-hidden={isCovered || undefined}
            >
              <CardView
                card={card}
                label={card ? ownedName(doc, card) : `${name}, card ${index + 1}`}
                onTap={isLive ? () => onTap(key) : undefined}
              />
            </li>
          )
        })}
        {zone.count === 0 && (
          <li aria-hidden="true">
            <span class="card empty" />
          </li>
        )}
      </ul>
      <p class="zone-label" data-moves={`zone:${id}`}>
        {id !== `hand:${zone.ownerId}` && <b>{label} </b>}
        {isStacked && seen.size > (isFolded ? 0 : 1) ? (
          <button
            type="button"
            class="link"
            aria-expanded={isSpread}
            onClick={() => setSpread(!isSpread)}
          >
            {counted(zone.count, 'card')}
          </button>
        ) : (
          counted(zone.count, 'card')
        )}
      </p>
    </section>
  )
}

function isSideZone({ view }: SeatDocument, id: string, { ownerId }: ZoneView): boolean {
  if (ownerId === undefined || id === `hand:${ownerId}`) return false
  const owned = Object.values(view?.zones ?? {}).filter((zone) => zone.ownerId === ownerId)
  return owned.length > MOST_OPEN_ZONES
}

/** A piece whose `data` is a player's id is called theirs, or both sides would look the same. */
function ownedName(doc: SeatDocument, card: Card): string | undefined {
  if (!doc.room.seats.some(({ playerId }) => playerId === card.data)) return undefined
  const owner = card.data === doc.you ? 'Your' : `${nameOf(doc, card.data)}’s`
  return `${owner} ${card.name ?? words(card.type)}`
}

/** The zones of one player, or with no `ownerId` those in the middle of the table. */
export function Zones({ scene, ownerId }: { scene: Scene; ownerId?: string }): VNode {
  const zones = Object.entries(scene.doc.view?.zones ?? {})
  // A player's empty side zones would push the middle of the table out of sight.
  const isShown = (id: string, { count }: ZoneView) =>
    count > 0 || ownerId === undefined || id === `hand:${ownerId}`
  return (
    <div class="zones">
      {zones
        .filter(([id, zone]) => zone.ownerId === ownerId && isShown(id, zone))
        .map(([id, zone]) => (
          <Zone key={id} scene={scene} id={id} zone={zone} />
        ))}
    </div>
  )
}
