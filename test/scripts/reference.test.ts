import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { readModules } from '../../scripts/api/declarations.ts'
import { referencePages, undocumented } from '../../scripts/api/reference.ts'

const FILES = {
  'index.d.ts': `
interface Seats {
    /** How many may play. */
    max: number;
}
/** A game's rules. */
export interface Game extends Seats {}
/** The only game. */
export declare const game: Game;
/**
 * Runs a game.
 * It knows no rules.
 */
export declare class Engine {
    /** Bookkeeping. */
    private cache;
    /** Opens play. */
    start(): void;
}
// Not a doc comment.
export declare function bare(): void;
/** Tools for dice. */
export * as dice from './dice.js';
export {};`,
  'dice.d.ts': `
/** Rolls one die. */
export declare function roll(game: import('./index.js').Game): number;
/** Rolls several. */
export declare function roll(count: number): number[];`,
}

function readExample() {
  const folder = mkdtempSync(join(tmpdir(), 'decklet-reference-'))
  try {
    for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text)
    return readModules([
      { name: 'decklet', file: join(folder, 'index.js') },
      { name: 'decklet/dice', file: join(folder, 'dice.js') },
    ])
  } finally {
    rmSync(folder, { recursive: true })
  }
}

const modules = readExample()
const pages = referencePages(modules)
const page = (name) => pages.get(`docs/reference/${name}.md`)

test('an export without a doc comment is named', () => {
  expect(undocumented(modules)).toEqual(['decklet: bare'])
})

test("an entry has its comment and its public members' comments", () => {
  expect(page('decklet')).toContain('### `Engine`\n\nRuns a game.\nIt knows no rules.\n')
  expect(page('decklet')).toContain('class Engine {\n  /** Opens play. */\n  start(): void\n}')
})

test('every overload is shown, on its own page and in a namespace', () => {
  for (const name of ['dice', 'decklet']) {
    expect(page(name)).toMatch(/roll\(game: Game\).*Rolls several.*roll\(count: number\)/s)
  }
})

test('names that differ only in case get their own anchors, which other pages use', () => {
  expect(page('decklet')).toContain('[`game`](#game)')
  expect(page('dice')).toContain('See [`Game`](decklet.md#game-1).')
})

test('a type that is not exported can still be looked up', () => {
  expect(page('decklet')).toContain('See [`Seats`](helper-types.md#seats).')
  expect(page('helper-types')).toContain('/** How many may play. */')
})
