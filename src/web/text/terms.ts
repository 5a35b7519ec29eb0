import type { GameInfo, TimeBank } from '../../client/index.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { type Option, optionsOf } from '../home/options.ts'
import { duration } from '../home/settings.ts'
import { title } from './phrases.ts'

/** What a room's listing and its document both say of how it plays. */
interface Terms {
  readonly options: Readonly<Record<string, unknown>>
  readonly turnSeconds: number | null
  readonly timeBank?: TimeBank | undefined
  readonly seeded: boolean
  readonly reveal?: boolean | undefined
}

/** A room's terms, one phrase each. Of the game's options, only those that are not the default. */
export function describeTerms(
  terms: Terms,
  game: GameInfo | undefined,
  { isBrief = false } = {},
): string[] {
  const { options, seeded, reveal } = terms
  const changed = optionsOf(game?.options ?? {}).filter(
    ({ key, initial }) => options[key] !== undefined && !jsonEqual(options[key], initial),
  )
  return [
    ...describeClocks(terms),
    ...changed.map((option) => describeOption(option, options[option.key], isBrief)),
    ...(seeded ? ['Fixed deal: whoever made the room may know it'] : []),
    ...(reveal === undefined
      ? []
      : [reveal ? 'Any hidden cards are shown afterwards' : 'Hidden cards stay hidden afterwards']),
  ]
}

function describeClocks({ turnSeconds, timeBank }: Terms): string[] {
  const turn = turnSeconds ? [`${duration(turnSeconds)} a turn`] : []
  if (!timeBank) return turnSeconds ? turn : ['No clock']
  const { seconds, incrementSeconds } = timeBank
  const added = incrementSeconds ? `, plus ${duration(incrementSeconds)} a turn` : ''
  return [...turn, `Time bank: ${duration(seconds)} each${added}`]
}

function describeOption({ kind, label, hint }: Option, value: unknown, isBrief: boolean): string {
  if (value === true && isBrief) return label
  if (typeof value === 'boolean') return `${label}: ${value ? (hint ?? 'on') : 'off'}`
  // What follows a colon or a comma in a description is advice on choosing.
  const subject = hint?.split(/[:,] /)[0] ?? label
  if (kind === 'choice') return `${subject}: ${title(String(value ?? 'none'))}`
  const text = (item: unknown) => (typeof item === 'string' ? item : JSON.stringify(item))
  return `${subject}: ${[value].flat().map(text).join(', ')}`
}
