import type { VNode } from 'preact'
import { messageOf } from '../text/failures.ts'
import { useLoaded } from '../ui/use-loaded.ts'
import { DeniedError } from './session.ts'
import './fault.css'

/** A denial, or what was thrown, with the error's class and, under `npm start`, its file and line. */
export function Fault({
  error,
  lead,
}: {
  error: unknown
  lead?: string | undefined
}): VNode | null {
  const { value: place } = useLoaded(async () => {
    const hasSourceMaps = document.querySelector('script[src="/reloader.js"]')
    if (!hasSourceMaps || !(error instanceof Error) || error instanceof DeniedError)
      return undefined
    return (await import('./source-place.ts')).placeOf(error)
  }, [error])
  if (error === undefined) return null
  const name = error instanceof Error ? error.name : 'Thrown'
  return (
    <div class="problem fault" role="alert">
      {lead && <b>{lead}</b>}
      <span>{`${name}: ${messageOf(error)}`}</span>
      {place && (
        <code>
          <b>{`${place.file}:${place.line}`}</b> {place.text}
        </code>
      )}
    </div>
  )
}
