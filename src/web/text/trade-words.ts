// The trading plugin's prompts, log lines and denials, for a game that does not give its own.
import { own } from '../../engine/utils/json.ts'
import { type Arguments, selectorOf } from './format.ts'
import { t } from './language.ts'

/** By the part of a game's `words`, and the name in it. */
const MESSAGES: Readonly<Record<string, (given: Arguments) => string>> = {
  'ask offer': (given) => t('{name} offers {give} for {want}', given),
  'ask deal': () => t('Choose whom to trade with'),
  'event OFFER_MADE': (given) =>
    given.partner
      ? t(
          '{who, select, you {You} other {{name}}} offered {give} for {want} to {whom, select, you {you} other {{partner}}}',
          given,
        )
      : t('{who, select, you {You} other {{name}}} offered {give} for {want}', given),
  'event OFFER_ACCEPTED': (given) =>
    t('{who, select, you {You} other {{name}}} agreed to give {give}', given),
  'event OFFER_COUNTERED': (given) =>
    t('{who, select, you {You} other {{name}}} offered {give} for {want} instead', given),
  'event OFFER_DECLINED': (given) => t('{who, select, you {You} other {{name}}} declined', given),
  'event OFFER_WITHDRAWN': (given) =>
    t('{who, select, you {You} other {{name}}} withdrew the offer', given),
  'event TRADE_MADE': (given) =>
    t(
      '{who, select, you {You} other {{name}}} traded {give} for {want} with {whom, select, you {you} other {{partner}}}',
      given,
    ),
  'event TRADE_FAILED': () => t('The trade fell through, as one side could no longer pay'),
  'denial CANNOT_AFFORD': () => t('You do not have that.'),
  'denial SAME_KIND': () => t('You cannot give and want the same kind.'),
  'denial TOO_MANY_OFFERS': () => t('You have made all your offers for this turn.'),
}

/** One of them, filled in from a question's or an event's fields as a game's message would get them. */
export function tradeMessage(
  part: string,
  name: string,
  fields: () => Arguments,
): string | undefined {
  const message = own(MESSAGES, `${part} ${name}`)
  if (!message) return undefined
  const given = fields()
  const partner = given.with === undefined ? 'to' : 'with'
  return message({
    give: given.give,
    want: given.want,
    name: given.playerId ?? '',
    who: given[selectorOf('playerId')] ?? '',
    partner: given[partner] ?? '',
    whom: given[selectorOf(partner)] ?? '',
  })
}
