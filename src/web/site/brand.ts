// What the site calls itself. It is set once, before anything is drawn.
import { useEffect } from 'preact/hooks'

type TitleParts = readonly (string | false | null | undefined)[]

let title = 'Decklet'
let logo = '/icon.svg'

/** The site's name, as plain text. */
export function siteTitle(): string {
  return title
}

/** The address of the site's logo. */
export function siteLogo(): string {
  return logo
}

/** A tab's title: these parts, and then the site's name. A part that is empty or repeated is left out. */
export function pageTitle(...parts: TitleParts): string {
  return [...new Set([...parts, title])].filter(Boolean).join(' · ')
}

/** Puts these parts on the tab, for as long as a screen is shown. */
export function useTitle(...parts: TitleParts): void {
  const text = pageTitle(...parts)
  useEffect(() => {
    document.title = text
    return () => {
      document.title = pageTitle()
    }
  }, [text])
}

/** Lets a browser install the site under its name and logo. A page's own manifest stays. */
export function linkManifest(): void {
  if (document.querySelector('link[rel="manifest"]')) return
  const query = new URLSearchParams({ name: title, icon: new URL(logo, location.href).pathname })
  const link = { rel: 'manifest', href: `/api/manifest?${query}` }
  document.head.append(Object.assign(document.createElement('link'), link))
}

/** Names the site, and puts its name and logo on the tab. It throws if either is not text. */
export function setBrand(given: { title?: string | undefined; logo?: string | undefined }): void {
  for (const name of ['title', 'logo'] as const) {
    const value = given[name]
    if (value === undefined || (typeof value === 'string' && value.trim())) continue
    throw new TypeError(`mountSite: ${name} must be some text, not ${JSON.stringify(value)}`)
  }
  // The page's policy would refuse to load it, and say so only in the console.
  if (given.logo && new URL(given.logo, location.href).origin !== location.origin) {
    throw new TypeError("mountSite: logo must be an address on this site, such as '/logo.svg'")
  }
  title = given.title ?? title
  logo = given.logo ?? logo
  document.title = title
  if (given.logo) document.querySelector('link[rel="icon"]')?.setAttribute('href', logo)
}
