import { SeededRandomProvider } from 'decklet'
import { figure, percentile } from '../report.ts'

/** One turn of a bot's: what was measured, and the secret that it might give away. */
export interface Turn {
  readonly ms: number
  readonly secret: boolean
  /** A turn is compared only with those of its group. */
  readonly group?: number
}

const RESAMPLES = 400

/** The headings of `aucCells`. */
export const AUC_HEADINGS = ['yes', 'no', 'ms if yes', 'ms if no', 'AUC', '95% interval']

/** How well the times tell the secret, with a bootstrap interval. An AUC of 0.5 is a guess. */
export function aucCells(turns: readonly Turn[]): (string | number)[] {
  const [yes, no] = [turns.filter(({ secret }) => secret), turns.filter(({ secret }) => !secret)]
  const random = new SeededRandomProvider(1)
  const resample = (some: Turn[]) => some.map(() => random.pick(some))
  const areas = Array.from({ length: RESAMPLES }, () => auc(resample(yes), resample(no)))
  const interval = [0.025, 0.975].map((share) => percentile(areas, share).toFixed(2)).join(' to ')
  const medians = [yes, no].map((some) =>
    figure(
      percentile(
        some.map(({ ms }) => ms),
        0.5,
      ),
    ),
  )
  return [yes.length, no.length, ...medians, auc(yes, no).toFixed(2), interval]
}

/** The chance that a turn from the first list took longer than one of its group from the second. */
function auc(yes: readonly Turn[], no: readonly Turn[]): number {
  let [longer, pairs] = [0, 0]
  for (const a of yes) {
    for (const b of no.filter(({ group }) => group === a.group)) {
      longer += (1 + Math.sign(a.ms - b.ms)) / 2
      pairs++
    }
  }
  return longer / pairs
}
