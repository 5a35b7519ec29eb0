import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { handZoneId, type StandardCard } from '../../../index.ts'
import { type PlaceProps, PlayingCard } from '../../../web/index.ts'
import { Chips } from './chips.tsx'
import { translatedHand } from './hand-names.ts'
import { type Doc, type Game, handName } from './position.ts'
import { t } from './text.ts'

/** The usual place, with the button, a note on the hand, and the bet or the winnings. */
export function Place({ doc, view, words, playerId, children }: PlaceProps<Game>): JSX.Element {
  const { showdown, button } = view.variables
  const {
    bet = 0,
    status = 'out',
    actedAt,
  } = view.players.find(({ id }) => id === playerId)?.data ?? {}
  const cards = view.zones[handZoneId(playerId)]?.cards ?? []
  const thrown = useThrownCards(doc, playerId, cards)
  const won = showdown?.payouts.find((payout) => payout.playerId === playerId)
  const shown = showdown?.shown.find((hand) => hand.playerId === playerId)
  const isAllIn = status === 'all-in' && !showdown
  const name = playerId === doc.you ? handName(doc, cards) : shown && translatedHand(shown.name)
  const isBlind = view.phase === 'preflop' && actedAt === null
  const note =
    (showdown?.mucked.includes(playerId) && t('Did not show')) ||
    [isAllIn && bet === 0 && t('All-in'), name].filter(Boolean).join(' · ') ||
    (status === 'folded' && t('Folded')) ||
    (status === 'active' && actedAt === 0 && t('Checked'))
  return (
    <>
      {children}
      {thrown.length > 0 && (
        <div class="poker-thrown">
          {thrown.map(({ id }) => (
            <PlayingCard key={id} id={id} light="dim" />
          ))}
        </div>
      )}
      {button === playerId && (
        <span
          class="poker-button"
          role="img"
          aria-label={t('Dealer button')}
          title={t('Dealer button')}
          data-moves="button"
        >
          D
        </span>
      )}
      <p class="poker-note">{note}</p>
      <div class="poker-bet" data-won={won !== undefined}>
        {bet > 0 && (
          <Chips
            label={isAllIn ? t('All-in') : isBlind ? t('Blind') : words.label('bet')}
            amount={bet}
            moves={`bet:${playerId}`}
            from={`player:${playerId}`}
          />
        )}
        {won && <Chips label={t('Won')} amount={won.amount} moves={`won:${playerId}`} from="pot" />}
      </div>
    </>
  )
}

/** The viewer's own cards once they are folded or mucked, which the view then leaves out. */
function useThrownCards(
  doc: Doc,
  playerId: string,
  held: readonly StandardCard[],
): readonly StandardCard[] {
  const hand = `${doc.room.id}:${doc.view.variables.handNumber}`
  const last = useRef({ hand, held })
  if (held.length > 0) last.current = { hand, held }
  const isThrown = playerId === doc.you && held.length === 0 && last.current.hand === hand
  return isThrown ? last.current.held : []
}
