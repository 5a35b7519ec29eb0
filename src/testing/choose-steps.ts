import type { Step, Trial } from './trial.ts'

/** The deal and some moves, in order. Each kind of move gets a place before any gets a second. */
export function chooseSteps({ steps, random }: Trial, count: number): Step[] {
  const met = new Map<string, number>()
  const ranked = random.shuffle(steps.slice(1)).map((step) => {
    const kind = kindOf(step)
    const rank = met.get(kind) ?? 0
    met.set(kind, rank + 1)
    return { step, kind, rank }
  })
  const frequency = (kind: string) => met.get(kind) ?? 0
  const chosen = ranked
    .sort((a, b) => a.rank - b.rank || frequency(a.kind) - frequency(b.kind))
    .slice(0, count)
    .map(({ step }) => step)
  return [...steps.slice(0, 1), ...chosen.sort((a, b) => a.number - b.number)]
}

/** Moves are of one kind if they seem to take one path through the rules. */
function kindOf({ play, events, after: { state } }: Step): string {
  const changed = Object.keys(state.variables).filter(
    (name) => state.variables[name] !== play?.before.state.variables[name],
  )
  return [
    state.phase,
    state.script?.question?.name,
    state.undo && 'undoable',
    play?.move.type,
    ...new Set(events.map(({ type }) => type)),
    ...changed,
  ].join()
}
