import type { JSX } from 'preact'
import { useEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Point } from '../../../engine/board/board.ts'
import type { BoardLook, BoardShape } from '../../../engine/board/board-look.ts'
import { parseBorder } from '../../../engine/board/border-names.ts'
import { entriesOf } from '../../../engine/state/bundle.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { PiecePart } from '../own/pictures.tsx'
import { type Scene, spotNamed, type Target } from '../scene.ts'
import { Beside } from './beside.tsx'
import { Callouts } from './callouts.tsx'
import { type BoardLayout, layOut, type PlacedSpace, type Size, scaleToFit } from './layout.ts'
import { BUTTONS, marginOf } from './margin.ts'
import { Marks } from './marks.tsx'
import { AimedSpace, ZoomButtons } from './overlays.tsx'
import { Piece, seatColor } from './piece.tsx'
import { isEndless, isGrid, pointIn } from './places.ts'
import { layOutPoints } from './points-layout.ts'
import { RaceMarks } from './race-marks.tsx'
import { buttonAt, buttonsOf } from './space-buttons.ts'
import { boxOf, Spaces } from './spaces.tsx'
import { tileSizeOf } from './spots.ts'
import { type PlacedPiece, piecesIn, placePieces } from './stacks.ts'
import { Surface } from './surface.tsx'
import { Tile } from './tile.tsx'
import { useAim } from './use-aim.ts'
import { useCamera, useFrame } from './use-camera.ts'
import { useDrag } from './use-drag.ts'
import { useLastMove } from './use-last-move.ts'
import './board.css'

/** In pixels to a space. A board pans and zooms if its spaces are below `ROOMY`. */
const [ROOMY, LARGEST] = [28, 110]
/** The view comes this close to a ghost, and to a tile whose spots are lit. */
const [FOR_GHOST, FOR_SPOTS] = [48, 120]

const TILINGS = ['square', 'hex'] as const
const GHOST = ':ghost'

/** Whether a zone is drawn as part of one of the game's boards. */
export function isOnBoard(scene: Pick<Scene, 'boards' | 'table'>, zoneId: string): boolean {
  return Object.entries(scene.boards).some(([name, shape]) => {
    const { style, bar, tray, beside } = lookOf(scene, name)
    const isAside = [bar, tray].some((kind) => kind && zoneId.startsWith(`${kind}:`))
    if (beside?.includes(zoneId)) return true
    return pointIn(shape, zoneId) !== undefined || (style === 'points' && isAside)
  })
}

/** One of the game's boards. It fills the box that it is given, which must have a height. */
export function Board({ scene, name }: { scene: Scene; name: string }): JSX.Element | null {
  const shape = own(scene.boards, name)
  return shape ? <KnownBoard scene={scene} shape={shape} look={lookOf(scene, name)} /> : null
}

interface BoardProps {
  readonly scene: Scene
  readonly shape: BoardShape
  readonly look: BoardLook
}

