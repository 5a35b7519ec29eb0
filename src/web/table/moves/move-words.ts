// What a move's buttons say, and what the player is asked for next.

import type { Move } from '../../../engine/state/action.ts'
import { hasOpenFields, isComposed, openFields } from '../../../engine/state/open-fields.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import { isCardPosition } from '../../text/describe.ts'
import { OPEN } from '../../text/format.ts'
import { t } from '../../text/language.ts'
import { enumerated, listedAsAlternatives, title } from '../../text/phrases.ts'
import type { Wording } from '../../text/wording.ts'
import { grouped } from './grouped.ts'
import { choose, finishedMove, type Narrowed, narrow } from './narrow.ts'
import type { ButtonOffer } from './offers.ts'
import {
  type Choice,
  type Field,
  fieldsOf,
  fixedPayload,
  isMultiChoice,
  type Route,
} from './routes.ts'
import type { Spot } from './targets.ts'
import { describeTrade, tradeMoveName } from './trades.ts'

/** A whole move in words. */
export function describeMove(wording: Wording, { type, payload }: Move): string {
  const said = actionWords(wording, type, isRecord(payload) ? payload : { value: payload })
  if (said) return said
  const trade = describeTrade(wording, { type, payload })
  if (trade) return trade
  const fields = fieldsIn(wording, payload)
  const details = fields
    .map(([field, value]) =>
      isBlank(value) ? '' : describeDetail(wording, { field, value }, fields.length),
    )
    .filter(Boolean)
    .join(', ')
  if (!details) return typeName(type)
  return type === 'CHOOSE' ? details : t('{move}: {details}', { move: typeName(type), details })
}

/** The game's words for a move, with any bundle that they leave out: nobody should pay unawares. */
function actionWords(
  wording: Wording,
  type: string,
  fields: Record<string, unknown>,
): string | undefined {
  const said = wording.message('action', type, fields)
  if (!said) return said
  const isUnsaid = (field: string) =>
    wording.message('action', type, { ...fields, [field]: {} }) === said
  const unsaid = Object.entries(fields).filter(
    ([field, value]) => wording.isBundle(value) && !isBlank(value) && isUnsaid(field),
  )
  const details = unsaid.map(([field, value]) =>
    describeDetail(wording, { field, value }, unsaid.length),
  )
  return unsaid.length > 0
    ? t('{move}: {details}', { move: said, details: enumerated(details) })
    : said
}

/** One of `count` values of a move. Among several, a number or a bundle needs its label. */
function describeDetail(wording: Wording, choice: Omit<Choice, 'key'>, count: number): string {
  const { field = '', value } = choice
  return count > 1 && (typeof value === 'number' || wording.isBundle(value))
    ? `${wording.label(field)} ${wording.value(value)}`
    : describeChoice(wording, choice)
}

/** One value of a field in words. */
export function describeChoice(
  wording: Wording,
  { field = '', value, move }: Omit<Choice, 'key'>,
): string {
  if (move) return describeMove(wording, move)
  if (typeof value === 'boolean') {
    if (field === 'choice') return value ? t('Yes') : t('No')
    const name = wording.label(field)
    return value ? name : t('{move}: {details}', { move: name, details: t('No') })
  }
  if (isCardPosition(value)) return t('Card {number}', { number: value.index + 1 })
  if (typeof value === 'number' && field === 'index')
    return t('Card {number}', { number: value + 1 })
  return wording.value(value, field) || t('None')
}

/**
 * What each of some buttons says. The game's own words are used wherever they tell the buttons apart,
 * and a button that sends a move says all of it that the player has yet to choose.
 */
