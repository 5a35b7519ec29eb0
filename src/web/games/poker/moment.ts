import type { Moment } from '../../table/parts/moment.tsx'
import { isolatedName, subjectOf } from '../../text/names.ts'
import { listed } from '../../text/phrases.ts'
import { formatChips } from './chips.tsx'
import { type Doc, potName } from './reading.ts'

/** Who won the hand that has just ended, with what, and how much. */
export function handMoment(doc: Doc): Moment | undefined {
  const { showdown } = doc.view.variables
  const [main, ...sides] = showdown?.pots ?? []
  if (!showdown || !main) return undefined
  const winners = listed(main.winners.map((id) => subjectOf(doc, id)))
  const verb = main.winners.length > 1 ? 'split' : 'won'
  const how = showdown.shown.find(({ playerId }) => main.winners.includes(playerId))?.name
  const sidePots = sides.map(({ amount, winners }, index) => {
    const names = listed(winners.map((id) => (id === doc.you ? 'you' : isolatedName(doc, id))))
    return `${potName(index + 1, showdown.pots.length)}: ${formatChips(amount)} to ${names}`
  })
  return {
    title: `${winners} ${verb} ${formatChips(main.amount)}`,
    detail: [how ?? 'Everyone else folded', ...sidePots].join(' · '),
  }
}
