import type { GameInfo, TimeBank } from '../../client/index.ts'
import type { Words } from '../../engine/rules/words.ts'
import { jsonEqual } from '../../engine/utils/json.ts'
import { type Option, optionsOf } from '../home/options.ts'
import { duration } from '../home/settings.ts'
import { t } from './language.ts'
import { enumerated } from './phrases.ts'

/** What a room's listing and its document both say of how it plays. */
interface Terms {
  readonly options: Readonly<Record<string, unknown>>
  readonly turnSeconds: number | null
  readonly timeBank?: TimeBank | undefined
  readonly seeded: boolean
  readonly reveal?: boolean | undefined
}

/** A room's terms, one phrase each. They have every option that is in force, or in brief those that were changed. */
export function describeTerms(
  terms: Terms,
  game: GameInfo | undefined,
  { isBrief = false, words = {} }: { isBrief?: boolean; words?: Words | undefined } = {},
): string[] {
  const { options, seeded, reveal } = terms
  const chosen = ({ key, initial }: Option) => (options[key] === undefined ? initial : options[key])
  const shown = optionsOf(game?.options ?? {}, words).filter((option) => {
    const value = chosen(option)
    const isOn = [value ?? false].flat().some((each) => each !== false && each !== '')
    return !jsonEqual(value, option.initial) || (isOn && !isBrief)
  })
  return [
    ...describeClocks(terms),
    ...shown.map((option) => describeOption(option, chosen(option), isBrief)),
    ...(seeded ? [t('Fixed deal: whoever made the room may know it')] : []),
    ...(reveal === undefined
      ? []
      : [
          reveal
            ? t('Any hidden cards are shown afterwards')
            : t('Hidden cards stay hidden afterwards'),
        ]),
  ]
}

function describeClocks({ turnSeconds, timeBank }: Terms): string[] {
  const turn = turnSeconds ? [t('{time} a turn', { time: duration(turnSeconds) })] : []
  if (!timeBank) return turnSeconds ? turn : [t('No turn clock')]
  const { seconds, incrementSeconds } = timeBank
  const time = duration(seconds)
  const bank = incrementSeconds
    ? t('Time bank: {time} each, plus {added} a turn', { time, added: duration(incrementSeconds) })
    : t('Time bank: {time} each', { time })
  return [...turn, bank]
}

function describeOption(option: Option, value: unknown, isBrief: boolean): string {
  const { label, hint } = option
  const pair = (subject: string, text: string) =>
    t('{option}: {value}', { option: subject, value: text })
  if (value === true && (isBrief || !hint)) return label
  if (typeof value === 'boolean') return pair(label, value ? (hint ?? t('on')) : t('off'))
  // What follows a colon or a comma in a description is advice on choosing.
  const subject = (hint ?? label).split(/[:,;] |[：，；]/)[0] ?? label
  if (option.kind === 'choice') return pair(subject, option.labelOf(value))
  const text = (item: unknown) => (typeof item === 'string' ? item : JSON.stringify(item))
  return pair(subject, enumerated([value].flat().map(text)))
}
