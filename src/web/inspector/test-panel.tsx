import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { GameDefinition } from '../../engine/index.ts'
import { t } from '../text/language.ts'
import type { Course, Step } from './course.ts'
import type { HistoryEntry } from './session.ts'
import { testCode } from './test-code.ts'

interface TestPanelProps {
  game: GameDefinition
  start: Course['start']
  past: readonly HistoryEntry[]
  next: Step | undefined
}

/** Copies the position that is shown as a test, and shows that too. */
export function TestPanel({ game, start, past, next }: TestPanelProps): VNode {
  const [code, setCode] = useState<string>()
  const [isCopied, setCopied] = useState(false)
  function copy(): void {
    const text = testCode(game, start, past, next)
    setCode(text)
    // Without a clipboard, it can be selected in the box.
    navigator.clipboard?.writeText(text).then(
      () => setCopied(true),
      () => {},
    )
  }
  return (
    <section class="panel" aria-label={t('Test')}>
      <button type="button" onClick={copy}>
        {t('Copy as a test')}
      </button>
      <b role="status">{isCopied && t('Copied.')}</b>
      {code && (
        <textarea
          class="inspector-test"
          aria-label={t('Test')}
          readOnly
          rows={14}
          wrap="off"
          value={code}
        />
      )}
    </section>
  )
}
