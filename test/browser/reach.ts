/** Runs in the page. Names whatever a turn needs that a finger cannot reach without scrolling. */
export function findUnreachable() {
  const stage = document.querySelector('.stage')
  const faults = []
  for (const box of [document.documentElement, stage]) {
    const over = Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth)
    if (over > 1) faults.push(`${box === stage ? 'the stage' : 'the page'} scrolls by ${over}px`)
  }
  const controls = ':is(button, input, select, textarea, a[href]):not([aria-disabled="true"])'
  const cards = ':is(.part-hand > *, .near .card, .ring .card, [data-own-card])'
  const needed = [...stage.querySelectorAll(`${controls}:not(:disabled), ${cards}`)].filter(
    // Spreading a pile out is no part of a turn. What lies under a sheet is checked once that is closed.
    (element) =>
      element.checkVisibility({ visibilityProperty: true }) &&
      !element.closest('.zone-count, [inert]'),
  )
  if (needed.length === 0) faults.push('there is nothing to press')
  const nameOf = (each) =>
    (each?.ariaLabel || each?.textContent || `${each?.className}`).slice(0, 40)
  const frame = stage.getBoundingClientRect()
  // A list of any length has to scroll. It says so, and then the list itself must be in view.
  const lists = needed.map((element) => element.closest('.scrolling, [data-scrolls]') ?? element)
  for (const shown of new Set(lists)) {
    const name = nameOf(shown)
    const { left, top, right, bottom, width, height } = shown.getBoundingClientRect()
    const outside = Math.max(
      frame.left - left,
      frame.top - top,
      right - frame.right,
      bottom - frame.bottom,
    )
    const shares = [0.1, 0.3, 0.5, 0.7, 0.9]
    const hits = shares
      .flatMap((x) => shares.map((y) => [left + x * width, top + y * height]))
      // A point is tested as the pixel that starts at it, so in a tiny space it must stay clear of the next.
      .map(([x, y]) =>
        document.elementFromPoint(Math.min(x, right - 1.5), Math.min(y, bottom - 1.5)),
      )
    // A tap on the cards of a player who can be chosen is a tap on that player.
    const player = shown.closest('.place')?.querySelector('.place-target')
    const isOwn = (hit) =>
      shown.contains(hit) || hit?.closest('label')?.control === shown || (hit && hit === player)
    // In a fan, only a card's neighbours may lie on it.
    const fan = shown.closest('.part-hand, .cards') ?? shown.closest(cards)?.parentElement
    const covered = hits.filter((hit) => !isOwn(hit) && !fan?.contains(hit))
    if (outside > 1) faults.push(`"${name}" is ${Math.round(outside)}px out of view`)
    // Four of the points may miss a round corner.
    else if (covered.length > 4 || !hits.some(isOwn))
      faults.push(`"${name}" is covered or cut off by ${[...new Set(covered.map(nameOf))]}`)
  }
  return [...new Set(faults)]
}

/** Waits until the table has been fitted to its screen, and a board to the table. */
export const settle = (page) =>
  page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  )
