import type { VNode } from 'preact'
import { t } from '../../text/language.ts'
import { nameOf } from '../../text/names.ts'
import { CardPicture } from '../cards/card-picture.tsx'
import { faceOf } from '../cards/face.ts'
import { wordWidth } from '../cards/word-width.ts'
import { isNeeded, type Scene } from '../scene.ts'
import { type Play, recapIn, tricksIn } from './tricks.ts'
import './story.css'

/** Whether a zone is drawn as a trick. While a move needs it or its cards, it is a plain zone. */
export function isTrick(scene: Scene, id: string): boolean {
  const { table, doc } = scene
  const { count, cards = [] } = doc.view.zones[id] ?? {}
  return id === table.trick?.zone && cards.length === count && !isNeeded(scene, id)
}

/** A trick, with who played each card. One that is taken stays until the next is led, and then shrinks. */
export function Trick({ scene, id }: { scene: Scene; id: string }): VNode {
  const { doc, table, events, wording } = scene
  const { open, last } = tricksIn(table, events)
  const plays = (doc.view.zones[id]?.cards ?? []).map((card, at) => ({
    card,
    // The reader's card lies there before its event has come.
    playerId: open[at]?.playerId ?? (doc === scene.shown ? undefined : doc.you),
  }))
  const isTaken = plays.length === 0 && last !== undefined
  const isDealOver = doc.room.status === 'playing' && recapIn(table, events) !== undefined
  return (
    <div class="trick" data-deal-over={isDealOver || undefined}>
      <Plays
        scene={scene}
        label={isTaken ? t('Last trick') : wording.zone(id)}
        plays={isTaken ? last.plays : plays}
        winner={isTaken ? last.winner : undefined}
      />
      <div class="trick-last">
        {last && <p aria-hidden="true">{t('Last trick')}</p>}
        {last && !isTaken && <Plays scene={scene} label={t('Last trick')} {...last} isSmall />}
      </div>
    </div>
  )
}

interface PlaysProps {
  scene: Scene
  label: string
  plays: readonly Play[]
  winner: unknown
  isSmall?: boolean
}

function Plays({ scene, label, plays, winner, isSmall }: PlaysProps): VNode {
  const { doc } = scene
  return (
    <ul class="trick-cards" aria-label={label}>
      {plays.map(({ card, playerId }) => {
        const face = faceOf(scene, card)
        const isWinner = winner !== undefined && playerId === winner
        return (
          <li key={card.id} data-won={isWinner || undefined}>
            <span
              role="img"
              aria-label={face.name}
              data-moves={isSmall ? undefined : card.id}
              data-from={`player:${playerId}`}
            >
              <CardPicture face={face} />
            </span>
            {typeof playerId === 'string' && (
              <bdi>{playerId === doc.you ? t('You') : nameOf(doc, playerId)}</bdi>
            )}
            {isWinner && <span class="part-spoken">{t('takes it')}</span>}
          </li>
        )
      })}
      {plays.length === 0 && (
        <li aria-hidden="true">
          <span class="card-space" data-print={label} style={{ '--word': wordWidth(label) }} />
        </li>
      )}
    </ul>
  )
}
