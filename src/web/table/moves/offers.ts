// What cannot be tapped on the table is offered as a few buttons, or as a small form.
import { isComposed } from '../../../engine/state/open-fields.ts'
import { grouped } from './grouped.ts'
import type { Narrowed, Option } from './narrow.ts'
import { type Choice, isMultiChoice, type Route } from './routes.ts'

/** A button. It settles these steps, by their keys. */
export interface ButtonOffer {
  readonly choices: readonly Choice[]
  readonly routes: readonly Route[]
}

/** The buttons and the forms of one moment. A form's routes are all of one type. */
export interface Offers {
  readonly buttons: readonly ButtonOffer[]
  readonly forms: readonly (readonly Route[])[]
}

/** More values of one field than this are stepped through, and not laid out. */
const MAX_VALUES = 8
/** A type's own values are laid out beside the other types, unless that makes more buttons than this. */
const MAX_BUTTONS = 12

/** Sorts the open choices that are not on the table into buttons and forms. */
export function offersOf(now: Narrowed): Offers {
  const { options, draft } = now
  const ended = now.ended.filter(({ action }) => !isComposed(action))
  const at = draft.taken.length
  const offTable = options.filter(({ choice }) => !choice.spot)
  const types = offTable.filter(({ choice }) => choice.field === undefined)
  const values = offTable.filter(({ choice }) => choice.field !== undefined)
  const closed = types.map((type) => ({ buttons: [buttonOf(type)], forms: [] }))
  const opened = types.map((type, index) => expandType(type, at + 1) ?? closed[index])
  const all = joined(opened)
  const fits = all.buttons.length <= MAX_BUTTONS && all.forms.length <= 1
  const last = ended.filter(({ action }) => action.range || action.text)
  return joined([
    fits ? all : joined(closed),
    valueOffers(values, at),
    { buttons: [], forms: last.length > 0 ? [last] : [] },
    // A move that is whole, though a longer one begins the same way.
    {
      buttons: ended
        .filter((route) => !last.includes(route))
        .slice(0, 1)
        .map((route) => ({ choices: [], routes: [route] })),
      forms: [],
    },
  ])
}

/** The values of a type's first field, in place of a button that would only lead to them. */
function expandType(type: Option, at: number): Offers | undefined {
  const { routes } = type
  if (routes.every(({ action, steps }) => !steps[at] && (action.range || action.text)))
    return { buttons: [], forms: [routes] }
  const options = new Map<string, Option>()
  for (const route of routes) {
    const choice = route.steps[at]
    if (!choice || isMultiChoice(choice) || choice.spot) return undefined
    options.set(choice.key, { choice, routes: [...(options.get(choice.key)?.routes ?? []), route] })
  }
  const { buttons, forms } = valueOffers([...options.values()], at)
  return {
    forms,
    buttons: buttons.map((button) => ({ ...button, choices: [type.choice, ...button.choices] })),
  }
}

function valueOffers(options: readonly Option[], at: number): Offers {
  const byField = grouped(options, ({ choice }) => choice.field)
  return joined(
    [...byField.values()].map((group) => {
      const routes = group.flatMap((option) => option.routes)
      const rest = routes.flatMap(({ steps }) => steps.slice(at))
      const isPlain = rest.every((step) => !isMultiChoice(step) && !step.spot)
      const isNumbers = rest.every((step) => !isMultiChoice(step) && typeof step.value === 'number')
      const isMany = routes.length > MAX_VALUES || routes.some(({ action }) => action.range)
      const isForm = group.length > MAX_VALUES || (isPlain && isNumbers && isMany)
      return isForm ? { buttons: [], forms: [routes] } : { buttons: group.map(buttonOf), forms: [] }
    }),
  )
}

function buttonOf({ choice, routes }: Option): ButtonOffer {
  return { choices: [choice], routes }
}

function joined(parts: readonly (Offers | undefined)[]): Offers {
  return {
    buttons: parts.flatMap((part) => part?.buttons ?? []),
    forms: parts.flatMap((part) => part?.forms ?? []),
  }
}
