import type { VNode } from 'preact'
import { useId } from 'preact/hooks'
import { t } from '../text/language.ts'
import { Problem } from './fields.tsx'
import { useModal } from './use-modal.ts'
import { useTask } from './use-task.ts'
import './confirm.css'

interface ConfirmProps {
  question: string
  consequence: string
  /** The label of the button that goes ahead. */
  yes: string
  onConfirm(): Promise<unknown>
  onClose(): void
}

/** A dialog that asks before something that cannot be taken back. */
export function Confirm({ question, consequence, yes, onConfirm, onClose }: ConfirmProps): VNode {
  const { dialog, close } = useModal()
  const heading = useId()
  const task = useTask()
  function confirm({ detail: taps }: MouseEvent): void {
    // The second half of a double tap on the button that opened this is no answer.
    if (taps < 2) task.run(() => onConfirm().then(close))
  }
  return (
    <dialog class="confirm" ref={dialog} aria-labelledby={heading} onClose={onClose}>
      <div class="panel">
        <h2 id={heading}>{question}</h2>
        <p>{consequence}</p>
        <Problem text={task.error} />
        <div class="buttons">
          <button type="button" onClick={close}>
            {t('Cancel')}
          </button>
          <button type="button" class="primary" aria-busy={task.isBusy} onClick={confirm}>
            {yes}
          </button>
        </div>
      </div>
    </dialog>
  )
}
