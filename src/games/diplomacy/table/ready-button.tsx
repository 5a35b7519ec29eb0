import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { useAct } from '../../../web/table/parts/use-act.ts'
import { listed } from '../../../web/text/phrases.ts'
import { useBackCloses } from '../../../web/ui/use-back-closes.ts'
import { choicesOf } from '../game/choices.ts'
import { ordersOf } from '../orders/legal-orders.ts'
import { surplusOf } from '../position.ts'
import type { Props } from './game.ts'
import { placeName } from './names.ts'
import { Refusals } from './order-form.tsx'
import { t } from './text.ts'
import type { OrderEditor } from './use-order-editor.ts'
import type { TypedOrders } from './use-typed-orders.ts'

interface ReadyProps extends Pick<Props, 'doc' | 'act'> {
  readonly editor: OrderEditor
  readonly typedOrders: TypedOrders
  readonly power: string
  /** The player has chosen to go back to their orders. */
  onReturn(): void
}

/**
 * Ends a player's phase, once all that they typed or tapped is saved. It asks first if something is
 * missing. Give it the phase as its `key`, so that a press never carries over into the next.
 */
export function ReadyButton({
  doc,
  act,
  editor,
  typedOrders,
  power,
  onReturn,
}: ReadyProps): JSX.Element {
  const { play, isBusy } = useAct(act)
  const [step, setStep] = useState<'saving' | 'asking'>()
  const isReady = !doc.view.waitingFor.includes(doc.you ?? '')
  const isSaving = typedOrders.isSending || editor.isSaving
  const { most } = choicesOf(editor.situation.position, power)
  const warning = warningOf(editor, power, most - editor.saved.length)

  function send(ready: boolean): void {
    setStep(undefined)
    void play({ type: 'READY', payload: { ready } })
  }

  function press(): void {
    if (isBusy || step) return
    if (isReady) send(false)
    else {
      if (!typedOrders.isBlank && !typedOrders.isOld) void typedOrders.add()
      setStep('saving')
    }
  }

  // Decided after a render, since only that has the orders which were just saved.
  useLayoutEffect(() => {
    if (step !== 'saving' || isSaving) return
    if (warning || !typedOrders.isBlank) setStep('asking')
    else send(true)
  }, [step, isSaving])

  const label = isReady
    ? t('Not ready')
    : t('Ready {given}/{most}', { given: editor.saved.length, most })
  return (
    <>
      <button
        type="button"
        class={isReady ? 'dip-ready' : 'dip-ready primary'}
        aria-disabled={isBusy || step === 'saving'}
        onClick={press}
      >
        {step === 'saving' ? t('Saving…') : label}
      </button>
      {step === 'asking' && (
        <Question
          warning={warning}
          typedOrders={typedOrders}
          onAnswer={(isSure) => {
            if (isSure) return send(true)
            setStep(undefined)
            onReturn()
          }}
        />
      )}
    </>
  )
}

interface QuestionProps {
  readonly warning: string | undefined
  readonly typedOrders: TypedOrders
  onAnswer(isSure: boolean): void
}

/** It opens at the top of the screen, where a second tap on Ready cannot answer it. */
function Question({ warning, typedOrders, onAnswer }: QuestionProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null)
  useLayoutEffect(() => dialog.current?.showModal(), [])
  useBackCloses(() => answer(false))
  function answer(isSure: boolean): void {
    // Closing returns the focus to Ready.
    dialog.current?.close()
    onAnswer(isSure)
  }
  return (
    <dialog
      ref={dialog}
      class="panel dip-question"
      aria-labelledby="dip-question"
      onCancel={() => answer(false)}
    >
      <h2 id="dip-question">
        {typedOrders.isBlank ? t('Some orders are missing') : t('Some orders were not saved')}
      </h2>
      <div class="dip-refusals">
        <Refusals typedOrders={typedOrders} />
      </div>
      {warning && <p>{warning}</p>}
      <div class="dip-actions">
        <button type="button" class="primary" onClick={() => answer(false)}>
          {t('Keep ordering')}
        </button>
        <button type="button" onClick={() => answer(true)}>
          {t('Ready anyway')}
        </button>
      </div>
    </dialog>
  )
}

/** What will come of the orders that are missing, if any are. */
function warningOf(
  { situation, saved }: OrderEditor,
  power: string,
  missing: number,
): string | undefined {
  if (missing <= 0) return undefined
  const { board, position } = situation
  if (position.phase === 'adjustment') {
    return surplusOf(position, power) > 0
      ? t('You will give up {count, plural, one {# build} other {# builds}} this year.', {
          count: missing,
        })
      : t(
          'The rules will choose {count, plural, one {# unit} other {# units}} of yours to remove.',
          { count: missing },
        )
  }
  const idle = new Set(ordersOf(situation, power).map(({ unit }) => unit.province))
  for (const { unit } of saved) idle.delete(unit.province)
  const places = listed([...idle].map((province) => placeName(board, province)))
  const given = { count: idle.size, places }
  return position.phase === 'retreat'
    ? t('Your {count, plural, one {unit} other {units}} in {places} will be disbanded.', given)
    : t('Your {count, plural, one {unit} other {units}} in {places} will hold.', given)
}
