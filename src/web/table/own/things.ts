// Translates between the ids that an author knows and the table's targets.
import type { CardPosition } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { pointIn } from '../board/places.ts'
import { describeSpace } from '../board/space-names.ts'
import { isActive, slotsOf, zoneTitle } from '../cards/slots.ts'
import type { Scene, Target } from '../scene.ts'

/** The id of a space, a card, a zone or a player; the position of a hidden card; or a spot on a tile. */
export type Thing = string | CardPosition | { readonly spaceId: string; readonly spot: string }

/** Some of the things on the table. */
export interface Things {
  has(thing: Thing): boolean
  /** Those that have an id which the viewer knows. */
  readonly ids: readonly string[]
}

/** What makes an element a button. Style it by `[data-lit]` and `[aria-pressed]`. */
export interface ButtonProps {
  readonly role: 'button'
  /** In lower case, as SVG needs it. */
  readonly tabindex: 0
  readonly 'aria-label': string
  readonly 'aria-disabled': boolean
  readonly 'aria-pressed': true | undefined
  readonly 'data-lit': true | undefined
  readonly 'data-target': string | undefined
  onClick(): void
  onKeyDown(event: KeyboardEvent): void
}

/** One position's things, by an author's names for them. */
export class ThingIndex {
  readonly #scene: Scene
  #byId: Map<string, Target[]> | undefined

  constructor(scene: Scene) {
    this.#scene = scene
  }

  /** The things that these targets stand for. */
  among(targets: ReadonlySet<Target>): Things {
    const has = (thing: Thing) => this.#targetsOf(thing).some((target) => targets.has(target))
    const all = () => [...this.#ids().keys()]
    return {
      has,
      get ids() {
        return all().filter(has)
      },
    }
  }

  /** Taps a thing, if it is lit or chosen. */
  choose(thing: Thing): void {
    const target = this.#active(thing)
    if (target) this.#scene.tap(target)
  }

  /** The attributes of a thing's button. */
  button(thing: Thing): ButtonProps {
    const { lit, chosen } = this.#scene
    const target = this.#active(thing)
    return {
      role: 'button',
      tabindex: 0,
      'aria-label': this.#nameOf(thing),
      'aria-disabled': target === undefined,
      'aria-pressed': (target && chosen.has(target)) || undefined,
      'data-lit': (target && lit.has(target)) || undefined,
      'data-target': target ?? this.#targetsOf(thing)[0],
      onClick: () => this.choose(thing),
      onKeyDown: (event) => {
        const isPress = event.key === 'Enter' || event.key === ' '
        if (!isPress || event.currentTarget instanceof HTMLButtonElement) return
        event.preventDefault()
        this.choose(thing)
      },
    }
  }

  #active(thing: Thing): Target | undefined {
    return this.#targetsOf(thing).find((target) => isActive(this.#scene, target))
  }

  #targetsOf(thing: Thing): readonly Target[] {
    if (typeof thing === 'string') return this.#ids().get(thing) ?? [`zone:${thing}`]
    if ('spot' in thing) return [`spot:${thing.spot}@${thing.spaceId}`]
    const { zoneId, index } = thing
    return [this.#prefixOf(zoneId) === undefined ? `card:${index}@${zoneId}` : `zone:${zoneId}`]
  }

  #ids(): ReadonlyMap<string, readonly Target[]> {
    if (this.#byId) return this.#byId
    const { doc, lit, chosen } = this.#scene
    const byId = new Map<string, Target[]>()
    const add = (id: string, targets: readonly Target[]) =>
      byId.set(id, [...(byId.get(id) ?? []), ...targets])
    for (const { id } of doc.view.players) add(id, [`player:${id}`])
    // An empty space may have no zone yet.
    const spaceIds = [...lit, ...chosen].flatMap((target) => /^zone:(.*)/.exec(target)?.[1] ?? [])
    for (const zoneId of new Set([...Object.keys(doc.view.zones), ...spaceIds])) {
      add(zoneId, [`zone:${zoneId}`])
      for (const { card, index } of slotsOf(this.#scene, zoneId))
        if (card) add(card.id, this.#targetsOf({ zoneId, index }))
    }
    this.#byId = byId
    return byId
  }

  #nameOf(thing: Thing): string {
    const scene = this.#scene
    const { wording, doc } = scene
    if (typeof thing !== 'string') {
      if ('spot' in thing)
        return t('{spot} on {space}', {
          spot: wording.value(thing.spot),
          space: wording.value(thing.spaceId),
        })
      const card = slotsOf(scene, thing.zoneId)[thing.index]?.card
      const zone = zoneTitle(scene, thing.zoneId)
      return card
        ? wording.card(card)
        : t('{zone}, card {number}', { zone, number: thing.index + 1 })
    }
    const prefix = this.#prefixOf(thing)
    if (prefix !== undefined) return describeSpace(scene, { id: thing }, prefix)
    return own(doc.view.zones, thing) ? zoneTitle(scene, thing) : wording.value(thing)
  }

  /** The prefix of the board that has this space, if one has. */
  #prefixOf(id: string): string | undefined {
    return Object.values(this.#scene.boards).find((board) => pointIn(board, id))?.prefix
  }
}
