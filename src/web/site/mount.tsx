import { render } from 'preact'
import { type Language, startLanguage } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { App } from './app.tsx'
import { setBrand } from './brand.ts'
import { type SiteColors, setColors } from './colors.ts'
import type { GamePage } from './game-page.ts'
import { GamePages } from './page-context.ts'
import '../styles/base.css'
import '../styles/pages.css'
import '../styles/table.css'
import '../styles/cards.css'
import '../styles/layout.css'

// Zod tries `new Function` as it builds a game's schemas, which the page's policy would report as
// an error. It reads this setting from the global, so the home page need not load it to say so.
Object.assign(globalThis, {
  __zod_globalConfig: Object.assign(Reflect.get(globalThis, '__zod_globalConfig') ?? {}, {
    jitless: true,
  }),
})

/** What `mountSite` takes. */
export interface SiteSettings {
  /** The site's name, as plain text. */
  readonly title?: string
  /** The address of a square picture on this site, for the header and the tab. */
  readonly logo?: string
  readonly colors?: SiteColors
  /** Adds to what the server says of its games, by id. `*` stands for every game that is not named. */
  readonly games?: Readonly<Record<string, GamePage>>
  /** By tag, such as `fr`: more languages, or other texts for those that the site has. */
  readonly languages?: Readonly<Record<string, Language>>
}

/** Draws the whole site, for whatever games the server hosts. A bad setting is thrown, and shown on the page. */
export function mountSite(settings: SiteSettings = {}): void {
  const { games = {}, languages, colors } = settings
  const root = document.getElementById('app') ?? document.body
  try {
    setBrand(settings)
    if (colors) setColors(colors)
  } catch (error) {
    render(
      <main class="dead-end">
        <Problem text={error instanceof Error ? error.message : String(error)} />
      </main>,
      root,
    )
    throw error
  }
  void startLanguage(languages).then(() =>
    render(
      <GamePages.Provider value={games}>
        <App />
      </GamePages.Provider>,
      root,
    ),
  )
}
