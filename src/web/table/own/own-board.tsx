import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { t } from '../../text/language.ts'
import { ZoomButtons } from '../board/overlays.tsx'
import { useCamera, useFrame } from '../board/use-camera.ts'
import type { Ghost } from '../scene.ts'
import { Part, useHasPart } from './part.tsx'
import { buttonsIn, useBoardKeys } from './use-board-keys.ts'

/** In pixels. A board with a smaller button than this pans and zooms. */
const ROOMY = 24
const CLOSEST = 5

interface BoardPartProps {
  name: string
  ghost: Ghost | undefined
  /** The default board. */
  children: ComponentChildren
}

/** The game's own board, with pan, zoom and arrow keys, or else the default. */
export function BoardPart(props: BoardPartProps): ComponentChildren {
  return useHasPart('Board') ? <OwnBoard {...props} /> : props.children
}

function OwnBoard({ name, ghost, children }: BoardPartProps): VNode {
  const frame = useFrame({ width: 320, height: 320 })
  const { width, height } = frame
  const camera = useCamera(frame, { width, height, closest: CLOSEST, largest: 1 })
  const { x, y, scale } = camera.viewport
  const ring = useRef<HTMLSpanElement>(null)
  const world = useBoardKeys<HTMLFieldSetElement>((button) => {
    const { left, top, width, height } = placeRing(button)
    camera.reveal([left + width / 2, top + height / 2])
  })

  /** An outline inside an SVG grows with its `viewBox`, so the focus is drawn over it. */
  function placeRing(button: Element): DOMRect {
    const origin = world.current?.getBoundingClientRect() ?? { x: 0, y: 0 }
    const { x, y, width, height } = button.getBoundingClientRect()
    const box = new DOMRect(...[x - origin.x, y - origin.y, width, height].map((px) => px / scale))
    for (const side of ['left', 'top', 'width', 'height'] as const)
      ring.current?.style.setProperty(side, `${box[side]}px`)
    return box
  }

  const [isCrowded, setCrowded] = useState(false)
  useLayoutEffect(() => {
    const focused = world.current?.querySelector(':focus')
    if (focused) placeRing(focused)
    const boxes = buttonsIn(world.current).map((button) => button.getBoundingClientRect())
    setCrowded(
      boxes.some((box) => box.width > 0 && Math.min(box.width, box.height) < ROOMY * scale),
    )
  })
  const zooms = isCrowded || scale > 1
  const style = {
    translate: `${width / 2 - x * scale}px ${height / 2 - y * scale}px`,
    scale: String(scale),
  }
  return (
    <div class="own-board">
      <div class="own-board-window" ref={frame.ref} {...(zooms && camera.handlers)}>
        <fieldset class="own-board-world" aria-label={t('Board')} ref={world} style={style}>
          <Part of={({ Board }) => Board} props={{ name, ghost }}>
            {children}
          </Part>
          <span class="own-board-ring" ref={ring} />
        </fieldset>
      </div>
      {zooms && <ZoomButtons camera={camera} />}
    </div>
  )
}