export function buttonLabels(
  wording: Wording,
  now: Narrowed,
  buttons: readonly ButtonOffer[],
): string[] {
  const sent = buttons.map((button) => choicesSent(now, button))
  const said = buttons.map(({ choices, routes }, at) =>
    choices[0]?.field === undefined || sent[at] ? ownWords(wording, routes) : undefined,
  )
  const isOneType = new Set(now.routes.map(({ action }) => action.type)).size === 1
  return buttons.map(({ choices, routes }, at) => {
    const whole = sent[at]?.find(({ move }) => move)
    if (whole) return describeChoice(wording, whole)
    const own = said[at]
    const isNamed = choices[0]?.field === undefined
    const isOwnClear = own && said.indexOf(own) === said.lastIndexOf(own)
    const type = routes[0]?.action.type ?? ''
    if (isOwnClear && (isNamed || buttons.length > 1))
      return withUnsaidNumbers(wording, own, routes, sent[at] ?? [])
    const values = (sent[at] ?? choices).filter(({ field }) => field !== undefined)
    if (values.length === 0) return own ?? typeName(type)
    const details = enumerated(values.map((value) => describeDetail(wording, value, values.length)))
    const isClear = !isNamed || type === 'CHOOSE' || (isOneType && buttons.length > 1)
    return isClear ? details : t('{move}: {details}', { move: own ?? typeName(type), details })
  })
}

/** A button's words, with any number that it sends and they leave out, such as a price. */
function withUnsaidNumbers(
  wording: Wording,
  said: string,
  routes: readonly Route[],
  sent: readonly Choice[],
): string {
  const fields = sharedFields(wording, routes)
  const saidWith = (changed: object) =>
    wording.message('action', routes[0]?.action.type ?? '', { ...fields, ...changed })
  const unsaid = sent.filter(
    ({ field = '', value }) =>
      typeof value === 'number' &&
      value !== 0 &&
      [0, value + 1].every((other) => saidWith({ [field]: other }) === saidWith({})),
  )
  const details = enumerated(unsaid.map((choice) => describeDetail(wording, choice, 2)))
  return details ? t('{move}: {details}', { move: said, details }) : said
}

/** If a button sends a move, the choices that it makes, with those that follow unasked. */
function choicesSent(now: Narrowed, { choices }: ButtonOffer): Choice[] | undefined {
  const keys = choices.map(({ key }) => [key])
  const after = narrow(now.routes, choose(now.routes, now.draft, keys))
  if (!finishedMove(after)) return undefined
  const steps = after.routes[0]?.steps.slice(now.draft.taken.length) ?? []
  const isTold = (step: Choice) =>
    !isBlank(step.value) || choices.some(({ key }) => key === step.key)
  return steps.flatMap((step) => (isMultiChoice(step) || !isTold(step) ? [] : step))
}

/** A move whose open fields are not filled in yet. */
export function describeOpening(wording: Wording, routes: readonly Route[]): string {
  return ownWords(wording, routes) || typeName(routes[0]?.action.type ?? '')
}

/** What the button says that ends a selection. */
export function confirmLabel(wording: Wording, type: string, fields: object): string {
  const said = wording.message('action', type, fields)
  return said || (type === 'CHOOSE' ? t('Done') : typeName(type))
}

/** The game's own prompt for the field that is being chosen, if all that is open shares one. */
export function fieldPrompt(wording: Wording, now: Narrowed): string | undefined {
  const at = now.draft.taken.length
  const types = new Set(now.routes.flatMap(({ action }) => (action.optional ? [] : action.type)))
  // Until one of several buttons is pressed, the field behind it is not the question.
  const isBehindButton = ({ steps }: Route) =>
    at === 0 && types.size > 1 && steps[0]?.field === undefined
  const asked = now.routes.filter((route) => !isBehindButton(route))
  const prompts = [...grouped(asked, (route) => nextField(route, at))].flatMap(
    ([name, routes]) =>
      (name && wording.message('action', name, sharedFields(wording, routes))) || [],
  )
  const distinct = [...new Set(prompts)]
  return distinct.length === 1 ? distinct[0] : undefined
}

/** What step `at` of some routes is for, if the game's words for each need no more than it has. */
export function describePurpose(wording: Wording, routes: readonly Route[], at: number): string {
  const said = [...grouped(routes, (route) => nextField(route, at))].map(
    ([name = '', same]) =>
      wording.message('action', name, sharedFields(wording, same)) ?? ownWords(wording, same),
  )
  const whole = said.flatMap((text) => (text && !text.includes(OPEN) ? text : []))
  // Naming some of the purposes would read as if there were no others.
  return whole.length < said.length ? '' : listedAsAlternatives([...new Set(whole)])
}

