import { counted } from '../../text/phrases.ts'
import type { DiplomacyEvent } from './game.ts'
import type { Doc } from './props.ts'
import { hasFailed, phaseName } from './words.ts'

const RESIGNATIONS = new Map<string, string>([
  ['absent', 'forfeits by absence'],
  ['time', 'runs out of time'],
  ['removed', 'is removed by the site'],
])

/** An event as a line of the log. */
export function describeEvent(doc: Doc, event: DiplomacyEvent): string | null | undefined {
  if (event.type === 'PHASE_RESOLVED') {
    const { position, results } = event.payload
    const given = results.filter(({ implied }) => !implied)
    const failed = given.filter(({ status }) => hasFailed(status)).length
    const dislodged = results.filter(({ status }) => status === 'DISLODGED').length
    const parts = [
      counted(given.length, 'order'),
      failed > 0 && `${failed} failed`,
      dislodged > 0 && `${counted(dislodged, 'unit')} dislodged`,
    ]
    return `${phaseName(position)}: ${parts.filter(Boolean).join(', ')}.`
  }
  if (!('playerId' in event.payload)) return undefined
  const { playerId } = event.payload
  const power = doc.view.players.find(({ id }) => id === playerId)?.data.power
  if (event.type === 'DRAW_OFFERED') return `${power} votes for a draw.`
  if (event.type === 'DRAW_WITHDRAWN') return `${power} no longer votes for a draw.`
  if (event.type === 'PLAYER_RESIGNED') {
    const how = RESIGNATIONS.get(event.payload.reason) ?? 'resigns'
    return `${power} ${how}, and falls into civil disorder.`
  }
  return undefined
}
