// What a game's own `Place` adds to another player's box is given its width, or folded away.
import type { Fold } from '../layout/foldings.ts'

/** In pixels. A strip of faces keeps what is no taller than this, such as a badge. */
const BADGE_HEIGHT = 32
const DEFAULT_PARTS = '.place-plate, .place-zones, .zone'
const IN_PLAY = '[data-lit], [aria-pressed]'

/** Widens the other players' places for what a game adds to them, or hides that, as the folds ask. */
export function fitPlaces(table: HTMLElement, folds: readonly Fold[]): void {
  const places = [...table.querySelectorAll<HTMLElement>('.opponents > .place')]
  for (const place of places) place.style.removeProperty('min-width')
  for (const folded of table.querySelectorAll('[data-folded]'))
    folded.removeAttribute('data-folded')
  // All are measured before any is changed, so that the page is laid out once.
  const measured = places.flatMap((place) =>
    additionsTo(place).map((addition) => ({
      place,
      addition,
      width: widthNeeded(place, addition),
      isTall: addition.getBoundingClientRect().height > BADGE_HEIGHT,
    })),
  )
  for (const { place, addition, width, isTall } of measured) {
    const isInTheWay =
      (width > 0 && folds.includes('places')) || (isTall && folds.includes('strip'))
    if (isInTheWay && canFold(place, addition)) addition.setAttribute('data-folded', '')
    else if (width > 0) place.style.minWidth = `min(100%, ${width}px)`
  }
}

/** The elements that lie beside the default part, however deep that is wrapped. */
function additionsTo(parent: Element): Element[] {
  return [...parent.children].flatMap((child) => {
    if (child.matches(DEFAULT_PARTS)) return []
    return child.querySelector('.place-plate') ? additionsTo(child) : [child]
  })
}

/** The width that a place needs to hold this, or 0 if it does already. */
function widthNeeded(place: HTMLElement, addition: Element): number {
  const width = Math.max(addition.scrollWidth, addition.getBoundingClientRect().width)
  const padding = 2 * Number.parseFloat(getComputedStyle(place).paddingLeft)
  return width > place.clientWidth - padding + 2 ? Math.ceil(width + padding) : 0
}

/** Whatever is lit stays, and so does a part that draws the player's name itself. */
function canFold(place: Element, addition: Element): boolean {
  const isInPlay = addition.matches(IN_PLAY) || addition.querySelector(IN_PLAY) !== null
  return !isInPlay && place.querySelector('.place-plate') !== null
}
