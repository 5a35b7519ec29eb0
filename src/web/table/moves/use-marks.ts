import { useLayoutEffect } from 'preact/hooks'
import type { Target } from '../scene.ts'

/** Gives an attribute to whatever stands for these targets, whichever part of the table drew it. */
export function useMarks(attribute: `data-${string}`, targets: readonly Target[]): void {
  useLayoutEffect(() => {
    const marked = targets.flatMap((target) => [
      ...document.querySelectorAll(`.stage [data-target="${CSS.escape(target)}"]`),
    ])
    for (const element of marked) element.setAttribute(attribute, '')
    return () => {
      for (const element of marked) element.removeAttribute(attribute)
    }
  })
}
