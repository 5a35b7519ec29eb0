// The links and pages that a site adds. They are set once, before anything is drawn.
import type { ComponentType } from 'preact'

/** A link in the footer of the home page. */
export interface SiteLink {
  /** Plain text. A function is called as the page is drawn, so it may use `t`. */
  readonly label: string | (() => string)
  readonly href: string
}

/** What a site adds. */
export interface OwnPages {
  /** Links for the footer, such as to a privacy policy. */
  readonly links?: readonly SiteLink[]
  /** Components by path, such as `/about`. Each is drawn under the site's header. */
  readonly pages?: Readonly<Record<string, ComponentType>>
}

let own: OwnPages = {}

/** The site's own links. */
export function ownLinks(): readonly SiteLink[] {
  return own.links ?? []
}

/** The site's own page at a path, if it has one. */
export function ownPageAt(path: string): ComponentType | undefined {
  return own.pages?.[path.replace(/\/$/, '')]
}

/** Keeps them. It throws for a page that no address would reach. */
export function setOwnPages(given: OwnPages, isTaken: (path: string) => boolean): void {
  for (const path of Object.keys(given.pages ?? {})) {
    if (!/^(\/[\w.~-]+)+$/.test(path))
      throw new TypeError(`mountSite: a page needs a path like '/about', not '${path}'`)
    if (isTaken(path) || /^\/(api|assets)(\/|$)/.test(path))
      throw new TypeError(`mountSite: the path '${path}' is the site's already`)
  }
  own = given
}
