import type { RefObject } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useBackCloses } from './use-back-closes.ts'

/** Opens the `dialog` that is given the ref over the page. Back closes it, as Escape does. */
export function useModal(): { dialog: RefObject<HTMLDialogElement | null>; close(): void } {
  const dialog = useRef<HTMLDialogElement>(null)
  const close = () => dialog.current?.close()
  useLayoutEffect(() => dialog.current?.showModal(), [])
  useBackCloses(close)
  return { dialog, close }
}