function KnownBoard({ scene: given, shape, look }: BoardProps): JSX.Element {
  const { doc, chosen, ghost } = given
  const box = useFrame({ width: 320, height: 320 })
  const layout = useLayout({ scene: given, shape, look }, box)
  const { width, height, spaces, origin } = layout
  // Points are narrow, but long enough for a finger. Corners and edges are half the size of a cell.
  const roomy = look.style === 'points' ? 0 : shape.corners || shape.edges ? 2 * ROOMY : ROOMY
  const isSmall = scaleToFit(layout, box) < roomy
  const beside = doc.view.result ? [] : (look.beside ?? [])
  const margin = marginOf(layout, box, { zones: beside.length > 0, buttons: isSmall })
  const frame = { ...margin, ref: useRef<HTMLDivElement>(null) }
  const spotted = [...given.lit].map(spotNamed).find(Boolean)?.spaceId
  const close = spaces.find(({ id }) => id === (spotted ?? ghost?.spaceId))
  // Some of the neighbours must stay in view.
  const scale = Math.min(spotted ? FOR_SPOTS : FOR_GHOST, frame.height / 2.4, frame.width / 2.4)
  const isOnOneTile = [...given.lit].every(
    (target) => (spotNamed(target)?.spaceId ?? spotted) === spotted,
  )
  const focus =
    close && isOnOneTile
      ? { x: close.x, y: close.y, scale, key: `${close.id} ${!spotted}` }
      : undefined
  const camera = useCamera(frame, {
    width,
    height,
    closest: FOR_SPOTS,
    largest: LARGEST,
    origin,
    focus,
  })
  const { viewport, whole } = camera
  const zooms = isSmall || beside.length > 0 || viewport.scale > whole
  const all = buttonsOf(given, layout)
  const outOfSight = all.filter((button) => given.lit.has(button.target) && !isInSight(button))
  // Close to a ghost, only the spaces in sight are offered as others to move it to.
  const lit = new Set(given.lit)
  if (ghost) for (const { target } of outOfSight) lit.delete(target)
  const scene = { ...given, lit }
  const buttons = lit.size < given.lit.size ? buttonsOf(scene, layout) : all
  const aim = useAim(scene, buttons, viewport.scale)
  const changed = useLastMove(scene, layout, look.style === 'points')
  // A piece that was carried to its space must not slide there as well.
  const [dropped, setDropped] = useState<{ key: string | undefined; seq: number }>()
  const pieces = spaces.flatMap((space) => piecesOn(scene, layout, space))
  const topOf = (id: string | undefined) => pieces.findLast(({ spaceId }) => spaceId === id)
  const drag = useDrag(scene, (id) => setDropped({ key: topOf(id)?.key, seq: doc.seq }))
  const held = topOf(drag.held?.spaceId)
  const tiling = look.style === 'lines' ? undefined : TILINGS.find((kind) => kind === shape.kind)
  const tiles = tiling ? pieces.filter(({ form }) => form === 'tile') : []
  const covered = new Set(tiles.map(({ spaceId }) => spaceId))
  const isNamed = !isGrid(shape) && look.style !== 'points' && look.coordinates !== false
  const added = entriesOf(scene.added ?? {}).map(([id, count]) => ({
    spaces: [id],
    label: `+${count}`,
    playerId: doc.you,
  }))
  const latest = spaces.find(({ id }) => changed.has(id))
  useEffect(() => latest && camera.reveal([latest.x, latest.y]), [latest?.id])
  // A player who has zoomed in keeps their view, unless it shows nothing that they can choose.
  const isLost = outOfSight.length > 0 && outOfSight.length === lit.size && !ghost
  useEffect(() => {
    if (isLost) camera.showAll()
  }, [[...given.lit].join()])

  /** Where a point of the board is in the window. */
  function inWindow({ x, y }: Point): Point {
    return {
      x: frame.width / 2 + (x - viewport.x) * viewport.scale,
      y: frame.height / 2 + (y - viewport.y) * viewport.scale,
    }
  }

  function isInSight(point: Point): boolean {
    const { x, y } = inWindow(point)
    const [right, below] = [frame.width - x, frame.height - y]
    const isCovered =
      !margin.side &&
      viewport.scale > whole &&
      right < 1.5 * BUTTONS.width &&
      below < BUTTONS.height
    return Math.min(x, y, right, below) > 2 && !isCovered
  }

  /** A lit piece is carried, and does not pan the board. One that stands to be captured is only tapped. */
  function lift(event: PointerEvent, id: string): void {
    const top = topOf(id)
    const mayLift = chosen.size === 0 || chosen.has(`zone:${id}`) || top?.card?.ownerId === doc.you
    // Where a drag can pan, one that starts on the scenery must not choose it.
    const isScenery = parseBorder(id) !== undefined || (covered.has(id) && !top?.card?.ownerId)
    const isFixed = (zooms && isScenery) || ghost?.spaceId === id || scene.added
    if (!event.isPrimary || !top || !mayLift || isFixed) return
    event.stopPropagation()
    drag.press(event, id)
  }

  /** Where a point of the screen is on the board. */
  function onBoard({ x, y }: Point): Point {
    const { left = 0, top = 0 } = frame.ref.current?.getBoundingClientRect() ?? {}
    return {
      x: viewport.x + (x - left - frame.width / 2) / viewport.scale,
      y: viewport.y + (y - top - frame.height / 2) / viewport.scale,
    }
  }

  function tap(target: Target | undefined): void {
    if (target && !drag.wasDragged()) scene.tap(target)
  }

  function drawPiece(piece: PlacedPiece): JSX.Element {
    const { key, card, count, spaceId, form, angle } = piece
    const isStill = piece === held || (key === dropped?.key && doc.seq === dropped.seq)
    const middle = piece === held && drag.held ? onBoard(drag.held) : piece
    const isReady = chosen.size === 0 && lit.has(`zone:${spaceId}`) && piece === topOf(spaceId)
    const fills = form === 'tile' ? tiling : undefined
    const size = fills ? tileSizeOf(layout) : piece.size
    return (
      <span
        key={key}
        class="board-piece"
        style={boxOf(middle, { width: size, height: size }, whole)}
        data-form={form}
        data-fills={fills}
        data-ghost={key === GHOST || undefined}
        data-moves={isStill ? undefined : key}
        data-held={piece === held || undefined}
        data-ready={(isReady && !piece.moorings && !covered.has(spaceId)) || undefined}
        data-count={count > 1 ? count : undefined}
        aria-hidden="true"
      >
        <PiecePart card={card} spaceId={spaceId}>
          {fills ? (
            <Tile scene={scene} card={card} kind={fills} angle={angle} />
          ) : (
            <Piece scene={scene} card={card} form={form} angle={angle} />
          )}
        </PiecePart>
      </span>
    )
  }

  // The zoom is a transform, so that it does not count as the pieces moving.
  const view = {
    width: `${width * whole}px`,
    height: `${height * whole}px`,
    translate: `${frame.width / 2 - viewport.x * viewport.scale}px ${frame.height / 2 - viewport.y * viewport.scale}px`,
    scale: String(viewport.scale / whole),
    '--unit': `${whole}px`,
    '--pixel': `${1 / viewport.scale}px`,
  }
  return (
    <div
      class="board"
      ref={box.ref}
      data-margin={margin.side}
      data-kind={shape.kind}
      data-style={look.style ?? 'cells'}
      data-open={(isEndless(shape) && tiles.length > 0) || undefined}
      data-coast={(shape.kind === 'hex' && spaces.some(({ outward }) => outward)) || undefined}
      data-map={shape.outlines !== undefined || undefined}
      data-picture={look.picture !== undefined || undefined}
    >
      <div
        class="board-window"
        ref={frame.ref}
        style={{ width: `${frame.width}px`, height: `${frame.height}px` }}
        {...(zooms && camera.handlers)}
        onPointerDownCapture={aim.onPress}
        onClickCapture={(event) =>
          !drag.wasDragged() && !(zooms && camera.wasDragged()) && aim.onClick(event, onBoard)
        }
      >
        {/* biome-ignore lint/a11y/useKeyWithClickEvents: it only widens the buttons, which take keys */}
        <fieldset
          class="board-world"
          aria-label={t('Board')}
          style={view}
          {...drag.handlers}
          onClick={({ clientX: x, clientY: y, detail }) =>
            detail > 0 && tap(buttonAt(buttons, onBoard({ x, y }))?.target)
          }
        >
          <svg class="board-surface" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <Surface
              layout={layout}
              colors={[0, 1].map((seat) => seatColor(scene, seat))}
              art={look.picture}
            />
          </svg>
          {tiles.map(drawPiece)}
          <svg class="board-surface" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
            <Marks
              scene={scene}
              layout={layout}
              pieces={pieces}
              covered={covered}
              changed={changed}
              alert={look.alert}
              rolled={look.rolled}
            />
            {look.style === 'points' && <RaceMarks scene={scene} layout={layout} look={look} />}
          </svg>
          <Spaces
            scene={scene}
            buttons={buttons}
            unit={whole}
            prefix={shape.prefix}
            isNamed={isNamed}
            onReach={({ x, y }) => camera.reveal([x, y])}
            onPress={lift}
            onTap={tap}
          />
          {pieces.filter(({ form }) => !tiling || form !== 'tile').map(drawPiece)}
          {look.callouts && !spotted && (
            <Callouts
              scene={scene}
              layout={layout}
              value={doc.view.variables[look.callouts]}
              scale={viewport.scale}
            />
          )}
          {added.length > 0 && (
            <Callouts scene={scene} layout={layout} value={added} isBare scale={viewport.scale} />
          )}
        </fieldset>
      </div>
      {aim.aimed && isInSight(aim.aimed) && (
        <AimedSpace at={inWindow(aim.aimed)} window={frame} onConfirm={aim.confirm} />
      )}
      {beside.length > 0 && (
        <div class="board-beside">
          {beside.map((id) => (
            <Beside key={id} scene={scene} id={id} cells={layout} />
          ))}
        </div>
      )}
      {zooms && <ZoomButtons camera={camera} unseen={ghost ? 0 : outOfSight.length} />}
    </div>
  )
}

