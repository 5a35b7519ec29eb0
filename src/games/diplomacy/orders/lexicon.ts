import type { Board } from '../map/board.ts'

/** What a judge or a site writes after an order. */
export const RESULTS =
  'succeeds succeeded success successful ok fail fails failed failure bounce bounces bounced ' +
  'standoff cut void dislodged destroyed disbanded disrupted invalid illegal'

/** The words by their symbols. There are also `P`, a province; `N`, a power; and `/` and `%`, a coast. */
const KEYWORDS = {
  // An army, or the article: the words around it tell which.
  a: 'a',
  n: 'an',
  t: 'the',
  A: 'army',
  F: 'f fleet',
  U: 'unit',
  I: 'in at on',
  O: 'from',
  T: 'to into',
  '-': '-',
  M: 'm move moves moving r retreat retreats',
  K: 'attack attacks',
  H: 'h hold holds holding stand stands stay stays xxx',
  S: 's sup supp support supports supporting',
  SA: 'sa',
  SF: 'sf',
  C: 'c convoy convoys convoying convoyed',
  CA: 'ca',
  V: 'via by vc',
  B: 'b build builds',
  D: 'd disband disbands remove removes destroy otb',
  W: 'waive waives waived',
  R: RESULTS,
}
const COASTS = { north: 'nc', south: 'sc', east: 'ec', west: 'wc' }
const SHORTEST_PREFIX = 3
const MOST_SLIPS = 2
/** Text that needs no tidying, as most orders do not. */
const ONLY_WORDS = /^(?:[a-z]+ |- )*[a-z]+$/

/** A word or a phrase, with its symbol. */
export interface Word {
  readonly text: string
  readonly symbol: string
  /** The province, power or coast that it names. */
  readonly value: string
}

/** One way to write a province. */
interface Name {
  readonly text: string
  readonly parts: readonly string[]
  /** Which letters it has, as bits. */
  readonly letters: number
  readonly province: string
}

/** The words that orders on one map are written in. */
export interface Lexicon {
  /** By phrase, in lower case with single spaces. */
  readonly words: ReadonlyMap<string, Word>
  /** Each run of whole words that a longer phrase begins with. */
  readonly openings: ReadonlySet<string>
  /** By the first three letters of a name's first word. */
  readonly namesByStart: ReadonlyMap<string, readonly Name[]>
  /** By the length of a word, the names that a few slips could give that length. */
  readonly namesNearLength: ReadonlyMap<number, readonly Name[]>
}

/** The words of a text, in lower case, with any dash or arrow as `-`, and `/n` or `n.c.` as `nc`. */
export function tokensOf(text: string): string[] {
  const isAscii = !/[^ -~]/.test(text)
  const plain = isAscii
    ? text
    : text
        .normalize('NFKD')
        .replace(/[\p{M}\p{Cf}]/gu, '')
        .replace(/[\p{Dash}←-⇿➔-➿⟶]/gu, '-')
  const lower = plain.toLowerCase()
  if (ONLY_WORDS.test(lower)) return lower.split(' ')
  return (
    lower
      .replace(/\b([nsew])\.c\b|\/([nsew])\b(?!\.c)/g, ' $1$2c')
      .replace(/[-=>]+/g, ' - ')
      .match(/[\p{L}\d]+|-/gu) ?? []
  )
}

const lexicons = new WeakMap<Board, Lexicon>()

/** A board's lexicon, made on first use. */
export function lexiconOf(board: Board): Lexicon {
  const known = lexicons.get(board)
  if (known) return known
  const lexicon = makeLexicon(board)
  lexicons.set(board, lexicon)
  return lexicon
}

