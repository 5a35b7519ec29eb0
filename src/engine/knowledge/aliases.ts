// An id would let a seat follow one of several identical cards where it cannot see them. So a twin
// that goes out of anyone's sight gets a new, random alias, and that is the id which seats are shown.
// The rules, the history and replays know only true ids.

import type { LegalAction } from '../state/action.ts'
import type { Card } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import { hasOpenFields, type PickField } from '../state/open-fields.ts'
import { revise } from '../state/revise.ts'
import { mapTexts, own, replaceTexts, textsIn } from '../utils/json.ts'
import { MathRandomProvider, type RandomProvider, SeededRandomProvider } from '../utils/random.ts'
import { valuesOf, withEntries } from '../utils/records.ts'
import type { Trail } from './trail.ts'
import { type Twins, twinsIn } from './twins.ts'
import { visibleCards } from './visible-cards.ts'

/** By a card's true id, the id that seats are shown. */
export type Aliases = Readonly<Record<string, string>>

/** With this among its plugins a game shows true ids. It is for games that no player sees. */
export const TRUE_IDS = { id: 'decklet/true-ids', name: 'True ids', version: '1.0.0' }

const MARK = '~'
const LETTERS = 'abcdefghjkmnpqrstvwxyz0123456789'
const trueIdsByAliases = new WeakMap<Aliases, Map<string, string>>()

/** Whether an id, as a seat is shown it, stands for one of several identical cards. */
export function isAlias(id: string): boolean {
  return id.includes(MARK)
}

/** An id that says only which family of identical cards it is of. */
export function aliasIn(family: string, label: string | number): string {
  return `${family}${MARK}${label}`
}

/** The family that an alias is of. */
export function familyOf(alias: string): string {
  return alias.slice(0, alias.lastIndexOf(MARK))
}

/** The state after a dispatch, with a new alias for each twin that went out of someone's sight. */
export function renewAliases(
  before: GameState,
  after: GameState,
  trail: Trail,
  gameRandom: RandomProvider,
): GameState {
  // Where all cards were shuffled together, a true id is as good as a random one.
  const isShuffled = trail.allShuffled === after.cards
  const old = isShuffled ? undefined : after.aliases
  // A set-up is no secret, so anyone can work out where it put each id.
  const isDealtInOrder = before.status === 'waiting' && before.cards !== after.cards && !isShuffled
  const hidden = isShuffled ? trail.hidden.slice(trail.hiddenBeforeShuffle) : trail.hidden
  if (hidden.length === 0 && !isDealtInOrder) return withAliases(after, old)
  const twins = twinsIn(after)
  if (twins.size === 0) return after

  const renewed = hidden.map(({ card }) => card.id)
  // A true id among aliases would single its card out, so at the first they all get one.
  if (!old || before.cards !== after.cards)
    renewed.push(...unseenTwins(before, after, twins).filter((id) => !old?.[id]))
  if (!renewed.some((id) => twins.has(id))) return withAliases(after, old)
  const drawn = new Map<string, string>()
  const random = chanceFor(after, gameRandom)
  for (const id of renewed) {
    const family = twins.get(id)
    if (family !== undefined) drawn.set(id, aliasIn(family, randomLabel(random)))
  }
  return withAliases(after, withEntries(old ?? {}, [...drawn]))
}

/** The twins that have not lain open all through a dispatch. */
function unseenTwins(before: GameState, after: GameState, twins: Twins): string[] {
  const openIn = ({ zones, visibility }: GameState) =>
    new Set(
      valuesOf(zones).flatMap((zone) =>
        visibleCards(zone, visibility, null).cards.map(({ id }) => id),
      ),
    )
  const [wasOpen, isOpen] = [openIn(before), openIn(after)]
  return [...twins.keys()].filter(
    (id) => !isOpen.has(id) || (id in before.cards && !wasOpen.has(id)),
  )
}