/** A space's pieces, with the ghost if it is there. A piece that is only being turned is not drawn twice. */
function piecesOn(
  { doc, table, ghost }: Scene,
  layout: BoardLayout,
  space: PlacedSpace,
): PlacedPiece[] {
  const cards = piecesIn(doc.view.zones[space.id])
  if (ghost?.spaceId !== space.id) return placePieces(space, cards, table, layout)
  const others = cards.filter((card) => card?.id !== ghost.card.id)
  const at =
    others.length < cards.length
      ? cards.findIndex((card) => card?.id === ghost.card.id)
      : cards.length
  return placePieces(space, others.toSpliced(at, 0, { ...ghost.card, id: GHOST }), table, layout)
}

function useLayout(
  { scene: { doc }, shape, look }: BoardProps,
  { width, height }: Size,
): BoardLayout {
  const playerIds = doc.view.players.map(({ id }) => id)
  const isTurned = look.facesPlayer === true && doc.you === playerIds[1]
  const zoneIds = Object.keys(doc.view.zones)
  return useMemo(() => {
    const input = { shape, look, zoneIds, box: { width, height }, isTurned }
    return look.style === 'points' ? layOutPoints(input, playerIds) : layOut(input)
  }, [shape, look, zoneIds.join(), width, height, isTurned])
}

const PLAIN: BoardLook = {}

function lookOf({ table }: Pick<Scene, 'table'>, name: string): BoardLook {
  return own(table.boards ?? {}, name) ?? PLAIN
}
