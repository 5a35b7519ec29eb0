import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useState } from 'preact/hooks'
import { language, t } from '../text/language.ts'
import './playback-controls.css'

const MOVE_MS = 1000
const PHASE_MS = 2500
const SPEEDS = [0.5, 1, 2, 4, 8]
/** The elements that handle keys themselves, in which the playback shortcuts are off. */
const OWN_KEYS = 'input:not([type="range"]), select, textarea, [role="log"], .stage, dialog'

interface PlaybackControlsProps {
  at: number
  last: number
  /** The moves to stop at when stepping by phase, from 0 to `last`. */
  phases?: readonly number[] | undefined
  onSeek(at: number): void
}

/** Steps, scrubs and plays through moves or phases. The arrows, Home, End and Space do the same. */
export function PlaybackControls({ at, last, phases, onSeek }: PlaybackControlsProps): VNode {
  const [isPlaying, setPlaying] = useState(false)
  const [speed, setSpeed] = useState(1)
  const [isByMove, setByMove] = useState(false)
  const stops = isByMove ? undefined : phases
  const unit = stops ? 'phase' : 'move'
  const previous = stops?.filter((stop) => stop < at).at(-1) ?? at - 1
  const next = stops?.find((stop) => stop > at) ?? at + 1
  const seek = (to: number) => {
    setPlaying(false)
    onSeek(Math.max(0, Math.min(to, last)))
  }
  const toggle = () => {
    if (!isPlaying && at === last) onSeek(0)
    setPlaying(!isPlaying)
  }
  const step = (label: string, key: string, to: number, path: string) => (
    <button
      type="button"
      aria-label={label}
      aria-keyshortcuts={key}
      aria-disabled={to === at || to < 0 || to > last}
      title={`${label} (${key})`}
      onClick={() => seek(to)}
    >
      <Icon path={path} />
    </button>
  )

  useEffect(() => {
    if (!isPlaying) return
    if (at >= last) return setPlaying(false)
    const timer = setTimeout(() => onSeek(next), (stops ? PHASE_MS : MOVE_MS) / speed)
    return () => clearTimeout(timer)
  }, [isPlaying, at, next, last, speed])
  useLayoutEffect(() => {
    const targets: Record<string, number> = {
      ArrowLeft: previous,
      ArrowRight: next,
      Home: 0,
      End: last,
    }
    function onKey(event: KeyboardEvent): void {
      const { key, target, altKey, ctrlKey, metaKey } = event
      if (altKey || ctrlKey || metaKey || !(target instanceof Element)) return
      if (target.closest(OWN_KEYS)) return
      const to = targets[key]
      if (to !== undefined) seek(to)
      else if (key === ' ' && !target.closest('button, summary')) toggle()
      else return
      event.preventDefault()
    }
    addEventListener('keydown', onKey)
    return () => removeEventListener('keydown', onKey)
  })

  return (
    <section class="transport" aria-label={t('Playback')}>
      <div class="transport-steps">
        {step(t('Go to the deal'), 'Home', 0, 'M5 5h2v14H5zM19 5v14L8 12z')}
        {step(
          stops ? t('Previous phase') : t('Previous move'),
          'ArrowLeft',
          previous,
          'm15 5 2 2-5 5 5 5-2 2-7-7z',
        )}
        <button
          type="button"
          class="primary"
          aria-label={t('{isPlaying, select, true {Pause} other {Play}}', {
            isPlaying: String(isPlaying),
          })}
          onClick={toggle}
        >
          <Icon path={isPlaying ? 'M6 5h4v14H6zM14 5h4v14h-4z' : 'M8 5v14l11-7z'} />
        </button>
        {step(
          stops ? t('Next phase') : t('Next move'),
          'ArrowRight',
          next,
          'M9 5 7 7l5 5-5 5 2 2 7-7z',
        )}
        {step(t('Go to the end'), 'End', last, 'M17 5h2v14h-2zM5 5v14l11-7z')}
      </div>
      <select
        aria-label={t('Speed')}
        value={speed}
        onChange={(event) => setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value.toLocaleString(language())}×
          </option>
        ))}
      </select>
      {phases && (
        <select
          aria-label={t('Step by')}
          value={unit}
          onChange={(event) => setByMove(event.currentTarget.value === 'move')}
        >
          <option value="phase">{t('By phase')}</option>
          <option value="move">{t('By move')}</option>
        </select>
      )}
      <input
        type="range"
        aria-label={t('Move')}
        max={last}
        value={at}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <output aria-live={isPlaying ? 'off' : 'polite'}>
        {t('Move {at} of {last}', { at, last })}
      </output>
    </section>
  )
}

function Icon({ path }: { path: string }): VNode {
  return (
    <svg viewBox="0 0 24 24" width="22" height="22" aria-hidden="true">
      <path d={path} fill="currentColor" />
    </svg>
  )
}