/** Chance of its own, so that the game's is left as it is and no alias tells of it. */
function chanceFor({ version }: GameState, random: RandomProvider): RandomProvider {
  return random instanceof SeededRandomProvider
    ? new SeededRandomProvider(`aliases:${random.seed}:${version}`)
    : new MathRandomProvider()
}

/** 45 bits: among the cards of one family, no two will ever be the same. */
function randomLabel(random: RandomProvider): string {
  const [a, b] = [random.nextUint32(), random.nextUint32()]
  const letter = (bits: number) => LETTERS.charCodeAt(bits & 31)
  return String.fromCharCode(
    letter(a),
    letter(a >>> 5),
    letter(a >>> 10),
    letter(a >>> 15),
    letter(a >>> 20),
    letter(b),
    letter(b >>> 5),
    letter(b >>> 10),
    letter(b >>> 15),
  )
}

function withAliases(state: GameState, aliases: Aliases | undefined): GameState {
  if (aliases === state.aliases) return state
  const next = revise(state)
  next.version = state.version
  next.aliases = aliases
  return next
}

/** The same state for a game that nobody watches, such as an imagined one. */
export function withoutAliases(state: GameState): GameState {
  const { aliases, valueAliases } = state
  return aliases || valueAliases ? { ...state, aliases: undefined, valueAliases: undefined } : state
}

/** A value's key in `valueAliases`. A variable has no player. */
export function valueKey(playerId: string | undefined, name: string): string {
  return playerId === undefined ? name : `${playerId}${MARK}${name}`
}

const shownCards = new WeakMap<Card, Card>()

/** A card with its alias for an id. It is the same object each time, so that a patch can skip it. */
export function cardAsShown(card: Card, aliases: Aliases): Card {
  const id = own(aliases, card.id)
  if (id === undefined) return card
  const last = shownCards.get(card)
  if (last?.id === id) return last
  const shown = { ...card, id }
  shownCards.set(card, shown)
  return shown
}

/** Turns a new list of legal actions into the one that its player is shown. */
export function legalAsShown({ aliases }: GameState, legal: LegalAction[]): LegalAction[] {
  if (!aliases) return legal
  for (let at = 0; at < legal.length; at++) {
    const action = legal[at] as LegalAction
    if (hasOpenFields(action)) {
      legal[at] = openMoveAsShown(action, aliases)
      continue
    }
    const { type, optional } = action
    const payload = replaceTexts(action.payload, aliases)
    if (payload !== action.payload)
      legal[at] = optional ? { type, payload, optional } : { type, payload }
  }
  return legal
}

function openMoveAsShown(action: LegalAction, aliases: Aliases): LegalAction {
  const { payload, pick, picks, groups } = action
  const shown = <Field extends PickField>(open: Field): Field => ({
    ...open,
    from: replaceTexts(open.from, aliases),
  })
  return {
    ...action,
    payload: replaceTexts(payload, aliases),
    ...(pick && { pick: shown(pick) }),
    ...(picks && { picks: picks.map(shown) }),
    ...(groups && { groups: groups.map(shown) }),
  }
}

/** A payload with each alias replaced by the true id. */
export function withTrueIdsIn({ aliases }: GameState, payload: unknown): unknown {
  return aliases ? mapTexts(payload, trueIdIn, aliases) : payload
}

/** Whether a payload names a card by an id that no seat is shown. The answer would say where it is. */
export function namesTrueId({ aliases }: GameState, payload: unknown): boolean {
  return aliases !== undefined && textsIn(payload).some((text) => Object.hasOwn(aliases, text))
}

function trueIdIn(text: string, aliases: Aliases): string {
  if (!isAlias(text)) return text
  let ids = trueIdsByAliases.get(aliases)
  if (!ids) {
    ids = new Map()
    for (const id in aliases) ids.set(aliases[id] as string, id)
    trueIdsByAliases.set(aliases, ids)
  }
  return ids.get(text) ?? text
}
