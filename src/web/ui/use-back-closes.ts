// While a sheet is open, the browser's history has a second entry for the same address.
import { useLayoutEffect, useRef } from 'preact/hooks'

/** The ways to close the open sheets, the topmost last. */
const closers: (() => void)[] = []
let wasOver = false

/** Lets the browser's Back close something that lies over the screen, while `isOn`. */
export function useBackCloses(close: () => void, isOn = true): void {
  const latest = useRef(close)
  latest.current = close
  useLayoutEffect(() => {
    wasOver = history.state?.sheet === 'over'
    addEventListener('popstate', onEntryChanged)
    if (!isOn) return undefined
    const closer = () => latest.current()
    closers.push(closer)
    addEntry()
    return () => void closers.splice(closers.indexOf(closer), 1)
  }, [isOn])
}

function addEntry(): void {
  if (wasOver) return
  history.replaceState({ sheet: 'under' }, '')
  history.pushState({ sheet: 'over' }, '')
  wasOver = true
}

function onEntryChanged(): void {
  const isBack = wasOver && history.state?.sheet === 'under'
  wasOver = history.state?.sheet === 'over'
  if (!isBack) return
  const close = closers.at(-1)
  if (closers.length > 1) addEntry()
  if (close) close()
  // A sheet that is closed by hand leaves its entry, since going back then could cancel a link that is followed.
  else history.back()
}
