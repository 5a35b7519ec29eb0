import { language } from '../text/language.ts'

/** A span of time in its two largest units: "0:09", "12:30", "3h 5m", "2d 4h". */
export function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.ceil(ms / 1000))
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (hours >= 24) return `${inUnit(Math.floor(hours / 24), 'day')} ${inUnit(hours % 24, 'hour')}`
  if (hours >= 1) return `${inUnit(hours, 'hour')} ${inUnit(minutes % 60, 'minute')}`
  return `${minutes}:${String(seconds % 60).padStart(2, '0')}`
}

function inUnit(count: number, unit: string): string {
  return count.toLocaleString(language(), { style: 'unit', unit, unitDisplay: 'narrow' })
}
