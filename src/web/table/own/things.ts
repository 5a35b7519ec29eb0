// Translates between the ids that an author knows and the table's targets.
import type { MoveOf } from '../../../client/index.ts'
import type { GameDefinition } from '../../../engine/rules/game-definition.ts'
import type { Move } from '../../../engine/state/action.ts'
import type { CardPosition } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { pointIn } from '../board/places.ts'
import { describeSpace } from '../board/space-names.ts'
import { isActive, slotsOf, zoneTitle } from '../cards/slots.ts'
import { describeMove } from '../moves/move-words.ts'
import type { Scene, Target } from '../scene.ts'
import { moveKey } from './drawn-moves.ts'

/** The id of a space, a card, a zone or a player; the position of a hidden card; or a spot on a tile. */
type OnTable = string | CardPosition | { readonly spaceId: string; readonly spot: string }

/** What can be chosen: something on the table, or a whole move. */
export type Thing<Game extends GameDefinition = GameDefinition> = OnTable | MoveOf<Game>

/** Some of the things that can be chosen. */
export interface Things<Game extends GameDefinition = GameDefinition> {
  has(thing: Thing<Game>): boolean
  /** Those that have an id which the viewer knows. */
  readonly ids: readonly string[]
}

/** What makes an element a button. Style it by `[data-lit]`, `[data-hinted]` and `[aria-pressed]`. */
export interface ButtonProps {
  readonly role: 'button'
  /** In lower case, as SVG needs it. */
  readonly tabindex: 0
  readonly 'aria-label': string
  readonly 'aria-disabled': boolean
  readonly 'aria-pressed': true | undefined
  readonly 'data-lit': true | undefined
  readonly 'data-hinted': true | undefined
  readonly 'data-target': string | undefined
  onClick(): void
  onKeyDown(event: KeyboardEvent): void
}

/** What whole moves need of the move picker. */
interface Moves {
  readonly hint: { readonly move: Move | undefined }
  readonly isBusy: boolean
  readonly pending: Move | undefined
  play(move: Move): void
  explainMove(move: Move): void
}

const isMove = (thing: Thing): thing is Move => typeof thing !== 'string' && 'type' in thing

/** One position's things, by an author's names for them. */
export class ThingIndex {
  /** The keys of the whole moves that have been given a button. */
  readonly drawn = new Set<string>()
  readonly lit: Things
  readonly chosen: Things
  readonly #scene: Scene
  readonly #moves: Moves
  #byId: Map<string, Target[]> | undefined
  #legal: Set<string> | undefined

  constructor(scene: Scene, moves: Moves) {
    this.#scene = scene
    this.#moves = moves
    this.lit = this.#among(scene.lit, (move) => !moves.isBusy && this.#isLegal(move))
    this.chosen = this.#among(
      scene.chosen,
      (move) => !!moves.pending && moveKey(move) === moveKey(moves.pending),
    )
  }

  /** Taps a thing or makes a move, if it can be chosen. Otherwise the table may say why not. */
  choose(thing: Thing): void {
    if (isMove(thing)) {
      if (this.lit.has(thing)) this.#moves.play(thing)
      else if (!this.#moves.isBusy) this.#moves.explainMove(thing)
      return
    }
    const target = this.#active(thing)
    if (target) this.#scene.tap(target)
    else this.#scene.explain?.(this.#targetsOf(thing), this.#isSpace(thing))
  }

  /** The attributes of a thing's button. */
  button(thing: Thing): ButtonProps {
    const [isLit, isChosen] = [this.lit.has(thing), this.chosen.has(thing)]
    const key = isMove(thing) ? moveKey(thing) : undefined
    const hinted = this.#moves.hint.move
    if (key) this.drawn.add(key)
    return {
      role: 'button',
      tabindex: 0,
      'aria-label': isMove(thing) ? describeMove(this.#scene.wording, thing) : this.#nameOf(thing),
      'aria-disabled': isMove(thing) ? !isLit : this.#active(thing) === undefined,
      'aria-pressed': (isChosen && !isMove(thing)) || undefined,
      'data-lit': isLit || undefined,
      // The move picker marks the hint's targets itself.
      'data-hinted': (hinted && key === moveKey(hinted)) || undefined,
      'data-target': isMove(thing) ? undefined : (this.#active(thing) ?? this.#targetsOf(thing)[0]),
      onClick: () => this.choose(thing),
      onKeyDown: (event) => {
        const isPress = event.key === 'Enter' || event.key === ' '
        if (!isPress || event.currentTarget instanceof HTMLButtonElement) return
        event.preventDefault()
        this.choose(thing)
      },
    }
  }

  #among(targets: ReadonlySet<Target>, hasMove: (move: Move) => boolean): Things {
    const has = (thing: Thing) =>
      isMove(thing) ? hasMove(thing) : this.#targetsOf(thing).some((each) => targets.has(each))
    const all = () => [...this.#ids().keys()]
    return {
      has,
      get ids() {
        return all().filter(has)
      },
    }
  }

  #isLegal(move: Move): boolean {
    this.#legal ??= new Set(this.#scene.doc.legal.map(moveKey))
    return this.#legal.has(moveKey(move))
  }

  #active(thing: OnTable): Target | undefined {
    return this.#targetsOf(thing).find((target) => isActive(this.#scene, target))
  }

  #targetsOf(thing: OnTable): readonly Target[] {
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

  #nameOf(thing: OnTable): string {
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

  #isSpace(thing: OnTable): boolean {
    return typeof thing === 'string' && this.#prefixOf(thing) !== undefined
  }

  /** The prefix of the board that has this space, if one has. */
  #prefixOf(id: string): string | undefined {
    return Object.values(this.#scene.boards).find((board) => pointIn(board, id))?.prefix
  }
}