function makeLexicon(board: Board): Lexicon {
  const words = new Map<string, Word>()
  const openings = new Set<string>()
  const add = (phrase: string, symbol: string, value = '') => {
    const tokens = tokensOf(phrase)
    words.set(tokens.join(' '), { text: phrase, symbol, value })
    for (let end = 1; end < tokens.length; end++) openings.add(tokens.slice(0, end).join(' '))
  }
  for (const power of board.powers) {
    for (const name of board.namesOfPower(power)) add(name, 'N', power)
  }
  add('no convoy', 'R')
  for (const [symbol, list] of Object.entries(KEYWORDS)) {
    for (const word of list.split(' ')) add(word, symbol)
  }
  for (const [side, coast] of Object.entries(COASTS)) {
    for (const phrase of [coast, `${side} coast`, side]) add(phrase, '/', coast)
    add(`${side} coast of`, '%', coast)
  }
  for (const [id, { name, kind, aliases = [] }] of board.provinces) {
    const asSea = kind === 'sea' ? [`${id} sea`] : []
    for (const phrase of [id, name, ...aliases, ...asSea]) {
      add(phrase, 'P', id)
      // Not "S" for "South", which would be a support.
      add(phrase.replace(/^(?:(n)orth|(e)ast|(w)est)(?:ern)? /i, '$1$2$3 '), 'P', id)
      add(phrase.replaceAll('-', ' '), 'P', id)
      add(phrase.replaceAll(' ', '-'), 'P', id)
    }
  }
  return { words, openings, ...indexNames(words) }
}

/** Indexes the provinces' names, so that no word of an order is compared with all of them. */
function indexNames(words: Lexicon['words']): Pick<Lexicon, 'namesByStart' | 'namesNearLength'> {
  const namesByStart = new Map<string, Name[]>()
  const namesNearLength = new Map<number, Name[]>()
  const file = <Key>(index: Map<Key, Name[]>, key: Key, name: Name) => {
    if (!index.get(key)?.push(name)) index.set(key, [name])
  }
  for (const [text, { symbol, value: province }] of words) {
    if (symbol !== 'P') continue
    const name = { text, parts: text.split(' '), letters: lettersIn(text), province }
    file(namesByStart, startOf(name.parts), name)
    for (let extra = -MOST_SLIPS; extra <= MOST_SLIPS; extra++) {
      file(namesNearLength, text.length + extra, name)
    }
  }
  return { namesByStart, namesNearLength }
}

function startOf([first = '']: readonly string[]): string {
  return first.slice(0, SHORTEST_PREFIX)
}

/** The provinces with a name whose first words begin like these, as in "West Medit". */
export function provincesBeginning(lexicon: Lexicon, tokens: readonly string[]): string[] {
  // What follows a name may be a dash or an "S", which is not short for "Sea".
  if ((tokens.at(-1) ?? '').length < SHORTEST_PREFIX) return []
  return provincesWhere(
    lexicon.namesByStart.get(startOf(tokens)),
    ({ parts }) =>
      parts.length >= tokens.length &&
      tokens.every((token, at) =>
        token.length < SHORTEST_PREFIX ? parts[at] === token : parts[at]?.startsWith(token),
      ),
  )
}

/** The provinces that an unknown word might be a slip for. */
export function provincesLike(lexicon: Lexicon, word: string): string[] {
  const slips = word.length > 5 ? MOST_SLIPS : 1
  const letters = lettersIn(word)
  // A slip adds at most one letter and takes at most one away, which rules out most names cheaply.
  return provincesWhere(
    lexicon.namesNearLength.get(word.length),
    (name) =>
      hasAtMost(slips, letters & ~name.letters) &&
      hasAtMost(slips, name.letters & ~letters) &&
      isWithin(slips, word, name.text),
  )
}

function provincesWhere(
  names: readonly Name[] | undefined,
  fits: (name: Name) => boolean,
): string[] {
  const provinces: string[] = []
  for (const name of names ?? []) {
    if (fits(name) && !provinces.includes(name.province)) provinces.push(name.province)
  }
  return provinces
}

/** A bit for each letter that a text has. Other characters share those bits. */
function lettersIn(text: string): number {
  let letters = 0
  for (let at = 0; at < text.length; at++) letters |= 1 << (text.charCodeAt(at) % 32)
  return letters
}

function hasAtMost(count: number, bits: number): boolean {
  return bits === 0 || (count > 0 && hasAtMost(count - 1, bits & (bits - 1)))
}

/** Whether so many letters added, dropped, changed or swapped can make one text the other. */
function isWithin(slips: number, a: string, b: string): boolean {
  if (a === b) return true
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false
  if (a[0] === b[0]) return isWithin(slips, a.slice(1), b.slice(1))
  const skips = [[1, 0], [0, 1], [1, 1], ...(a[0] === b[1] && a[1] === b[0] ? [[2, 2]] : [])]
  return skips.some(([i, j]) => isWithin(slips - 1, a.slice(i), b.slice(j)))
}
