import type { ComponentType } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { useOutsideValue } from '../ui/use-outside-value.ts'
import { ownPageAt } from './own-pages.ts'

/** The screen that an address names. */
type Route =
  | { readonly screen: 'home' | 'account' }
  | { readonly screen: 'own'; readonly Page: ComponentType }
  | { readonly screen: 'room'; readonly roomId: string }
  | { readonly screen: 'shared'; readonly roomId: string }
  | { readonly screen: 'leaderboard'; readonly gameId?: string }
  | { readonly screen: 'profile'; readonly handle: string }
  | { readonly screen: 'replay'; readonly roomId?: string }
  | { readonly screen: 'inspector'; readonly gameId?: string }
  | {
      readonly screen: 'admin'
      readonly part: 'rooms' | 'reports' | 'tools'
      readonly roomId?: string
    }

/** Goes to another screen without loading the page again. */
export function navigate(path: string): void {
  history.pushState(null, '', path)
  dispatchEvent(new PopStateEvent('popstate'))
  scrollTo(0, 0)
}

/** Like `navigate`, but replaces the current entry of the browser's history, and does not scroll. */
export function redirect(path: string): void {
  history.replaceState(null, '', path)
  dispatchEvent(new PopStateEvent('popstate'))
}

/** The address of a room's screen. */
export function roomLink(roomId: string): string {
  return `/r/${encodeURIComponent(roomId)}`
}

/** The screen at a path, or `undefined` if there is none. */
export function routeOf(path: string): Route | undefined {
  const Page = ownPageAt(path)
  if (Page) return { screen: 'own', Page }
  const [first, id, last, ...rest] = path.split('/').filter(Boolean)
  if (rest.length > 0) return undefined
  if (first === undefined) return { screen: 'home' }
  if (first === 'replay' && !id) return { screen: 'replay' }
  if (first === 'inspect' && !last) return { screen: 'inspector', ...(id && { gameId: id }) }
  if (first === 'account' && !id) return { screen: 'account' }
  if (first === 'ratings' && !last) return { screen: 'leaderboard', ...(id && { gameId: id }) }
  if (first === 'players' && id && !last) return { screen: 'profile', handle: id }
  if (first === 'admin') return adminRoute(id, last)
  if (first !== 'r' || !id) return undefined
  if (!last) return { screen: 'room', roomId: id }
  if (last === 'screen') return { screen: 'shared', roomId: id }
  return last === 'replay' ? { screen: 'replay', roomId: id } : undefined
}

function adminRoute(part = 'rooms', roomId?: string): Route | undefined {
  if (part === 'rooms') return { screen: 'admin', part, ...(roomId && { roomId }) }
  return (part === 'tools' || part === 'reports') && !roomId ? { screen: 'admin', part } : undefined
}

/** The current path. While it is in use, links between screens do not load the page again. */
export function usePath(): string {
  const [path] = useOutsideValue(() => location.pathname, onAddressChanged)
  useLayoutEffect(() => {
    addEventListener('click', followLink)
    return () => removeEventListener('click', followLink)
  }, [])
  return path
}

/** Calls back when the address changes. It returns the function that stops that. */
export function onAddressChanged(listener: () => void): () => void {
  addEventListener('popstate', listener)
  return () => removeEventListener('popstate', listener)
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest('a') : null
  if (!(link instanceof HTMLAnchorElement) || event.defaultPrevented) return
  const wantsElsewhere = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey
  if (wantsElsewhere || link.target || link.hasAttribute('download')) return
  const isScreen = link.href.startsWith(`${location.origin}/`) && routeOf(link.pathname)
  // A link to this same screen changes only its query or fragment, which is the browser's job.
  if (!isScreen || link.pathname === location.pathname) return
  event.preventDefault()
  navigate(link.href)
}
