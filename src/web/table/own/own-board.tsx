import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { t } from '../../text/language.ts'
import { ZoomButtons } from '../board/overlays.tsx'
import { useCamera, useFrame } from '../board/use-camera.ts'
import { Part, useHasPart } from './part.tsx'
import { buttonsIn, useBoardKeys } from './use-board-keys.ts'

/** In pixels. A board with a smaller button than this pans and zooms. */
const ROOMY = 24
const CLOSEST = 5

interface BoardPartProps {
  name: string
  /** The default board. */
  children: ComponentChildren
}

/** The game's own board, with pan, zoom and arrow keys, or else the default. */
export function BoardPart(props: BoardPartProps): ComponentChildren {
  return useHasPart('Board') ? <OwnBoard {...props} /> : props.children
}

function OwnBoard({ name, children }: BoardPartProps): VNode {
  const frame = useFrame({ width: 320, height: 320 })
  const { width, height } = frame
  const camera = useCamera(frame, { width, height, closest: CLOSEST, largest: 1 })
  const { x, y, scale } = camera.viewport
  const world = useBoardKeys<HTMLFieldSetElement>((point) => {
    const { left = 0, top = 0 } = world.current?.getBoundingClientRect() ?? {}
    camera.reveal([(point.x - left) / scale, (point.y - top) / scale])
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
          <Part of={({ Board }) => Board} props={{ name }}>
            {children}
          </Part>
        </fieldset>
      </div>
      {zooms && <ZoomButtons camera={camera} />}
    </div>
  )
}
