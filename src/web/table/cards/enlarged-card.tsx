import { type ComponentChildren, type Context, createContext, type VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { t } from '../../text/language.ts'
import { useModal } from '../../ui/use-modal.ts'
import { grouped } from '../moves/grouped.ts'
import type { Scene, Target } from '../scene.ts'
import { CardPicture } from './card-picture.tsx'
import { type DrawContext, faceKey, faceOf, factsOf } from './face.ts'
import { notesOn } from './notes.ts'
import { compareCards } from './order.ts'
import { type Slot, slotsOf, zoneTitle } from './slots.ts'

/** Enlarges a card. With a target, it offers the move that a tap on that makes. */
export const EnlargeCard: Context<(slot: Slot, target?: Target) => void> = createContext(
  (_slot: Slot, _target?: Target) => {},
)

/** Lets the cards inside it be enlarged. */
export function EnlargeCardProvider({
  context,
  children,
}: {
  context: DrawContext & Partial<Pick<Scene, 'tap' | 'moveOn'>>
  children: ComponentChildren
}): VNode {
  // The card is shown as it was when it was asked for, though play goes on behind it.
  const [open, setOpen] = useState<{
    context: DrawContext
    slot: Slot
    target?: Target | undefined
  }>()
  // After another move, the same place may hold another card.
  const target = open?.context.doc.seq === context.doc.seq ? open.target : undefined
  const label = target && context.moveOn?.(target)
  const move = target && label ? { label, make: () => context.tap?.(target) } : undefined
  return (
    <EnlargeCard.Provider value={(slot, target) => setOpen({ context, slot, target })}>
      {children}
      {open && (
        <EnlargedCard
          context={open.context}
          slot={open.slot}
          move={move}
          onClose={() => setOpen(undefined)}
        />
      )}
    </EnlargeCard.Provider>
  )
}

interface EnlargedCardProps {
  context: DrawContext
  slot: Slot
  move: { readonly label: string; make(): void } | undefined
  onClose(): void
}

function EnlargedCard({ context, slot: first, move, onClose }: EnlargedCardProps): VNode {
  const { dialog, close } = useModal()
  const isPressed = useRef(false)
  const [slot, setSlot] = useState(first)
  const face = slot.card && faceOf(context, slot.card)
  const notes = notesOn(context, slot.zoneId, slot.index)
  const slots = slotsOf(context, slot.zoneId)
  const kinds = kindsOf(slots)
  const name = face?.name ?? t('Face-down card')

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      class="reader"
      ref={dialog}
      aria-label={name}
      onClose={onClose}
      onContextMenu={(event) => event.preventDefault()}
      // The finger that lifts from a long press is no tap on the backdrop.
      onPointerDown={() => {
        isPressed.current = true
      }}
      onClick={({ target }) => target === dialog.current && isPressed.current && close()}
    >
      <div class="panel">
        <div class="reader-card">
          <CardPicture face={face} notes={notes} />
          <div aria-live="polite">
            <h2>{name}</h2>
            {face && factsOf(face).map((fact) => <p key={fact}>{fact}</p>)}
            {notes.length > 0 && (
              <p>{t('Told: {facts}', { facts: notes.map(({ text }) => text).join(' · ') })}</p>
            )}
            <small>
              {zoneTitle(context, slot.zoneId)} ·{' '}
              {t('{count, plural, one {# card} other {# cards}}', { count: slots.length })}
            </small>
          </div>
        </div>
        {kinds.length > 1 && !move && (
          <div class="reader-zone">
            {kinds.map(({ example, count }) => {
              const each = example.card && faceOf(context, example.card)
              return (
                <button
                  key={example.target}
                  type="button"
                  class="card"
                  aria-label={`${each?.name} × ${count}`}
                  onClick={() => setSlot(example)}
                >
                  <CardPicture face={each} count={count > 1 ? count : undefined} />
                </button>
              )
            })}
          </div>
        )}
        {move && (
          <button
            type="button"
            class="primary"
            onClick={({ detail }) => {
              // The button may have appeared under the second half of a double tap.
              if (detail > 1) return
              close()
              move.make()
            }}
          >
            {move.label}
          </button>
        )}
        <button type="button" autofocus onClick={close}>
          {t('Close')}
        </button>
      </div>
    </dialog>
  )
}

/** The faces among some cards, and how many there are of each. */
function kindsOf(slots: readonly Slot[]): { example: Slot; count: number }[] {
  const shown = slots.filter(({ card }) => card)
  return [...grouped(shown, ({ card }) => faceKey(card)).values()]
    .flatMap((alike) => alike.slice(-1).map((example) => ({ example, count: alike.length })))
    .sort((a, b) => compareCards(a.example.card, b.example.card))
}
