import { type ComponentChildren, type Context, createContext, type VNode } from 'preact'
import { useEffect, useRef, useState } from 'preact/hooks'
import { t } from '../../text/language.ts'
import { faceKey, faceOf, type Looks } from './face.ts'
import { Print } from './print.tsx'
import { type Slot, slotsOf, zoneTitle } from './slots.ts'
import { notesOn } from './told.ts'

/** Enlarges a card. */
export const Read: Context<(slot: Slot) => void> = createContext((_: Slot) => {})

/** Lets the cards inside it be enlarged. */
export function Reading({ looks, children }: { looks: Looks; children: ComponentChildren }): VNode {
  // The card is shown as it was when it was asked for, though play goes on behind it.
  const [open, setOpen] = useState<{ looks: Looks; slot: Slot }>()
  return (
    <Read.Provider value={(slot) => setOpen({ looks, slot })}>
      {children}
      {open && <Reader {...open} onClose={() => setOpen(undefined)} />}
    </Read.Provider>
  )
}

interface ReaderProps {
  looks: Looks
  slot: Slot
  onClose(): void
}

function Reader({ looks, slot: first, onClose }: ReaderProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null)
  const isPressed = useRef(false)
  const [slot, setSlot] = useState(first)
  useEffect(() => dialog.current?.showModal(), [])
  const face = slot.card && faceOf(looks, slot.card)
  const notes = notesOn(looks, slot.zoneId, slot.index)
  const slots = slotsOf(looks, slot.zoneId)
  const kinds = kindsOf(slots)
  const name = face?.name ?? t('Face-down card')
  const close = () => dialog.current?.close()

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
          <Print face={face} notes={notes} />
          <div aria-live="polite">
            <h2>{name}</h2>
            {face?.cost !== undefined && <p>{t('Costs {cost}', { cost: face.cost })}</p>}
            {face?.rules && <p>{face.rules}</p>}
            {notes.length > 0 && (
              <p>{t('Told: {facts}', { facts: notes.map(({ text }) => text).join(' · ') })}</p>
            )}
            <small>
              {zoneTitle(looks, slot.zoneId)} ·{' '}
              {t('{count, plural, one {# card} other {# cards}}', { count: slots.length })}
            </small>
          </div>
        </div>
        {kinds.length > 1 && (
          <div class="reader-zone">
            {kinds.map(({ example, count }) => {
              const each = example.card && faceOf(looks, example.card)
              return (
                <button
                  key={example.target}
                  type="button"
                  class="card"
                  aria-label={`${each?.name} × ${count}`}
                  onClick={() => setSlot(example)}
                >
                  <Print face={each} />
                  {count > 1 && <span class="card-count" data-print={count} />}
                </button>
              )
            })}
          </div>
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
  const kinds = new Map<string, { example: Slot; count: number }>()
  for (const example of slots.filter(({ card }) => card)) {
    const key = faceKey(example.card)
    kinds.set(key, { example, count: (kinds.get(key)?.count ?? 0) + 1 })
  }
  return [...kinds]
    .sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true }))
    .map(([, kind]) => kind)
}
