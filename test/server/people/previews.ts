import { describe, expect, test } from 'vitest'
import { api, createRoom, join, ORIGIN, send } from '../harness.ts'
import { serve } from '../site.ts'

const PAGE = '<!doctype html><html><head><title>Site</title></head></html>'
const DECKLET_PAGE = { fetch: async () => new Response(PAGE, { headers: { ETag: '"1"' } }) }

async function linkOf(name, changes = {}) {
  serve(changes, { DECKLET_PAGE })
  const roomId = await createRoom({ game: 'counter', seats: 2 })
  await join(roomId, { name })
  return `${ORIGIN}/r/${roomId}`
}
const read = async (link, headers) => (await send(link, { headers })).text()

describe('a room’s link', () => {
  test('previews with its game and its host, whose name stays text', async () => {
    expect(await read(await linkOf('"><i>小&'))).toContain(
      '<meta property="og:title" content="Counter with &quot;&gt;&lt;i&gt;小&amp;">',
    )
  })

  test('is the plain page for a browser, a missing room, and a site that limits watching', async () => {
    expect(await read(await linkOf('Ann'), { 'Sec-Fetch-Mode': 'navigate' })).toBe(PAGE)
    for (const id of ['missing', '0123456789']) expect(await read(`${ORIGIN}/r/${id}`)).toBe(PAGE)
    expect(await read(await linkOf('Ann', { canWatch: () => false }))).toBe(PAGE)
  })
})

test('the manifest has the name that the page gives, and only an icon of this site', async () => {
  expect((await api('/manifest?name=K%C3%A4se&icon=/logo.png')).body).toMatchObject({
    name: 'Käse',
    icons: [{ src: '/logo.png' }],
  })
  expect((await api('/manifest?icon=//other.example/a.png')).status).toBe(400)
})
