import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { GameDetails, SeatDocument } from '../../../client/index.ts'
import type { Card } from '../../../engine/state/card.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { Wording } from '../../text/wording.ts'
import { CardPicture } from './card-picture.tsx'
import { faceOf, factsOf } from './face.ts'

interface CardListProps {
  doc: SeatDocument
  details: GameDetails
}

/** Every card that a game's `table` and `words` describe, with its cost and its text. */
export function CardList({ doc, details }: CardListProps): VNode | null {
  const [isOpen, setOpen] = useState(false)
  const cards = describedCards(doc, details)
  if (cards.length === 0) return null
  const context = { doc, table: details.table, wording: new Wording(details, doc) }
  const faces = isOpen ? cards.map((card) => faceOf(context, card)) : []
  return (
    <details class="card-list" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{t('The cards')}</summary>
      <ul>
        {[...new Map(faces.map((face) => [face.name, face])).values()].map((face) => (
          <li key={face.name}>
            <CardPicture face={face} />
            <div>
              <h3>{face.name}</h3>
              {factsOf(face).map((fact) => (
                <p key={fact}>{fact}</p>
              ))}
            </div>
          </li>
        ))}
      </ul>
    </details>
  )
}

/** One card of each type. Where a face is made from a card's fields, those in sight stand for it. */
function describedCards(doc: SeatDocument, { table, words, boards }: GameDetails): Card[] {
  const seen = Object.values(doc.view?.zones ?? {}).flatMap(({ cards }) => cards)
  const types = Object.keys({ ...table.cards, ...words.cardText, ...words.card })
  return types.flatMap((type) => {
    const { cost, value, icon, color, art } = own(table.cards ?? {}, type) ?? {}
    const [name, text] = [words.card, words.cardText].map((part) => own(part ?? {}, type))
    const saysNothing = text === undefined && cost === undefined
    // A board's pieces are not cards to a player.
    if (saysNothing && Object.keys(boards).length > 0) return []
    const examples = seen.filter((card) => card.type === type)
    const hasFields = [name, text, cost, value, icon, color, art].some(
      (each) => typeof each === 'string' && each.includes('{'),
    )
    if (hasFields) return saysNothing ? [] : examples
    return examples[0] ?? { id: type, type, data: null }
  })
}
