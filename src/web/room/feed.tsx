import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

const NEAR_END_PX = 40

/** Lines that keep coming. It follows the newest unless the reader has scrolled back. */
export function Feed({ label, children }: { label: string; children: ComponentChildren }): VNode {
  const box = useRef<HTMLDivElement>(null)
  const isFollowing = useRef(true)
  function follow(): void {
    if (isFollowing.current) box.current?.scrollTo(0, box.current.scrollHeight)
  }
  useLayoutEffect(follow)
  // While its tab is hidden it cannot scroll, so it catches up when it gets a size.
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow)
    if (box.current) observer.observe(box.current)
    return () => observer.disconnect()
  }, [])

  return (
    <div
      ref={box}
      role="log"
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX
      }}
    >
      {children}
    </div>
  )
}
