import type { SeatDocument } from '../../client/index.ts'
import { isRecord } from '../../engine/utils/json.ts'
import { describeFields } from './describe.ts'
import { withIsolatedNames } from './names.ts'
import { capitalize, counted, title } from './phrases.ts'
import type { Wording } from './wording.ts'

/** The names that the short forms give a question whose author gave it none. */
const USUAL_NAMES = new Map(
  Object.entries({
    card: 'choose a card',
    cards: 'choose cards',
    player: 'choose a player',
    number: 'choose a number',
    choice: 'choose one',
    goods: 'choose goods',
  }),
)

/**
 * What this seat is asked to do: the game's words for the question or the phase, or else the
 * default wording.
 */
export function describePrompt(doc: SeatDocument, wording: Wording): string | undefined {
  const { view, you, room } = doc
  if (!view || room.status !== 'playing') return undefined
  const said = view.question
    ? wording.message('ask', view.question.name, view.question.about)
    : wording.message('phase', view.phase, { ...room.options, ...view.variables })
  if (said === undefined) return describeQuestion(doc)
  return you !== null && view.waitingFor.includes(you) ? said : undefined
}

/** The open question in words: "Challenge? Claimant Bo, role Envoy", "Discard: choose 2 cards". */
function describeQuestion(doc: SeatDocument): string | undefined {
  const question = doc.view?.question
  if (!question || doc.room.status !== 'playing') return undefined
  const about = capitalize(describeFields(withIsolatedNames(doc), question.about))
  const usual = USUAL_NAMES.get(question.name)
  const task = describeChoice(doc)
  const name = title(question.name)
  if (usual === undefined && task === undefined && question.until === 'first')
    return `${name}? ${about}`.trim()
  const asked = usual ? capitalize(task ?? usual) : task ? `${name}: ${task}` : name
  return about ? `${asked}. ${about}` : asked
}

/** What this seat has to choose, if it is asked to. */
function describeChoice({ legal }: SeatDocument): string | undefined {
  const { payload, pick } = legal.find(({ type }) => type === 'CHOOSE') ?? {}
  if (!isRecord(payload)) return undefined
  if (pick?.field === 'cardIds') {
    const least = pick.min === pick.max ? '' : pick.min === 0 ? 'up to ' : `${pick.min} to `
    return `choose ${least}${counted(pick.max, 'card')}`
  }
  const [field = ''] = Object.keys(payload)
  return USUAL_NAMES.get(field.replace(/Id$/, ''))
}
