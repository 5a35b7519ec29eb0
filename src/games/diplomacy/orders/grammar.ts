// The forms of an order, as patterns over the symbols of lexicon.ts. Every word must have its place.

/** What an order tells its unit to do. */
export type Verb = 'none' | 'hold' | 'move' | 'support' | 'convoy' | 'build' | 'disband' | 'waive'

/** One way to put an order. */
export interface Form {
  readonly verb: Verb
  readonly pattern: RegExp
  /** The destination is not the last place: "from" and the origin follow it, or "via" and a route. */
  readonly endsWith?: 'origin' | 'route'
}

const either = (...choices: string[]) => `(?:${choices.join('|')})`

/** "Spain", "Spain (nc)", "the north coast of Spain" */
const PLACE = either('t?P(?:I?t?/)?', 't?%t?P')
/** "A", "a fleet", "the French army", "French" */
const KIND = either('t?N?a', '[tna]?N?(?:[AF]U?|U)', '[AFat]?N')
/** "A par", "the army in Paris", "the Paris army", "A par (French)" */
const UNIT = either(`${KIND}?I?${PLACE}N?`, `t?N?P/?[AFU]`)
const FROM = `${KIND}?O${PLACE}`
const ORIGIN = either(UNIT, FROM)
const LINK = '[-T]'
/** "- bur", "moves to Burgundy", "attacks the army in Burgundy", or just "bur" */
const GOAL = either(`(?:${LINK}?[MK]I?)?${LINK}*`, `${LINK}?K(?:[tna]?[AFU]|a)I?`) + PLACE
/** "to Munich from Burgundy", "the attack on Munich from Burgundy" */
const GOAL_FROM = `${KIND}?${either(`[tna]?[MK]I?${LINK}?`, LINK)}${PLACE}O${PLACE}`
const VIA = '(?:V?C|V)'
/** "A par", "move A par", "army moves from Paris" */
const MOVER = either(`M?${ORIGIN}`, `${KIND}?[tna]?[MK]O${PLACE}`)
const SUPPORTS = UNIT + either(`${LINK}?S`, '-S-')
const CONVOYS = UNIT + either(`${LINK}?C`, '-C-')

function form(verb: Verb, pattern: string, endsWith?: Form['endsWith']): Form {
  // The power may come first, and results last. Without a verb, "A par destroyed" would be a build.
  const whole = new RegExp(`^N?-?${pattern}${verb === 'none' ? '' : '(?:-?R)*'}$`)
  return { verb, pattern: whole, ...(endsWith && { endsWith }) }
}

const FORMS: readonly Form[] = [
  form('move', `${either(MOVER, `C${ORIGIN}`)}(?:V?C)?${GOAL}${VIA}?`),
  form('support', `${SUPPORTS}${MOVER}(?:V?C)?${GOAL}${VIA}?`),
  form('hold', either(`${UNIT}${LINK}?H`, `H${UNIT}`, `${KIND}HI${PLACE}`)),
  form('support', SUPPORTS + either(`${UNIT}(?:${LINK}?H)?`, `T?HT?${UNIT}`)),
  form('convoy', `${CONVOYS}${MOVER}${GOAL}(?:V?C)?`),
  form('build', either(`B${UNIT}`, `${UNIT}-?B`, `${PLACE}B${KIND}`, `BI?${PLACE}${KIND}`)),
  form('disband', either(`D${ORIGIN}`, `${UNIT}(?:${LINK}?M)?${LINK}?D`)),
  form('none', UNIT),
  form('move', `${MOVER}V?${GOAL}(?:M?${LINK}+${PLACE})+${VIA}?`),
  form('move', `${MOVER}${GOAL}VC?(?:${LINK}?${PLACE})+`, 'route'),
  form('move', `${GOAL_FROM}${VIA}?`, 'origin'),
  form('support', `${SUPPORTS}${GOAL_FROM}${VIA}?`, 'origin'),
  form('convoy', CONVOYS + GOAL_FROM, 'origin'),
  form('waive', 'B?W(?:[ta]?B)?'),
]

/** Standard text has only a few dozen runs of symbols, so most orders are looked up and not matched. */
const remembered = new Map<string, Form>()
const MOST_REMEMBERED = 1000

/** The form that a run of symbols has, if any. */
export function formOf(symbols: string): Form | undefined {
  const known = remembered.get(symbols)
  if (known) return known
  const found = FORMS.find(({ pattern }) => pattern.test(symbols))
  if (found && remembered.size < MOST_REMEMBERED) remembered.set(symbols, found)
  return found
}
