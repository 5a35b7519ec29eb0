import type { ComponentChildren, CSSProperties, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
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
  // An outline inside an SVG grows with its `viewBox`, so the focus is drawn over it.
  const [ring, setRing] = useState<CSSProperties>()
  const world = useBoardKeys<HTMLFieldSetElement>((button) => {
    const origin = world.current?.getBoundingClientRect() ?? { x: 0, y: 0 }
    const box = button.getBoundingClientRect()
    const [left, top] = [(box.x - origin.x) / scale, (box.y - origin.y) / scale]
    const [across, down] = [box.width / scale, box.height / scale]
    setRing({ left: `${left}px`, top: `${top}px`, width: `${across}px`, height: `${down}px` })
    camera.reveal([left + across / 2, top + down / 2])
  })
  const [isCrowded, setCrowded] = useState(false)
  useLayoutEffect(() => {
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
          {ring && <span class="own-board-ring" style={ring} />}
        </fieldset>
      </div>
      {zooms && <ZoomButtons camera={camera} />}
    </div>
  )
}
