// How version 1.0 of the game reads an order. Its stored moves hold orders as they were typed, so
// whatever it accepted must keep its meaning there, mistaken or not.
import type { Board, UnitType } from '../map/board.ts'
import type { Verb } from './grammar.ts'
import { tokensOf } from './lexicon.ts'
import { LONGEST_ORDER, type Problem, parseOrder, type Sentence, wordsOf } from './parse-order.ts'

const DROPPED = 'IOtUN'
const MOVING = 'MKT-'

/** Over the symbols that are left, with all of `MOVING` as `M`. */
const GRAMMAR: readonly (readonly [Verb, RegExp])[] = [
  ['move', /^(M?P(V?C)?M*P(V?C|V)?|PV?M*P(M+P)+|PM*PVC?(M?P)+)$/],
  ['hold', /^(PH|HP)$/],
  ['support', /^PS[HM]?P(M?H|(V?C)?M*P(V?C|V)?)?$/],
  ['convoy', /^PCPM*P(V?C)?$/],
  ['build', /^(BP|PB)$/],
  ['disband', /^(DP|PM?D)$/],
  ['none', /^P$/],
]

/** Reads an order without its small words. What cannot be read so is left to `parseOrder`. */
export function parseLoosely(board: Board, text: string): Sentence | Problem {
  return (text.length <= LONGEST_ORDER && looseSentence(board, text)) || parseOrder(board, text)
}

function looseSentence(board: Board, text: string): Sentence | undefined {
  const words = wordsOf(board, tokensOf(text))
  if ('problem' in words) return undefined
  const places: string[] = []
  let symbols = ''
  let type: UnitType | undefined
  for (const { symbol, value } of words) {
    if (symbol === 'P') places.push(value)
    if (symbol === '/' && symbols.endsWith('P')) {
      places.push(`${places.pop()?.split('/')[0]}/${value}`)
    } else if ('aAF'.includes(symbol)) {
      if (places.length === 0) type ??= symbol === 'F' ? 'F' : 'A'
    } else if (!DROPPED.includes(symbol)) symbols += MOVING.includes(symbol) ? 'M' : symbol
  }
  const verb = GRAMMAR.find(([, pattern]) => pattern.test(symbols))?.[0]
  if (verb !== 'move') return verb && { verb, type, places, viaConvoy: false, owners: [] }
  const [from = '', ...others] = places
  const to = (/^PM*PV/.test(symbols) ? others[0] : others.at(-1)) ?? ''
  if (others.some((place) => place !== to && board.provinces.get(place)?.kind !== 'sea')) {
    return undefined
  }
  const viaConvoy = others.length > 1 || /[VC]/.test(symbols)
  return { verb, type, places: [from, to], viaConvoy, owners: [] }
}
