import type { VNode } from 'preact'
import { language, languages, switchLanguage, t } from '../text/language.ts'
import './language-switch.css'

/** Chooses the site's language. Each is listed under its own name, so that its readers can find it. */
export function LanguageSwitch(): VNode {
  return (
    <label class="language-switch">
      <svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true">
        <path d="M12 3a9 9 0 0 0 0 18 9 9 0 0 0 0-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18" />
      </svg>
      <select
        aria-label={t('Language')}
        value={language()}
        onChange={(event) => switchLanguage(event.currentTarget.value)}
      >
        {Object.entries(languages()).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  )
}
