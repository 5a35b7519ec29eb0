// The parts that are only pictures. Whatever holds them has the name and takes the taps.
import type { ComponentChildren } from 'preact'
import type { Card } from '../../../engine/state/card.ts'
import { Part, useHasPart } from './part.tsx'

interface PictureProps {
  /** There is none if it is hidden, and then the default is drawn. */
  card: Card | undefined
  children: ComponentChildren
}

/** The game's own picture of a card, or else the default. */
export function FacePart({ card, children }: PictureProps): ComponentChildren {
  if (!useHasPart('Face') || !card) return children
  return (
    <span class="own-face" aria-hidden="true">
      <Part of={({ Face }) => Face} props={{ card }}>
        {children}
      </Part>
    </span>
  )
}

/** The game's own picture of a piece, or else the default. */
export function PiecePart(props: PictureProps & { spaceId: string }): ComponentChildren {
  const { card, spaceId, children } = props
  if (!useHasPart('Piece') || !card) return children
  return (
    <span class="own-piece">
      <Part of={({ Piece }) => Piece} props={{ card, spaceId }}>
        {children}
      </Part>
    </span>
  )
}
