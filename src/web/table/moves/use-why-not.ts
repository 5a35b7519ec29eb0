import { useEffect, useState } from 'preact/hooks'
import type { Move } from '../../../engine/state/action.ts'
import type { TableProps } from '../../site/game-page.ts'
import { t } from '../../text/language.ts'
import { capitalize } from '../../text/phrases.ts'
import type { Target } from '../scene.ts'
import type { Narrowed } from './narrow.ts'
import { declaredPatterns, type Pattern, patternsOf, probeOf } from './probes.ts'
import type { TableDetails } from './targets.ts'

const SHOWN_MS = 5000
/** Each counts against the seat's rate limit. */
const MAX_PROBES = 2

/** Why the last tap was no move, and the functions that find that out. */
interface WhyNot {
  readonly reason: string | undefined
  explain(targets: readonly Target[], isSpace?: boolean): boolean
  explainMove(move: Move): void
}

/** Says for a few seconds why something cannot be played, in the rules' words if they have any. */
export function useWhyNot(
  { doc, whyNot }: TableProps,
  layout: TableDetails | undefined,
  now: Narrowed,
  sentCount: number,
): WhyNot {
  const at = now.draft.taken.length
  const isAwaited = doc.legal.some(({ optional }) => !optional)
  // Where all play at once, others' moves come while the reason is being read.
  const { phase, question } = doc.view
  const moment = JSON.stringify([sentCount, isAwaited, phase, question?.name, now.draft])
  const [said, setSaid] = useState<{ moment: string; reason: string }>()
  // When no card can be played, only an earlier turn shows what playing one looks like.
  const [earlier] = useState(() => new Map<string, Pattern>())
  const current = patternsOf(now.routes, at)
  if (at === 0) for (const [key, pattern] of current) earlier.set(key, pattern)
  useEffect(() => {
    const timer = said && setTimeout(() => setSaid(undefined), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [said])

  async function ask(moves: readonly Move[]): Promise<void> {
    let reason: string | undefined
    for (const move of moves.slice(0, MAX_PROBES)) reason ??= await whyNot?.(move)
    setSaid({ moment, reason: capitalize(reason ?? t('That cannot be chosen now')) })
  }

  function explain(targets: readonly Target[], isSpace = false): boolean {
    if (!isAwaited) return false
    const probesOf = (patterns: Map<string, Pattern>) =>
      [...patterns.values()]
        .filter(({ choice }) => (choice.spot?.kind === 'space') === isSpace)
        .flatMap((pattern) =>
          targets
            .flatMap((target) => probeOf(doc, pattern, target) ?? [])
            .map((move) => ({ move, isLast: pattern.isLast })),
        )
    const open = probesOf(current)
    const known = new Map([...declaredPatterns(doc, layout?.table?.moves), ...earlier])
    const closed = open.length === 0 && at === 0 ? probesOf(known) : []
    const asked = [...open, ...closed].filter(({ isLast }) => isLast || (!open[0] && !isSpace))
    if (open.length + closed.length === 0) return false
    void ask(asked.map(({ move }) => move))
    return true
  }
  return {
    reason: said?.moment === moment ? said.reason : undefined,
    explain,
    explainMove(move) {
      if (isAwaited) void ask([move])
    },
  }
}
