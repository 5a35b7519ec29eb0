import type { VNode } from 'preact'
import { FacePart } from '../own/pictures.tsx'
import { PlayingCard } from '../parts/playing-card.tsx'
import type { Face } from './face.ts'
import type { Note } from './notes.ts'
import { wordWidth } from './word-width.ts'

/** A card as a picture, `--card` wide. Without a face it is a back. Whatever holds it gives it a name. */
export function CardPicture({
  face,
  notes = [],
}: {
  face: Face | undefined
  notes?: readonly Note[]
}): VNode {
  const known = notes.filter(({ holds }) => holds)
  // On a face, what it is not would only be noise.
  const shown = face ? known : [...known, ...notes.filter(({ holds }) => !holds)]
  const color = face?.color ?? known.find((note) => note.color)?.color
  return (
    <FacePart card={face?.card}>
      <span class="print" data-kind={kindOf(face)} style={{ '--hue': color }} aria-hidden="true">
        {face && (face.standard ? <PlayingCard id={face.standard} /> : <Front face={face} />)}
        {shown.length > 0 && (
          <span class="print-notes">
            {shown.map(({ text, sign, holds, color }) => (
              <span key={text} data-holds={holds} data-print={sign} style={{ '--hue': color }} />
            ))}
          </span>
        )}
      </span>
    </FacePart>
  )
}

function kindOf(face: Face | undefined): string {
  if (!face) return 'back'
  if (face.standard) return 'standard'
  return face.shape === 'tile' ? 'tile' : face.mark ? 'ranked' : 'named'
}

function Front({ face }: { face: Face }): VNode {
  const { name, mark, icon, rules, cost, art, path } = face
  const picture = art ? (
    <img src={art} alt="" draggable={false} />
  ) : path ? (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      <path d={path} />
    </svg>
  ) : (
    <span class="print-icon" data-print={icon ?? (mark ? '' : [...name][0])} />
  )
  if (face.shape === 'tile') {
    return (
      <>
        {mark && <span class="print-number" data-print={mark} />}
        <span class="print-picture">{picture}</span>
      </>
    )
  }
  return (
    <>
      {mark ? (
        <span class="print-mark" data-print={mark} data-long={mark.length > 1 || undefined} />
      ) : (
        <span class="print-name" style={{ '--word': wordWidth(name) }} data-print={name} />
      )}
      <span class="print-picture">{picture}</span>
      {rules && (
        <span
          class="print-rules"
          data-length={rules.length > 48 ? 'long' : rules.length > 22 ? 'medium' : 'short'}
          style={{ '--word': wordWidth(rules) }}
        >
          <span data-print={rules} />
        </span>
      )}
      {cost !== undefined && <span class="print-cost" data-print={cost} />}
    </>
  )
}
