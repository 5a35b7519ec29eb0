import type { ComponentChildren, VNode } from 'preact'
import { type AreaProps, PlayingCard, seatsAround } from '../../../web/index.ts'
import { categoryOf } from '../category.ts'
import type { doudizhu } from '../index.ts'

type Props = AreaProps<typeof doudizhu>

/** The stakes with the landlord's extra cards, and what each player last did. */
export function Area(props: Props): ComponentChildren {
  const { name, doc, children } = props
  if (name !== 'trick') return children
  return (
    <div class="ddz-table">
      {[...seatsAround(doc), ...(doc.you ? [doc.you] : [])].map((playerId) => (
        <LastMove key={playerId} {...props} playerId={playerId} />
      ))}
      <Stakes {...props} />
    </div>
  )
}

function Stakes({ doc, view, words }: Props): VNode {
  const { hand, bid, multiplier, extraCards } = view.variables
  const { hands } = doc.room.options
  const facts = {
    bid: bid || '–',
    multiplier: `×${multiplier}`,
    ...(hands > 1 && { hand: `${hand}/${hands}` }),
  }
  return (
    <dl class="ddz-stakes">
      <div>
        <dt>{words.label('extraCards')}</dt>
        <dd data-moves="zone:deck">
          {[0, 1, 2].map((at) => (
            <PlayingCard key={at} id={extraCards[at]} />
          ))}
        </dd>
      </div>
      {Object.entries(facts).map(([name, value]) => (
        <div key={name}>
          <dt>{words.label(name)}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  )
}

/** A player's bid, or their last play or pass on this trick. */
function LastMove({ view, words, playerId }: Props & { playerId: string }): VNode {
  const { bid = null, lastPlay = null } = view.players.find(({ id }) => id === playerId)?.data ?? {}
  const { trick } = view.variables
  const move = view.phase === 'bidding' ? (bid === 0 ? 'pass' : bid) : lastPlay
  const isOnTop = trick?.playerId === playerId
  if (move === null) return <div />
  return (
    <figure data-on-top={isOnTop}>
      {typeof move === 'object' ? (
        <div class="ddz-play">
          {move.map((id) => (
            <PlayingCard key={id} id={id} moves={id} from={`player:${playerId}`} />
          ))}
        </div>
      ) : (
        <b class="ddz-said">
          {words.message('action', move === 'pass' ? 'PASS' : 'BID', { points: move })}
        </b>
      )}
      <figcaption>
        <span>{words.value(playerId)}</span>
        {isOnTop && <b>{words.value(categoryOf(trick.shape))}</b>}
      </figcaption>
    </figure>
  )
}
