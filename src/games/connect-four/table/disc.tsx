import type { JSX } from 'preact'

/** A disc in a unit square: player 1's bears a ring, and player 2's a star. */
export function Disc({ player }: { player: number }): JSX.Element {
  return (
    <g class="c4-disc" data-player={player}>
      <circle cx={0.5} cy={0.5} r={0.42} />
      {player === 1 ? (
        <circle class="c4-ring" cx={0.5} cy={0.5} r={0.2} />
      ) : (
        <path d="M.5 .23 .57 .41 .76 .42 .61 .54 .66 .72 .5 .62 .34 .72 .39 .54 .24 .42 .43 .41Z" />
      )}
    </g>
  )
}
