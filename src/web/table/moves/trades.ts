// The moves of the trading plugin, which are read and chosen as whole terms.
import type { Move } from '../../../engine/state/action.ts'
import { TRADING } from '../../../engine/state/trade.ts'
import { isRecord } from '../../../engine/utils/json.ts'
import type { TableDocument } from '../../site/game-page.ts'
import { t } from '../../text/language.ts'
import type { Wording } from '../../text/wording.ts'

/** Whether an offer is being answered. */
export function isTrading({ view }: TableDocument): boolean {
  return view.script?.name === TRADING
}

/** The open offer as seen by whoever answers it, which is where a counter-offer starts. */
export function reversedOffer(doc: TableDocument): Record<string, unknown> {
  const about = isTrading(doc) ? doc.view.question?.about : undefined
  return about ? { give: about.want, want: about.give } : {}
}

/** Whether a payload has two sides, each a bundle or some cards. */
export function hasTerms(payload: unknown): payload is Record<string, unknown> {
  return isRecord(payload) && [payload.give, payload.want].every((lot) => lot instanceof Object)
}

/** A move of a trade in words, if it is one. */
export function describeTrade(wording: Wording, { type, payload }: Move): string | undefined {
  if (!hasTerms(payload)) return undefined
  const [give = '', want = '', name = ''] = [
    payload.give,
    payload.want,
    payload.with ?? payload.to,
  ].map((value) => wording.value(value))
  if (type === 'ACCEPT') return t('Accept: give {give}, get {want}', { give, want })
  if (type === 'CONFIRM')
    return t('Trade with {name}: give {give}, get {want}', { name, give, want })
  if (type !== 'OFFER' && type !== 'COUNTER') return undefined
  return name
    ? t('Offer {give} for {want} to {name}', { name, give, want })
    : t('Offer {give} for {want}', { give, want })
}

/** The name of one of a trade's types of move. */
export function tradeMoveName(type: string): string | undefined {
  if (type === 'OFFER') return t('Offer')
  if (type === 'ACCEPT') return t('Accept')
  if (type === 'COUNTER') return t('Counter')
  if (type === 'CONFIRM') return t('Confirm')
  if (type === 'DECLINE') return t('Decline')
  return type === 'WITHDRAW' ? t('Withdraw') : undefined
}
