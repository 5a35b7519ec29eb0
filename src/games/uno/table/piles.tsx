import type { ComponentChildren } from 'preact'
import type { AreaProps } from '../../../web/index.ts'
import type { uno } from '../index.ts'
import { Emblem, Face } from './face.tsx'

const DRAW = { type: 'DRAW_CARD' } as const
const PILE_DEPTH = 4
const TILTS = [-5, 7, -11, 3, 12]

/** The deck, which draws on a tap, and the pile, with the colour to match and the direction. */
export function Area(props: AreaProps<typeof uno>): ComponentChildren {
  const { name, doc, view, events, words, button, children } = props
  if (name !== 'piles') return children
  const { currentColor, direction, pendingDraw } = view.variables
  const { targetScore } = doc.room.options
  const pile = view.zones.discard?.cards ?? []
  const top = pile.at(-1)
  const canDraw = doc.legal.some(({ type }) => type === 'DRAW_CARD')
  const draw = words.message('term', 'draw', { count: pendingDraw || 1 })
  const put = events.findLast(({ type }) => type === 'CARD_PLAYED' || type === 'CARD_TURNED')
  const ids = view.players.map(({ id }) => id).filter((id) => !view.resigned?.includes(id))
  const at = ids.findIndex((id) => view.waitingFor.includes(id))
  const next = at >= 0 && ids.length > 2 && ids.at((at + direction) % ids.length)
  return (
    <div class="uno-middle">
      {targetScore > 0 && (
        <p>{words.message('term', 'match', { ...view.variables, targetScore })}</p>
      )}
      <div class="uno-piles">
        <button
          type="button"
          class="uno-deck"
          data-moves="zone:deck"
          {...button(DRAW)}
          aria-label={`${words.zone('deck')}: ${canDraw ? draw : view.zones.deck?.count}`}
        >
          <Emblem color="wild" />
          <span>{canDraw ? draw : view.zones.deck?.count}</span>
        </button>
        <div
          class="uno-pile"
          role="img"
          aria-label={`${words.zone('discard')}: ${top ? words.card(top) : 0}`}
        >
          {pile.slice(-PILE_DEPTH).map((card) => (
            <span
              key={card.id}
              data-moves={card.id}
              data-from={
                put?.type === 'CARD_PLAYED' ? `player:${put.payload.playerId}` : 'zone:deck'
              }
              style={{ rotate: `${TILTS[pile.indexOf(card) % TILTS.length]}deg` }}
            >
              <Face card={card} />
            </span>
          ))}
        </div>
        {pendingDraw > 0 && (
          <b class="uno-pending" role="img" aria-label={draw}>
            +{pendingDraw}
          </b>
        )}
      </div>
      <div class="uno-state">
        <p data-uno={currentColor}>
          <Emblem color={currentColor} />
          {words.message('term', 'toMatch', { color: currentColor })}
        </p>
        <p>
          {words.message('term', 'direction', { direction })}
          {next && ` · ${words.message('term', 'next', { playerId: next })}`}
        </p>
      </div>
    </div>
  )
}
