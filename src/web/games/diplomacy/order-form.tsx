import type { JSX } from 'preact'
import { t } from './text.ts'
import type { Sheet } from './use-sheet.ts'
import { phaseName } from './words.ts'

/** Takes typed or pasted orders. Those that are not taken stay in the box, each with its problem. */
export function OrderForm({ sheet }: { readonly sheet: Sheet }): JSX.Element {
  function submit(event: Event): void {
    event.preventDefault()
    void sheet.add()
  }

  return (
    <form class="dip-form" onSubmit={submit}>
      <div class="dip-refusals" role="alert" tabIndex={sheet.rejections.length > 1 ? 0 : undefined}>
        <Refusals sheet={sheet} />
      </div>
      <textarea
        aria-label={t('Type or paste orders')}
        placeholder={t('Type: par - bur')}
        rows={Math.min(4, sheet.text.split('\n').length)}
        spellcheck={false}
        autocapitalize="off"
        readOnly={sheet.isSending}
        value={sheet.text}
        onInput={({ currentTarget }) => sheet.write(currentTarget.value)}
        onKeyDown={(event) =>
          event.key === 'Enter' && !event.shiftKey && !event.isComposing && submit(event)
        }
      />
      <button type="submit">{t('Add')}</button>
    </form>
  )
}

/** Why what is in the box has not been saved. */
export function Refusals({ sheet }: { readonly sheet: Sheet }): JSX.Element {
  if (sheet.isOld)
    return (
      <p>
        {t('The text in the box is from {phase}, and was not saved.', {
          phase: phaseName(sheet.phase),
        })}
      </p>
    )
  return (
    <>
      {sheet.rejections.map(({ text, reason }, at) => (
        <p key={at}>
          <b>
            <bdi>{text}</bdi>
          </b>
          : {reason}
        </p>
      ))}
    </>
  )
}
