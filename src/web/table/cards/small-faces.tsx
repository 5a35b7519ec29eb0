// A card drawn as less than a card: a strip in a tableau or a list, or a word in a grid.
import type { VNode } from 'preact'
import { Art, Cost } from './card-picture.tsx'
import type { Face } from './face.ts'
import type { Tint } from './tint.ts'
import { wordWidth } from './word-width.ts'

/** One line in the card's colour, with what it gives. Where there is room it has its name. */
export function Strip({ face, hasCost }: { face: Face | undefined; hasCost: boolean }): VNode {
  const corner = face?.value ?? face?.mark
  const hasArt = Boolean(face?.icon ?? face?.path ?? face?.art)
  return (
    <span class="strip" style={{ '--hue': face?.color }} aria-hidden="true">
      {face && (
        <>
          <span class="strip-name" data-print={face.name} data-only={!corner && !hasArt} />
          {hasCost && <Cost face={face} />}
          {corner && <b data-print={corner} />}
          {hasArt && <Art face={face} />}
        </>
      )}
    </span>
  )
}

/** A card that is only its name, as large as its longest word allows. */
export function Word({ face, tint }: { face: Face | undefined; tint: Tint | undefined }): VNode {
  return (
    <span
      class="word"
      data-tint={tint && (tint.isFull ? 'full' : 'edge')}
      data-back={!face || undefined}
      style={{ '--hue': tint?.color, '--word': wordWidth(face?.name ?? '') }}
      aria-hidden="true"
    >
      {tint && <small data-print={tint.icon ?? tint.text} />}
      <span data-print={face?.name} />
    </span>
  )
}
