// Decides what is drawn where, from a game's table and from defaults for all that it leaves out.

import { type KnownGoods, knownGoods } from '../../../engine/knowledge/visible-goods.ts'
import type { Area, ZoneLook } from '../../../engine/rules/table.ts'
import { OFFERS_MADE } from '../../../engine/state/trade.ts'
import { own } from '../../../engine/utils/json.ts'
import { isOnBoard } from '../board/board.tsx'
import { isNeeded, type Scene } from '../scene.ts'

/** A zone, and how it is drawn. */
export interface PlacedZone {
  readonly id: string
  readonly look: ZoneLook
}

/** What one part of the table holds. */
export interface Contents {
  readonly zones: readonly PlacedZone[]
  /** Goods come with what is known of them, and have no value if their kinds are hidden. */
  readonly values: readonly (readonly [name: string, value: unknown, goods?: KnownGoods])[]
}

/** A part of the middle. */
export interface PlacedArea extends Contents, Pick<Area, 'prices' | 'minor'> {
  readonly name: string
  readonly board: string | undefined
}

const LONGEST_ROW = 8
/** A player with more zones than this has no room for them all beside their hand. */
const MAX_OPEN_ZONES = 2

/** The middle, from the top down: the game's areas, and then whatever they leave out. */
export function planMiddle(scene: Scene, hasOwnBoard = false): PlacedArea[] {
  const { doc, table, boards } = scene
  const { zones, variables } = doc.view
  const given = Object.entries(table.areas ?? {})
  const free = new Set(Object.keys(zones).filter((id) => !isOnBoard(scene, id)))
  const areas = given.map(([name, area]): PlacedArea => {
    const ids = [area.zones ?? []]
      .flat()
      .flatMap((pattern) => [...free].filter((id) => matches(pattern, id) && free.delete(id)))
    // Of players' zones, the middle shows those in use.
    const held = ids.filter((id) => zones[id]?.ownerId === undefined || zones[id].count > 0)
    const spare = ids.filter((id) => zones[id]?.ownerId === doc.view.currentPlayerId)
    return {
      ...area,
      name,
      board: area.board !== undefined && own(boards, area.board) ? area.board : undefined,
      zones: placed(
        scene,
        held.length > 0 ? held : spare,
        (id) => area.as ?? middleLook(scene, id),
      ),
      values: valuesOf(scene, variables, area.show ?? []),
    }
  })
  // In a game that declares no board, its own `Board` takes the place of the variable of that name.
  const isDrawn = hasOwnBoard && Object.keys(boards).length === 0
  const names = isDrawn ? ['board'] : Object.keys(boards)
  const unnamed = names.filter((name) => !areas.some(({ board }) => board === name))
  const shown = given.flatMap(([, { show = [] }]) => show)
  // Every game with turns has a direction, but it is news only once play has turned round.
  const rest = namesIn(scene, variables).filter(
    (name) =>
      name !== OFFERS_MADE &&
      own(table.values ?? {}, name)?.as !== 'title' &&
      !shown.includes(name) &&
      !(isDrawn && name === 'board') &&
      (name !== 'direction' || variables[name] !== 1),
  )
  const shared = [...free].filter((id) => zones[id]?.ownerId === undefined)
  // Zones such as `pile:red` and `pile:blue` lie together.
  const families = [...new Set(shared.flatMap((id) => /^.*?:/.exec(id) ?? []))]
  const placedWhere = (test: (id: string) => boolean) =>
    placed(scene, shared.filter(test), (id) => middleLook(scene, id))
  return [
    ...areas,
    ...unnamed.map((board) => ({ name: `board:${board}`, board, zones: [], values: [] })),
    ...families.map((name) => ({
      name,
      board: undefined,
      zones: placedWhere((id) => id.startsWith(name)),
      values: [],
    })),
    {
      name: ':rest',
      board: undefined,
      zones: placedWhere((id) => !id.includes(':')),
      values: valuesOf(scene, variables, rest),
    },
  ].filter(
    ({ board, zones, values }, at) =>
      at < areas.length || board !== undefined || zones[0] || values[0],
  )
}

