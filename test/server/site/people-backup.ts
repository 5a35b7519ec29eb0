import { env } from 'cloudflare:workers'
import { expect, test } from 'vitest'
import { admin } from '../site.ts'

const accounts = () => env.DATABASE.prepare('SELECT * FROM decklet_accounts ORDER BY id').raw()

async function addAccounts(ids) {
  await admin.listBans()
  const insert = `INSERT INTO decklet_accounts SELECT value, '"小明" ' || value, 7 FROM json_each(?)`
  await env.DATABASE.prepare(insert).bind(JSON.stringify(ids)).run()
}

async function exportAll() {
  const pages = [await admin.exportPeople()]
  while (pages.at(-1).cursor) pages.push(await admin.exportPeople({ cursor: pages.at(-1).cursor }))
  return pages
}

async function restoreAll(pages, options) {
  let rows = 0
  for (const page of pages) rows += (await admin.restorePeople(page, options)).rows
  return rows
}

test('accounts on many pages come back as they were, and a second restore adds none', async () => {
  await addAccounts(Array.from({ length: 400 }, (_, index) => `user ${index}`))
  const [before, pages, savedAt] = [await accounts(), await exportAll(), Date.now()]
  await env.DATABASE.exec('DROP TABLE decklet_accounts')
  expect(await restoreAll(pages, { savedAt })).toBe(400)
  expect(await accounts()).toEqual(before)
  expect(await restoreAll(pages, { savedAt })).toBe(0)
})

test('a restore keeps newer rows unless it may overwrite, and never brings back the erased', async () => {
  await addAccounts(['ann', 'bob'])
  const [pages, savedAt] = [await exportAll(), Date.now()]
  await admin.eraseUser('bob')
  await env.DATABASE.exec("UPDATE decklet_accounts SET name = 'Renamed'")
  await restoreAll(pages, { savedAt })
  expect(await accounts()).toEqual([['ann', 'Renamed', 7]])
  await restoreAll(pages, { savedAt, overwrite: true })
  expect(await accounts()).toEqual([['ann', '"小明" ann', 7]])
})

test.each([
  [{ table: 'sqlite_master', rows: [] }, /^table: must be one of decklet_accounts/],
  [{ table: 'decklet_accounts', rows: [{ id: 'a' }] }, /^rows: each must have the columns id,/],
])('a page that does not fit is refused: %j', async (page, message) => {
  await expect(admin.restorePeople(page, { savedAt: 1 })).rejects.toThrow(message)
})

test('a made-up cursor is refused', async () => {
  await expect(admin.exportPeople({ cursor: 'x' })).rejects.toMatchObject({ code: 'BAD_REQUEST' })
})
