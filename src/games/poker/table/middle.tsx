import type { ComponentChildren, JSX } from 'preact'
import type { AreaProps } from '../../../web/index.ts'
import { subjectOf } from '../../../web/text/names.ts'
import { listed } from '../../../web/text/phrases.ts'
import { playerArguments } from '../../../web/text/table-text.ts'
import { Chips, formatChips } from './chips.tsx'
import { translatedHand } from './hand-names.ts'
import type { Doc, Game } from './position.ts'
import { t } from './text.ts'

/** The stakes, the shared cards in their tray, and the pots or who won them. */
export function Area({ name, doc, children }: AreaProps<Game>): ComponentChildren {
  if (name === 'stakes') return <p class="poker-stakes">{describeStakes(doc)}</p>
  if (name === 'board') {
    return (
      <div class="poker-tray" data-moves="zone:deck">
        {doc.view.zones.board?.count ? children : t('Five shared cards come here')}
      </div>
    )
  }
  if (name !== 'pots') return children
  return (
    <div class="poker-pots">
      <Pots doc={doc} />
      <div aria-live="polite">
        <Outcome doc={doc} />
      </div>
    </div>
  )
}

function describeStakes({ view, room }: Doc): string {
  const { handNumber: hand, smallBlind, bigBlind, ante } = view.variables
  const { hands } = room.options
  return [
    hands > 0 ? t('Hand {hand} of {hands}', { hand, hands }) : t('Hand {hand}', { hand }),
    t('Blinds {small}/{big}', { small: formatChips(smallBlind), big: formatChips(bigBlind) }),
    ...(ante > 0 ? [t('Ante {chips}', { chips: formatChips(ante) })] : []),
  ].join(' · ')
}

function Pots({ doc: { view } }: { doc: Doc }): JSX.Element | null {
  const [main, ...sides] = view.variables.pots.map(({ amount }) => amount)
  if (main === undefined) return null
  return (
    <ul aria-label={t('Pots')}>
      <li>
        <Chips label={sides.length > 0 ? t('Main pot') : t('Pot')} amount={main} moves="pot" />
        {/* A bet that has gone keeps its mark here, so that it glides into the pot. */}
        {view.players.map(
          ({ id, data }) =>
            data.bet === 0 && <span key={id} class="poker-swept" data-moves={`bet:${id}`} />,
        )}
      </li>
      {sides.length > 0 && (
        <li class="poker-sides">
          {t('{count, plural, one {Side pot} other {Side pots}}', { count: sides.length })}{' '}
          <b>{sides.map(formatChips).join(' · ')}</b>
        </li>
      )}
    </ul>
  )
}

/** Who won the main pot, and with what. Each winner's place shows all that they won. */
function Outcome({ doc }: { doc: Doc }): JSX.Element | null {
  const { pots: [main, ...sides] = [], shown = [] } = doc.view.variables.showdown ?? {}
  if (!main) return null
  const chips = formatChips(main.amount)
  const names = (ids: readonly string[]) => listed(ids.map((id) => subjectOf(doc, id)))
  const hand = shown.find(({ playerId }) => main.winners.includes(playerId))
  return (
    <p class="poker-outcome">
      <b>
        {main.winners.length > 1
          ? t('{names} split {chips}', { names: names(main.winners), chips })
          : t('{who} won {chips}', { ...playerArguments(doc, { who: main.winners[0] }), chips })}
      </b>
      <span>{hand ? translatedHand(hand.name) : t('Everyone else folded')}</span>
      {sides.length > 0 && (
        <span>
          {t('Side pots: {names}', {
            names: names([...new Set(sides.flatMap(({ winners }) => winners))]),
          })}
        </span>
      )}
    </p>
  )
}
