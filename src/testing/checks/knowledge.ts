import { hasTraits } from '../../engine/knowledge/facts.ts'
import { viewOf } from '../../engine/knowledge/view.ts'
import { zoneHolding } from '../../engine/state/card-changes.ts'
import type { Remembered, Told } from '../../engine/state/knowledge.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import type { Checkpoint } from '../checkpoint.ts'
import { describeSeat, firstProblem, type Problem, playersIn } from '../trial.ts'

/** What each seat remembers or was told is true, but for cards that have been changed. */
export function checkKnowledge(checkpoint: Checkpoint): Problem {
  const { state } = checkpoint
  if (!state.knowledge) return undefined
  return firstProblem([...playersIn(state), null], (seat) => {
    const { remembered = [], told = [] } = viewOf(state, seat).knowledge ?? {}
    const problem =
      firstProblem(remembered, (group) => falseMemory(checkpoint, group)) ??
      firstProblem(told, (place) => falseFact(checkpoint, place))
    return problem && `${describeSeat(seat)} ${problem}`
  })
}

function falseMemory(checkpoint: Checkpoint, { cards, zones }: Remembered): Problem {
  const { state } = checkpoint
  const describe = (place: string | null) => (place === null ? 'out of the game' : `in '${place}'`)
  return firstProblem(cards, (card) => {
    const place = zoneHolding(state, card.id)?.id ?? null
    if (!zones.includes(place)) {
      return `remembers '${card.id}' ${zones.map(describe).join(' or ')}, but it is ${describe(place)}`
    }
    if (place === null || jsonEqual(card, state.cards[card.id]) || wasChanged(checkpoint, card.id))
      return undefined
    return `remembers '${card.id}' with a face that it never had`
  })
}

function falseFact(checkpoint: Checkpoint, { zoneId, index, facts }: Told): Problem {
  const card = checkpoint.state.zones[zoneId]?.cards[index]
  const wrong = card && facts.find(({ traits, holds }) => hasTraits(card, traits) !== holds)
  if (!wrong || wasChanged(checkpoint, card.id)) return undefined
  return `was told that '${card.id}' is ${wrong.holds ? '' : 'not '}${JSON.stringify(wrong.traits)}, which is false`
}

/** A card may be made, told of and changed within one step, so each step's trail is searched. */
function wasChanged({ trial, sandbox, step, state }: Checkpoint, cardId: string): boolean {
  return trial.steps.slice(0, step.number + 1).some(({ play, after }) => {
    if (play?.before.state.cards === after.state.cards) return false
    const trail = play ? sandbox.attempt(play.before, play.move).trail : sandbox.dealTrail
    return [...trail, after.state].some(
      ({ cards }) => cardId in cards && !jsonEqual(cards[cardId], state.cards[cardId]),
    )
  })
}
