import type { RoomEvent } from '../../client/index.ts'
import { openEvents, openView, viewOf } from '../../engine/knowledge/view.ts'
import type { Replay } from '../../engine/replay/replay.ts'
import { moveOfReplay, playRecorded } from '../../engine/replay/replay-engine.ts'
import {
  engineForReplay,
  type Verification,
  verifyReplay,
} from '../../engine/replay/verify-replay.ts'
import type { GameDefinition } from '../../engine/rules/game-definition.ts'
import { eventsFor, type GameEvent } from '../../engine/state/event.ts'
import type { GameState } from '../../engine/state/game-state.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { t } from '../text/language.ts'
import { type Frame, type Recording, roomInPage } from './recording.ts'

interface Step {
  readonly state: GameState
  readonly events: readonly GameEvent[]
}

/** A replay file, played through the rules for as long as they allow. */
export function fileRecording(game: GameDefinition, replay: Replay): Recording {
  const steps = replay.fairness.secret === undefined ? [] : play(game, replay)
  const playerIds = [...replay.players, ...(steps.at(-1)?.state.joinedLate ?? [])]
  const players = playerIds.map((playerId) => {
    const name = replay.names?.[playerId]
    return { playerId, name: typeof name === 'string' ? name : playerId }
  })
  if (replay.fairness.secret === undefined) {
    return {
      room: { ...roomInPage(game.id, replay.options, players), ...endOf(replay) },
      replay,
      viewpoints: ['spectator'],
      note: t(
        'This file comes from a room that had not revealed its cards. It holds no deal and no moves, so only its log can be shown.',
      ),
      frames: async () => [{ view: null, events: savedEvents(replay) }],
    }
  }
  const verdict = verifyReplay(game, replay)
  return {
    room: {
      ...roomInPage(game.id, steps[0]?.state.options ?? {}, players),
      ...endOf(verdict.ok ? verdict : replay),
    },
    replay,
    viewpoints: ['all', ...playerIds, 'spectator'],
    ...caveatOf(verdict, steps),
    frames: async (viewpoint) => steps.map((step, seq) => frameOf(step, seq, viewpoint)),
  }
}

function caveatOf(
  verdict: Verification,
  steps: readonly Step[],
): Pick<Recording, 'note' | 'problem' | 'hasOtherRules'> {
  if (verdict.ok) return {}
  if (!verdict.hasOtherRules) return { problem: describeFault(verdict.reason, steps) }
  const note = t(
    'This game was played under rules that have since changed. It is shown by today’s rules, as far as they allow.',
  )
  return { note, hasOtherRules: true }
}

function describeFault(reason: string, steps: readonly Step[]): string {
  return steps.length === 0
    ? t('This file cannot be trusted: {reason}. None of it could be played by the rules.', {
        reason,
      })
    : t(
        'This file cannot be trusted: {reason}. The deal and {count, plural, one {# move} other {# moves}} could be played by the rules.',
        { reason, count: steps.length - 1 },
      )
}

function endOf({ endReason }: { readonly endReason?: unknown }): { endReason?: string } {
  return typeof endReason === 'string' ? { endReason } : {}
}

function play(game: GameDefinition, replay: Replay): Step[] {
  const steps: Step[] = []
  try {
    const engine = engineForReplay(game, replay)
    const deal = [...engine.createGame(), ...engine.start()]
    steps.push({ state: engine.getState() as GameState, events: deal })
    for (const action of replay.actions) {
      const played = playRecorded(engine, moveOfReplay(action))
      if (!played.allowed) break
      steps.push({ state: engine.getState() as GameState, events: played.events })
    }
  } catch {
    // The steps so far can still be watched, and verifyReplay names the cause.
  }
  return steps
}

function frameOf({ state, events }: Step, seq: number, viewpoint: string): Frame {
  const playerId = viewpoint === 'spectator' ? null : viewpoint
  const isOpen = viewpoint === 'all'
  const told = isOpen ? openEvents(events) : eventsFor(events, playerId)
  return {
    view: isOpen ? openView(state) : viewOf(state, playerId),
    events: told.map((event) => ({ seq, ...event })),
  }
}

function savedEvents(replay: Replay): RoomEvent[] {
  const events: unknown[] = 'events' in replay && Array.isArray(replay.events) ? replay.events : []
  return events.filter(
    (event): event is RoomEvent =>
      isRecord(event) && typeof event.type === 'string' && isRecord(event.payload),
  )
}