/** What to do next, for a game that does not say. */
export function plainPrompt({ options, multiChoice, draft, ended, routes }: Narrowed): string {
  if (multiChoice) {
    const { min, max } = multiChoice
    const kind = multiChoice.items[0]?.spot?.kind ?? 'other'
    if (min === max)
      return t(
        '{kind, select, card {{max, plural, one {Choose a card} other {Choose # cards}}} player {{max, plural, one {Choose a player} other {Choose # players}}} other {Choose {max}}}',
        { kind, max },
      )
    return min === 0 ? t('Choose up to {max}', { max }) : t('Choose {min} to {max}', { min, max })
  }
  const kinds = [...new Set(options.flatMap(({ choice }) => choice.spot?.kind ?? []))]
  const isBegun = draft.taken.length > 0
  if (isBegun && options.length === 1 && options[0]?.choice.isConfirmation)
    return t('Confirm, or choose another')
  const isAboutOne = isBegun && options.every(({ choice }) => choice.field === undefined)
  if (isAboutOne && options[0] && !options[0].choice.spot) return t('What will you do with it?')
  const isOnly = routes.length === 1 && !routes.some(({ action }) => hasOpenFields(action))
  if (kinds.length === 0 && isOnly && !isBegun) return t('You have only one move')
  if (kinds.length === 0)
    return isBegun && ended.length === 0 ? t('Choose one') : t('Choose your move')
  const goesOn = options.every(({ routes }) =>
    routes.every(({ steps }) => {
      const step = steps[draft.taken.length + 1]
      return !isMultiChoice(step) && step?.spot
    }),
  )
  if (kinds.includes('spot')) return t('Choose a spot on the tile')
  if (kinds.includes('space') && goesOn && !isBegun) return t('Choose a piece to move')
  if (kinds.includes('space') && isBegun) return t('Choose where it goes')
  return t('Choose {things}', { things: listedAsAlternatives(kinds.map(kindName)) })
}

function kindName(kind: Spot['kind']): string {
  if (kind === 'card') return t('a card')
  if (kind === 'space') return t('a space')
  return kind === 'pile' ? t('a pile') : t('a player')
}

function typeName(type: string): string {
  if (type === 'PASS') return t('Pass')
  return type === 'CHOOSE' ? t('Choose') : (tradeMoveName(type) ?? title(type))
}

function nextField({ action, steps }: Route, at: number): string | undefined {
  const step = steps[at] ?? action.range ?? action.text
  const field = step?.field ?? steps[at + 1]?.field
  return field === undefined ? undefined : `${action.type}.${field}`
}

/** A button that only opens a draft of groups should not read like the one that sends it. */
function draftLabel(wording: Wording, [route]: readonly Route[]): string | undefined {
  const [open, other] = route ? openFields(route.action) : []
  if (open?.kind !== 'groups' || other) return undefined
  return wording.message('action', `${route?.action.type}.${open.field}`)
}

function ownWords(wording: Wording, routes: readonly Route[]): string | undefined {
  const said = actionWords(wording, routes[0]?.action.type ?? '', sharedFields(wording, routes))
  return draftLabel(wording, routes) ?? said?.trim()
}

/** The fields on which some routes agree. One that is still open prints as dots. */
function sharedFields(wording: Wording, routes: readonly Route[]): Record<string, unknown> {
  const shared: Record<string, unknown> = {}
  for (const [field, value] of routes.flatMap((route) => knownFields(wording, route))) {
    const isSame = !(field in shared) || JSON.stringify(shared[field]) === JSON.stringify(value)
    shared[field] = isSame ? value : OPEN
  }
  return shared
}

/** The example in a sheet's open fields is no part of the move, and would be a hint. */
function knownFields(wording: Wording, { action }: Route): Field[] {
  if (!isComposed(action)) return fieldsIn(wording, action.payload)
  const open = openFields(action).map(
    ({ kind, field }): Field => [field, kind === 'pick' || kind === 'groups' ? [OPEN] : OPEN],
  )
  return [...fieldsIn(wording, fixedPayload(action)), ...open]
}

function fieldsIn(wording: Wording, payload: unknown): Field[] {
  return fieldsOf(payload, (value) => wording.isBundle(value))
}

/** A flag that is off, or a bundle of nothing. */
function isBlank(value: unknown): boolean {
  return value === false || (isRecord(value) && Object.keys(value).length === 0)
}
