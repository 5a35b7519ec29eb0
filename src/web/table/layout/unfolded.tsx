import type { ComponentChildren, VNode } from 'preact'
import { t } from '../../text/language.ts'
import { useModal } from '../../ui/use-modal.ts'

interface UnfoldedProps {
  label: string
  onClose(): void
  children: ComponentChildren
}

/** A folded part of the table, in full, on a sheet over the rest. A choice made on it closes it. */
export function Unfolded({ label, onClose, children }: UnfoldedProps): VNode {
  const { dialog, close } = useModal()
  const closes = (target: EventTarget | null) =>
    target === dialog.current || (target instanceof Element && target.closest('[data-target]'))
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes a dialog
    <dialog
      class="unfolded"
      ref={dialog}
      aria-label={label}
      onClose={onClose}
      onClick={({ target }) => closes(target) && close()}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: keys must be able to scroll it */}
      <div tabIndex={0}>{children}</div>
      <button type="button" autofocus onClick={close}>
        {t('Close')}
      </button>
    </dialog>
  )
}
