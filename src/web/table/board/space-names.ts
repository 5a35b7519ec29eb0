// What a screen reader hears of a space.
import type { Card } from '../../../engine/state/card.ts'
import { borderName, directionName } from '../../text/directions.ts'
import { t } from '../../text/language.ts'
import { listed } from '../../text/phrases.ts'
import type { Scene } from '../scene.ts'
import type { SpaceButton } from './space-buttons.ts'
import { piecesIn } from './stacks.ts'

/** A space's own name: the game's word for it, or its id without the board's prefix. */
export function spaceName({ wording, doc }: Scene, id: string, prefix: string): string {
  const ownerId = doc.view.zones[id]?.ownerId
  const name = id.slice(prefix.length)
  if (ownerId === undefined)
    return wording.message('zone', id) ?? borderName(name) ?? wording.value(name)
  return t('{thing} ({owner})', { thing: wording.zone(id), owner: wording.value(ownerId) })
}

/** A space, or a spot on its tile. */
export function describeButton(scene: Scene, { space, spot }: SpaceButton, prefix: string): string {
  if (spot === undefined) return describeSpace(scene, space, prefix)
  return t('{spot} on {space}', {
    spot: spotName(scene, spot),
    space: spaceName(scene, space.id, prefix),
  })
}

/** A space and what is on it, as in "e4: Pawn (Ann)". A corner or an edge says what it lies by. */
export function describeSpace(
  scene: Scene,
  { id, cells = [] }: Pick<SpaceButton['space'], 'id' | 'cells'>,
  prefix: string,
): string {
  const { doc, wording, ghost } = scene
  const cards = [...piecesIn(doc.view.zones[id]), ...(ghost?.spaceId === id ? [ghost.card] : [])]
  const names = cards.map((card) => pieceName(scene, card))
  const beside = cells
    .map((cell) => (doc.view.zones[cell]?.cards ?? []).filter(({ ownerId }) => !ownerId))
    .flatMap((lying) => lying.map((card) => wording.card(card)).join(' ') || [])
  const pieces = [...new Set(names)].map((piece) => {
    const count = names.filter((name) => name === piece).length
    return count > 1 ? `${count} × ${piece}` : piece
  })
  const name = spaceName(scene, id, prefix)
  const space =
    beside.length > 0 ? t('{space}, by {things}', { space: name, things: listed(beside) }) : name
  return pieces.length > 0
    ? t('{space}: {pieces}', { space, pieces: listed(pieces) })
    : t('{space}: empty', { space })
}

function spotName({ wording }: Scene, spot: string): string {
  return wording.message('term', spot) ?? directionName(spot) ?? wording.value(spot)
}

function pieceName(scene: Scene, card: Card | undefined): string {
  if (!card) return t('Hidden piece')
  const { wording } = scene
  const { turn, spot } = card
  const name = turn
    ? t('{thing}, turned {turn}×', { thing: wording.card(card), turn })
    : wording.card(card)
  const thing =
    spot === undefined ? name : t('{thing}, {spot}', { thing: name, spot: spotName(scene, spot) })
  return card.ownerId
    ? t('{thing} ({owner})', { thing, owner: wording.value(card.ownerId) })
    : thing
}
