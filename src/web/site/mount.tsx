import { render } from 'preact'
import { claimSeats } from '../session/claim-seats.ts'
import { followOtherTabs } from '../session/me.ts'
import { type Language, startLanguage } from '../text/language.ts'
import { startAudioOnTaps } from '../ui/audio.ts'
import { ignoreComposingEnter } from '../ui/composing-enter.ts'
import { Problem } from '../ui/fields.tsx'
import { App } from './app.tsx'
import { linkManifest, setBrand } from './brand.ts'
import { type SiteColors, setColors } from './colors.ts'
import type { GamePage } from './game-page.ts'
import { type OwnPages, setOwnPages } from './own-pages.ts'
import { GamePages } from './page-context.ts'
import { reloadWhenCodeIsMissing } from './reload.ts'
import { routeOf } from './router.ts'
import '../styles/base.css'
import '../styles/pages.css'
import '../styles/table.css'
import '../styles/cards.css'
import '../styles/zones.css'
import '../styles/reader.css'
import '../styles/layout.css'
import '../styles/values.css'
import '../styles/stage-sizes.css'
import '../styles/folds.css'

// Zod tries `new Function` as it builds a game's schemas, which the page's policy would report as
// an error. It reads this setting from the global, so the home page need not load it to say so.
Object.assign(globalThis, {
  __zod_globalConfig: Object.assign(Reflect.get(globalThis, '__zod_globalConfig') ?? {}, {
    jitless: true,
  }),
})

/** The settings of `mountSite`. All are optional. */
export interface SiteSettings extends OwnPages {
  /** The site's name, as plain text. */
  readonly title?: string
  /** The address of a square picture on this site, shown in the header and on the browser's tab. */
  readonly logo?: string
  /** The colours of the buttons, the table and the background. */
  readonly colors?: SiteColors
  /**
   * The rules, table and picture of each game, by its id. The entry `*` applies to every game that
   * has none.
   */
  readonly games?: Readonly<Record<string, GamePage>>
  /** Languages to add, or messages to replace in a built-in language, by tag such as `fr`. */
  readonly languages?: Readonly<Record<string, Language>>
}

/**
 * Renders the whole site into the element `#app`, or else the body: the home screen, rooms,
 * replays, accounts, ratings, the inspector and the operator's console, for the games that the server
 * hosts. A bad title, logo, colour or path throws, and is also shown on the page.
 */
export function mountSite(settings: SiteSettings = {}): void {
  const { games = {}, languages, colors } = settings
  const root = document.getElementById('app') ?? document.body
  try {
    setBrand(settings)
    if (colors) setColors(colors)
    setOwnPages(settings, (path) => routeOf(path) !== undefined)
  } catch (error) {
    render(
      <main class="dead-end">
        <Problem text={error instanceof Error ? error.message : String(error)} />
      </main>,
      root,
    )
    throw error
  }
  linkManifest()
  followOtherTabs()
  void claimSeats()
  reloadWhenCodeIsMissing()
  ignoreComposingEnter()
  startAudioOnTaps()
  void startLanguage(languages).then(() =>
    render(
      <GamePages.Provider value={games}>
        <App />
      </GamePages.Provider>,
      root,
    ),
  )
}
