import { render } from 'preact'
import { type Language, startLanguage } from '../text/language.ts'
import { App } from './app.tsx'
import type { GamePage } from './game-page.ts'
import { GamePages } from './game-pages.ts'
import '../styles/base.css'
import '../styles/pages.css'
import '../styles/table.css'
import '../styles/cards.css'

// Zod tries `new Function` as it builds a game's schemas, which the page's policy would report as
// an error. It reads this setting from the global, so the home page need not load it to say so.
Object.assign(globalThis, {
  __zod_globalConfig: Object.assign(Reflect.get(globalThis, '__zod_globalConfig') ?? {}, {
    jitless: true,
  }),
})

/** What `mountSite` takes. */
export interface SiteSettings {
  /** Adds to what the server says of its games, by id. */
  readonly games?: Readonly<Record<string, GamePage>>
  /** By tag, such as `fr`: more languages, or other texts for those that the site has. */
  readonly languages?: Readonly<Record<string, Language>>
}

/** Draws the whole site, for whatever games the server hosts. */
export function mountSite({ games = {}, languages }: SiteSettings = {}): void {
  void startLanguage(languages).then(() =>
    render(
      <GamePages.Provider value={games}>
        <App />
      </GamePages.Provider>,
      document.getElementById('app') ?? document.body,
    ),
  )
}