/** What lies at a player's place. */
export function planPlace(scene: Scene, playerId: string): Contents {
  const { doc, table } = scene
  const patterns = Object.values(table.areas ?? {}).flatMap(({ zones = [] }) => zones)
  const ids = Object.keys(doc.view.zones).filter(
    (id) =>
      doc.view.zones[id]?.ownerId === playerId &&
      !isOnBoard(scene, id) &&
      !patterns.some((pattern) => matches(pattern, id)),
  )
  const looks = { ...table.player?.zones, ...(playerId === doc.you && table.player?.own) }
  const given = (id: string) => own(looks, id.split(':')[0] ?? id)
  const usual = (id: string): ZoneLook => {
    const { cards = [] } = doc.view.zones[id] ?? {}
    if (id.startsWith('hand:')) return 'fan'
    return ids.length > MAX_OPEN_ZONES || cards.length === 0 ? 'count' : 'fan'
  }
  // Whatever others see of a hand, its owner needs the cards.
  const lookOf = (id: string) =>
    id === `hand:${doc.you}` && given(id) === 'count' ? 'fan' : (given(id) ?? usual(id))
  const isShown = (id: string) =>
    doc.view.zones[id]?.count !== 0 ||
    /^(count|pile)$/.test(given(id) ?? '') ||
    scene.lit.has(`zone:${id}`)
  const data = doc.view.players.find(({ id }) => id === playerId)?.data ?? {}
  return {
    zones: placed(scene, ids.filter(isShown), lookOf),
    values: valuesOf(scene, data, table.player?.show ?? namesIn(scene, data, playerId), playerId),
  }
}

/** A hidden zone comes out while a move needs it. */
function placed(scene: Scene, ids: string[], lookOf: (id: string) => ZoneLook): PlacedZone[] {
  return ids
    .map((id) => ({ id, look: lookOf(id) }))
    .filter(({ id, look }) => look !== 'hidden' || isNeeded(scene, id))
}

function middleLook({ doc }: Scene, id: string): ZoneLook {
  const { cards = [], count = 0 } = doc.view.zones[id] ?? {}
  const isHeap = cards.length === 0 || count > LONGEST_ROW || /deck|discard|pile|trash|:/i.test(id)
  return isHeap ? 'pile' : 'row'
}

/** The names of the variables, or of one player's values, that hold goods. */
function goodsNames({ doc }: Scene, playerId?: string): string[] {
  return (doc.view.goods?.holdings ?? []).flatMap(({ holder }) => {
    const [whose, name] = typeof holder === 'string' ? [undefined, holder] : holder
    return whose === playerId ? name : []
  })
}

/** Goods come first, so that they have the same place whether or not their kinds are seen. */
function namesIn(scene: Scene, values: object, playerId?: string): string[] {
  return [...new Set([...goodsNames(scene, playerId), ...Object.keys(values)])]
}

/** Values that are unset are left out. */
function valuesOf(
  scene: Scene,
  values: Readonly<Record<string, unknown>>,
  names: readonly string[],
  playerId?: string,
): Contents['values'] {
  const { doc, table } = scene
  const goods = goodsNames(scene, playerId)
  const isSet = (name: string, value: unknown) =>
    Array.isArray(value)
      ? value.length > 0 || own(table.values ?? {}, name)?.max !== undefined
      : ![undefined, null, false, '', own(table.values ?? {}, name)?.hiddenAt].some(
          (unset) => unset === value,
        )
  return names
    .filter(
      (name) =>
        !table.hide?.includes(name) &&
        !table.tint?.includes(name) &&
        !(doc.view.result && own(table.values ?? {}, name)?.as === 'banner') &&
        (goods.includes(name) || isSet(name, own(values, name))),
    )
    .map((name) =>
      goods.includes(name)
        ? [
            name,
            values[name],
            knownGoods(doc.view, playerId === undefined ? name : [playerId, name]),
          ]
        : [name, values[name]],
    )
}

function matches(pattern: string, id: string): boolean {
  const parts = pattern.split('*').map((part) => part.replace(/\W/g, '\\$&'))
  return new RegExp(`^${parts.join('.*')}$`).test(id)
}
