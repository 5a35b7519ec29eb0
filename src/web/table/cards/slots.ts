import type { Card } from '../../../engine/state/card.ts'
import { t } from '../../text/language.ts'
import { isolatedName } from '../../text/names.ts'
import type { Scene, Target } from '../scene.ts'
import type { DrawContext } from './face.ts'

/** One place in a zone, with its card if the seat can see that. */
export interface Slot {
  readonly zoneId: string
  readonly index: number
  readonly target: Target
  readonly card: Card | undefined
}

/** Every place in a zone, bottom first. */
export function slotsOf({ doc }: DrawContext, zoneId: string): Slot[] {
  const zone = doc.view.zones[zoneId]
  if (!zone) return []
  const seen = new Map(zone.cards.map((card, at) => [zone.positions?.[at] ?? at, card]))
  return Array.from({ length: zone.count }, (_, index) => ({
    zoneId,
    index,
    target: `card:${index}@${zoneId}`,
    card: seen.get(index),
  }))
}

/** Whether a tap on this target changes the move being chosen. */
export function isActive({ lit, chosen, alternatives }: Scene, target: Target): boolean {
  return lit.has(target) || chosen.has(target) || alternatives?.has(target) === true
}

/** A zone's name, with its owner's if that is someone else. */
export function zoneTitle({ doc, wording }: DrawContext, zoneId: string): string {
  const ownerId = doc.view.zones[zoneId]?.ownerId
  const zone = wording.zone(zoneId)
  if (ownerId === undefined || ownerId === doc.you) return zone
  return t('{zone} ({name})', { zone, name: isolatedName(doc, ownerId) })
}
