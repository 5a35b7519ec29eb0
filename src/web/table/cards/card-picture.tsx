import type { VNode } from 'preact'
import { FacePart } from '../own/pictures.tsx'
import { PlayingCard } from '../parts/playing-card.tsx'
import type { Face } from './face.ts'
import type { Note } from './notes.ts'
import { lineWidth, wordWidth } from './word-width.ts'

interface CardPictureProps {
  face: Face | undefined
  notes?: readonly Note[]
  /** How many cards it stands for. */
  count?: number | undefined
}

/** A card as a picture, `--card` wide. Without a face it is a back. Whatever holds it gives it a name. */
export function CardPicture({ face, notes = [], count }: CardPictureProps): VNode {
  const known = notes.filter(({ holds }) => holds)
  // On a face, what it is not would only be noise.
  const shown = face ? known : [...known, ...notes.filter(({ holds }) => !holds)]
  const color = face?.color ?? known.find((note) => note.color)?.color
  const kind = kindOf(face)
  const isPrinted = kind === 'named' || kind === 'ranked'
  return (
    <>
      <FacePart card={face?.card}>
        <span class="print" data-kind={kind} style={{ '--hue': color }} aria-hidden="true">
          {face?.standard && <PlayingCard id={face.standard} />}
          {face && kind === 'tile' && <Tile face={face} />}
          {face && isPrinted && <Front face={face} count={count} />}
          {shown.length > 0 && kind !== 'named' && (
            <span class="print-notes">
              {shown.map(({ text, sign, holds, color }) => (
                <span key={text} data-holds={holds} data-print={sign} style={{ '--hue': color }} />
              ))}
            </span>
          )}
        </span>
      </FacePart>
      {count !== undefined && <span class="card-count" data-print={count} />}
    </>
  )
}

function kindOf(face: Face | undefined): string {
  if (!face) return 'back'
  if (face.standard) return 'standard'
  return face.shape === 'tile' ? 'tile' : face.mark ? 'ranked' : 'named'
}

/** A face's picture, or else the first letter of its name. */
export function Art({ face: { name, mark, value, icon, art, path } }: { face: Face }): VNode {
  if (art) return <img src={art} alt="" draggable={false} />
  if (path) {
    return (
      <svg viewBox="0 0 100 100" aria-hidden="true">
        <path d={path} />
      </svg>
    )
  }
  const signs = icon ?? (mark || value ? '' : ([...name][0] ?? ''))
  const style = { '--word': lineWidth(signs), '--lines': signs.split('\n').length }
  return <span class="print-icon" style={style} data-print={signs} />
}

/** What a card costs: a coin with a number, or a row of goods. */
export function Cost({ face: { cost, goods } }: { face: Face }): VNode | null {
  if (typeof cost === 'number') return <span class="print-cost" data-print={cost} />
  if (!goods) return null
  return <span class="print-goods" style={{ '--word': lineWidth(goods) }} data-print={goods} />
}

function Tile({ face }: { face: Face }): VNode {
  const number = face.mark ?? face.value
  return (
    <>
      {number && <span class="print-number" data-print={number} />}
      <span class="print-picture">
        <Art face={face} />
      </span>
    </>
  )
}

/** Badges lie on the picture, where they cover no text. */
function Front({ face, count }: { face: Face; count: number | undefined }): VNode {
  const { name, mark, value, rules, note, goods } = face
  const text = note ?? rules
  const hasArt = Boolean(face.icon ?? face.path ?? face.art)
  return (
    <>
      {mark ? (
        <span class="print-mark" data-print={mark} data-long={mark.length > 1 || undefined} />
      ) : (
        <span class="print-name" style={{ '--word': wordWidth(name) }} data-print={name} />
      )}
      {goods && !mark && <Cost face={face} />}
      <span class="print-picture">
        {value && !mark && (
          <span
            class="print-value"
            style={{ '--word': lineWidth(value) }}
            data-print={value}
            data-alone={!hasArt || undefined}
          />
        )}
        <Art face={face} />
        {!goods && <Cost face={face} />}
        {count !== undefined && <span class="print-count" data-print={count} />}
      </span>
      {goods && mark && <Cost face={face} />}
      {text && (
        <span
          class="print-rules"
          data-length={lengthOf(face)}
          style={{ '--word': wordWidth(text) }}
        >
          <span data-print={text} />
        </span>
      )}
    </>
  )
}

function lengthOf({ note, rules = '' }: Face): string {
  if (note !== undefined) return 'note'
  return rules.length > 48 ? 'long' : rules.length > 22 ? 'medium' : 'short'
}
