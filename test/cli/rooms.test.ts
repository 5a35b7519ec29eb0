import { PassThrough } from 'node:stream'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { openSite } from '../../src/cli/rooms/site.ts'
import { fakeSite, rooms } from './fake-site.ts'

describe('the secret', () => {
  test.each([
    [undefined, 's', /--url, or in DECKLET_URL/],
    ['games.example', 's', /not an address/],
    ['http://games.example', 's', /use https:\/\/games\.example/],
    ['http://localhost.games.example', 's', /use https/],
    ['http://127.0.0.1.games.example', 's', /use https/],
    ['https://ann:password@games.example', 's', /no user, password/],
    ['https://games.example', undefined, /environment variable ADMIN_TOKEN/],
    ['https://games.example', 'two\nlines', /^ADMIN_TOKEN must be one line of ASCII$/],
  ])('is not for %s, as %j', (url, secret, message) => {
    expect(() => openSite(url, secret)).toThrow(message)
  })

  test.each(['https://games.example/play', 'http://localhost:8787', 'http://[::1]:8787'])(
    'may go to %s',
    (url) => expect(openSite(`${url}/`, 's').url).toBe(url),
  )

  test('does not follow a redirect', async () => {
    const [site, other] = [await fakeSite(), await fakeSite()]
    site.intercept = (_, response) => response.writeHead(307, { Location: other.url }).end()
    expect((await rooms(site, 'list')).error).toMatch(/redirect/)
    expect(other.requests).toEqual([])
  })

  test('is named when it is wrong', async () => {
    const { error } = await rooms({ ...(await fakeSite()), secret: 'wrong' }, 'list')
    expect(error).toMatch(/^UsageError: the site refused ADMIN_TOKEN/)
  })
})

test('list sends its filters, and reads only the pages that it needs', async () => {
  const site = await fakeSite([...'abcdefg'])
  const flags = ['--game', 'uno', '--status', 'playing', '--user', 'u 1', '--limit', '3', '--json']
  const { out, err } = await rooms({}, 'list', '--url', site.url, ...flags)
  expect(JSON.parse(out).map(({ roomId }) => roomId)).toEqual(['a', 'b', 'c'])
  expect(err).toContain('more than 3 rooms')
  const first = 'GET /rooms?game=uno&status=playing&user=u%201'
  expect(site.requests).toEqual([first, `${first}&cursor=2`])
})

test("users' text puts no control character on the terminal", async () => {
  const text = 'Zoë\u001b[2J\u009b\u007f\r\n\u202e!'
  const seats = [{ playerId: 'p1', name: text, userId: text }]
  const site = await fakeSite(['a'], { seats, chat: [{ at: 0, from: 'p1', text }] })
  for (const command of [
    'list',
    'list --json',
    'show a',
    'show a --json',
    'kick a p1',
    'kick a p2',
  ]) {
    const { out, error = '' } = await rooms(site, ...command.split(' '))
    expect(out + error).toMatch(/Zoë\\u001b\[2J\\u009b\\u007f(\\r\\n|\\u000d\\u000a)\\u202e!/)
    expect(out + error).not.toMatch(/[^\n -~ë]/)
  }
  expect(JSON.parse((await rooms(site, 'show', 'a', '--json')).out).seats).toEqual(seats)
})

test('kick names the person whom it saw, and end sends the winners', async () => {
  const site = await fakeSite(['a'], { seats: [{ playerId: 'p1', name: 'Ann', since: 5 }] })
  await rooms(site, 'kick', 'a', 'p1')
  await rooms(site, 'end', 'a', '--reason', 'Cheating', '--winners', 'p2,p3')
  expect(site.requests.filter((request) => request.startsWith('POST'))).toEqual([
    'POST /rooms/a/kick {"playerId":"p1","since":5}',
    'POST /rooms/a/end {"reason":"Cheating","result":{"winners":["p2","p3"]}}',
  ])
})

describe('delete', () => {
  function useInput(isTTY, typed = '') {
    const input = Object.assign(new PassThrough(), { isTTY }).end(typed)
    const spies = [
      vi.spyOn(process, 'stdin', 'get').mockReturnValue(input),
      vi.spyOn(process, 'stderr', 'get').mockReturnValue(new PassThrough()),
    ]
    onTestFinished(() => {
      for (const spy of spies) spy.mockRestore()
    })
  }

  test.each([
    ['y\n', []],
    ['\n', ['a']],
    ['', ['a']],
  ])('asks, and after %j leaves %j', async (typed, left) => {
    const site = await fakeSite(['a'])
    useInput(true, typed)
    await rooms(site, 'delete', 'a')
    expect([...site.files.keys()]).toEqual(left)
  })

  test.each([
    ['a', /add --yes/],
    ['--status finished --yes', /both --status and --older-than/],
    ['a --older-than 1d --yes', /do not go with/],
    ['--status finished --older-than 30 --yes', /such as 30d/],
  ])('%s is refused', async (args, message) => {
    const site = await fakeSite(['a'])
    useInput(false)
    expect((await rooms(site, 'delete', ...args.split(' '))).error).toMatch(message)
    expect(site.requests).toEqual([])
  })

  test('tells of a mistyped id', async () => {
    const { out } = await rooms(await fakeSite(['a']), 'delete', 'a', 'b', '--yes')
    expect(out).toBe('Deleted a.\nThere is no room b.\n')
  })

  test('takes a status and an age', async () => {
    const site = await fakeSite()
    const { out } = await rooms(site, 'delete', '--status=finished', '--older-than=30d', '--yes')
    expect(site.requests).toEqual(['POST /purge {"status":"finished","olderThanSeconds":2592000}'])
    expect(out).toBe('Deleted 7 rooms.\n')
  })
})
