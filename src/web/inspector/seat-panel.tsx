import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { SeatDocument } from '../../client/index.ts'
import {
  entriesOf,
  type KnownGoods,
  knownGoods,
  type LegalAction,
  type Move,
} from '../../engine/index.ts'
import { describeHolder } from '../../engine/state/goods.ts'
import { detailsOf, wordingOf } from '../site/game-details.ts'
import { isOnBoard } from '../table/board/board.tsx'
import { describeMove } from '../table/moves/move-words.ts'
import { describeValue } from '../text/describe.ts'
import { t } from '../text/language.ts'
import { JsonTree } from './json-tree.tsx'
import { SeatBoards } from './seat-boards.tsx'

const MOST_SHOWN = 60

interface SeatPanelProps {
  doc: SeatDocument
  onMove(move: Move): void
  /** Absent in a game for people only. */
  onBot: (() => void) | undefined
  onSeatChange(change: 'resign' | 'join'): void
}

/** What one seat sees, and what it may do. */
export function SeatPanel({ doc, onMove, onBot, onSeatChange }: SeatPanelProps): VNode {
  const { you, view, legal } = doc
  const name = you ?? t('Spectator')
  const isAwaited = you !== null && view?.waitingFor.includes(you)
  const hasResigned = you !== null && view?.resigned?.includes(you)
  const [search, setSearch] = useState('')
  const details = detailsOf(doc.room.game)
  const zones = Object.entries(view?.zones ?? {}).filter(
    ([id]) => !details || !isOnBoard(details, id),
  )
  const isLong = legal.length > MOST_SHOWN
  const matches = labelled(doc).filter(
    ({ label }) => !isLong || label.toLowerCase().includes(search.toLowerCase()),
  )

  return (
    <section class="panel inspector-seat" aria-label={name} data-awaited={isAwaited}>
      <div class="inspector-row">
        <h2>
          {name} {isAwaited && <small>{t('awaited')}</small>}
        </h2>
        {you && !view?.result && (
          <button type="button" onClick={() => onSeatChange(hasResigned ? 'join' : 'resign')}>
            {hasResigned ? t('Take over') : t('Resign')}
          </button>
        )}
        {you && onBot && (
          <button type="button" disabled={legal.length === 0} onClick={onBot}>
            {t('Bot’s move')}
          </button>
        )}
      </div>
      <SeatBoards doc={doc} />
      <dl>
        {zones.map(([id, { count, cards }]) => (
          <div key={id}>
            <dt>{id}</dt>{' '}
            <dd>
              {[
                ...cards.map((card) => describeValue(doc, card.id)),
                ...(count > cards.length ? [`${count - cards.length} hidden`] : []),
              ].join(', ') || 'empty'}
            </dd>
          </div>
        ))}
        {view?.goods?.holdings.map(({ holder }) => (
          <div key={describeHolder(holder)}>
            <dt>{describeHolder(holder)}</dt> <dd>{describeGoods(knownGoods(view, holder))}</dd>
          </div>
        ))}
      </dl>
      <div>
        <JsonTree name="view" value={view} />
        {you && <JsonTree name="legal" value={legal} />}
      </div>
      {isLong && (
        <label class="field">
          <span>
            {t('Search {count, number} moves (the first {shown, number} are shown)', {
              count: legal.length,
              shown: MOST_SHOWN,
            })}
          </span>
          <input
            type="search"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
      )}
      <div class="inspector-moves">
        {matches.slice(0, MOST_SHOWN).map(({ action, label }) => (
          <button key={action} type="button" onClick={() => onMove(action)}>
            {label}
          </button>
        ))}
      </div>
    </section>
  )
}

/** Such as "3: 1 wood, 0–2 ore, 0–2 wool". */
function describeGoods({ total, atLeast, atMost }: KnownGoods): string {
  const kinds = entriesOf(atMost).map(([kind, most]) =>
    atLeast[kind] === most ? `${most} ${kind}` : `${atLeast[kind]}–${most} ${kind}`,
  )
  return total === 0 ? 'empty' : `${total}: ${kinds.join(', ')}`
}

/** An action that varies is played as its example. Moves that read alike are told apart by their fields. */
function labelled(doc: SeatDocument): { action: LegalAction; label: string }[] {
  const wording = wordingOf(doc)
  const texts = doc.legal.map(({ type, payload }) => describeMove(wording, { type, payload }))
  return doc.legal.map((action, at) => {
    const text = texts[at] ?? action.type
    const isAlike = texts.indexOf(text) !== texts.lastIndexOf(text)
    const label = isAlike ? `${text}: ${describeValue(doc, action.payload)}` : text
    return { action, label: action.optional ? `${label} (optional)` : label }
  })
}
