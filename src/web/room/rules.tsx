import type { VNode } from 'preact'
import { useContext } from 'preact/hooks'
import type { GameInfo, RoomInfo } from '../../client/index.ts'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import { CardList } from '../table/cards/card-list.tsx'
import { t } from '../text/language.ts'
import { describeTerms } from '../text/terms.ts'
import { CurrentVisit } from './visit.ts'

/** A game's rules in brief, as this room plays them. */
export function Rules({ game }: { game: GameInfo | undefined }): VNode {
  const doc = useContext(CurrentVisit)?.doc
  const room = doc?.room
  const details = room && detailsOf(room.game)
  const rules = doc?.room.howToPlay?.map((rule) => wordingOf(doc).text(rule)) ?? game?.howToPlay
  return (
    <div class="stack room-rules">
      {/* Before the start, the terms stand beside the seats. */}
      {room && room.status !== 'waiting' && (
        <>
          <h2>{t('This room')}</h2>
          <RoomTerms room={room} game={game} />
        </>
      )}
      <h2>{t('How to play')}</h2>
      {game?.summary && <p>{game.summary}</p>}
      {rules ? (
        <ul>
          {rules.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </ul>
      ) : (
        <p>{t('On your turn, the table offers every move that the rules allow.')}</p>
      )}
      {doc && details && <CardList doc={doc} details={details} />}
    </div>
  )
}

/** The clock, the options and the other terms of a room. */
export function RoomTerms({ room, game }: { room: RoomInfo; game: GameInfo | undefined }): VNode {
  const terms = { ...room, options: room.options ?? {}, seeded: room.fairness?.seeded }
  return (
    <ul class="room-terms" aria-label={t('Terms')}>
      {describeTerms(terms, game, { words: detailsOf(room.game)?.words }).map((term) => (
        <li key={term}>{term}</li>
      ))}
    </ul>
  )
}
