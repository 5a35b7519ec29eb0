import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkGame } from 'decklet/testing'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { blocksOf, readPage, textOf } from '../../scripts/docs/pages.ts'
import { writeProject } from '../../scripts/docs/scratch.ts'

const root = process.cwd()
const recipes = blocksOf(readPage(root, 'docs/recipes.md'))
let folder

// Inside the checkout, so that a recipe's imports resolve by name.
beforeAll(() => {
  mkdirSync(join(root, '.wrangler'), { recursive: true })
  folder = mkdtempSync(join(root, '.wrangler', 'recipes-'))
  writeProject(folder, new Map(recipes.map(({ file, lines }) => [file, lines])))
})
afterAll(() => rmSync(folder, { recursive: true, force: true }))

test.for(recipes)('$file conforms, and every move that it offers is played', async (recipe) => {
  const { game } = await import(join(folder, recipe.file))
  const { actions } = checkGame(game, { games: 4, samples: 6 })

  const offered = textOf(recipe.lines).match(/\b[A-Z_]+(?=: \{)/g)
  expect(offered.filter((type) => !actions[type])).toEqual([])
})
