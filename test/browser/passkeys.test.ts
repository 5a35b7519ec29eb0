import { expect, test } from 'vitest'
import { button, clickAgain, isOver, SMALL_PHONE, snap } from './browser.ts'
import { client, expectAccessible, openAt, url } from './site.ts'

/** WebAuthn refuses a host that is a number. */
const site = url.replace('127.0.0.1', 'localhost')
const link = (page, name) => page.getByRole('link', { name, exact: true })
const yourGames = (page) => page.getByRole('region', { name: 'Your games' }).getByRole('link')

/** A phone with an authenticator, which holds these passkeys. */
async function openDevice(path, passkeys = [], options = {}) {
  const page = await openAt(site + path, { viewport: SMALL_PHONE, ...options })
  const tools = await page.context().newCDPSession(page)
  await tools.send('WebAuthn.enable')
  const authenticator = await tools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  })
  for (const credential of passkeys)
    await tools.send('WebAuthn.addCredential', { ...authenticator, credential })
  page.passkeys = async () =>
    (await tools.send('WebAuthn.getCredentials', authenticator)).credentials
  return page
}

async function sitDown(page, name) {
  if (name) await page.getByLabel('Your name').fill(name)
  await button(page, 'Take a seat').click()
  await button(page, 'Take a seat').waitFor({ state: 'detached' })
}

async function makeAccount(page, name) {
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Make an account').dblclick()
  await page.locator('.account-link, h1').getByText(name).waitFor()
}

const mark = (page) => clickAgain(page.locator('.stage:has(.awaited) [data-lit]').first())

test('a guest plays, makes an account, signs in elsewhere, finishes, and is rated', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seats: 2 })
  const ann = await openDevice(`/r/${roomId}`)
  await sitDown(ann, 'Ann')
  const bob = await openDevice('/account')
  await makeAccount(bob, '<i>Bob</i>')
  await bob.goto(`${site}/r/${roomId}`)
  await sitDown(bob)
  await mark(ann)
  await mark(bob)

  await ann.goto(site)
  await snap(ann, 'account-home')
  await link(ann, 'Sign in').first().click()
  await button(ann, 'Make an account').waitFor()
  await expectAccessible(ann)
  await snap(ann, 'account-new')
  await makeAccount(ann, 'Ann')
  const elsewhere = await openDevice('/', await ann.passkeys())
  await ann.close()
  await link(elsewhere, 'Sign in').first().click()
  await button(elsewhere, 'Sign in with a passkey').click()
  await yourGames(elsewhere).first().click()
  for (const page of [elsewhere, bob, elsewhere, bob, elsewhere]) await mark(page)
  await expect.poll(() => isOver(elsewhere)).toBe(true)
  await link(elsewhere, 'Your rating').waitFor()
  expect(await elsewhere.getByRole('region', { name: 'Result' }).textContent()).toContain('1553')
  await snap(elsewhere, 'account-result')

  await link(elsewhere, 'Your rating').click()
  await link(elsewhere, '<i>Bob</i>').waitFor()
  await expectAccessible(elsewhere)
  await snap(elsewhere, 'account-leaders')
  await elsewhere.getByRole('main').getByRole('link', { name: 'Ann' }).click()
  const games = elsewhere.getByRole('list', { name: 'Rated games' })
  await games.getByText('Won').waitFor()
  await expectAccessible(elsewhere)
  await snap(elsewhere, 'account-profile')
  await games.getByRole('link').click()
  await elsewhere.locator('.stage').waitFor()

  await elsewhere.goto(`${site}/account`)
  await elsewhere.getByLabel('Your name').fill('Änne')
  await button(elsewhere, 'Save').click()
  await elsewhere.getByRole('heading', { name: 'Änne' }).waitFor()
  await expectAccessible(elsewhere)
  await snap(elsewhere, 'account-own')
  await button(elsewhere, 'Sign out').click()
  await link(elsewhere, 'Sign in').first().waitFor()
  expect(await elsewhere.evaluate(() => Object.keys(localStorage).join())).not.toContain(roomId)

  await bob.goto(`${site}/account`)
  await button(bob, 'Delete account').click()
  await button(bob, 'Yes, delete').click()
  await link(bob, 'Sign in').first().waitFor()
  await bob.goto(`${site}/ratings/tictactoe`)
  await link(bob, 'Änne').waitFor()
  expect(await bob.getByText('Bob').count()).toBe(0)
})

test('a guest whose storage was wiped finds their game, and their seat in it', async () => {
  const { roomId } = await client.createRoom({ game: 'tictactoe', seats: 2 })
  const ann = await openDevice(`/r/${roomId}`)
  await sitDown(ann, 'Ann')
  await client.join(roomId, { name: 'Bob' })
  await ann.locator('.stage').waitFor()
  await ann.goto(`${site}/icon.svg`)
  await ann.evaluate(() => localStorage.clear())
  await ann.goto(site)
  await yourGames(ann).first().click()
  await mark(ann)
  await expect.poll(async () => (await client.room(roomId)).seq).toBe(1)
})

test.each(['de', 'ja', 'zh'])('the screens of accounts and parties are in %s', async (locale) => {
  const { roomId } = await client.createRoom({ game: 'cipher', seats: 8 })
  const { token } = await client.join(roomId, { name: 'Ann' })
  const page = await openDevice('/icon.svg', [], { locale })
  for (const [name, path, part] of [
    ['account', '/account', 'form'],
    ['leaders', '/ratings/hex', 'main p'],
    ['line-up', `/r/${roomId}#seat=${token}`, '.line-up button'],
    ['screen', `/r/${roomId}/screen`, '.line-up'],
  ]) {
    await page.goto(site + path)
    await page.locator(part).first().waitFor()
    await expect
      .poll(() => page.locator('body').innerText())
      .not.toMatch(/\b(the|your|to|Sign|Red|Guesser|Shuffle)\b/)
    await expectAccessible(page)
    await snap(page, `${locale}-${name}`)
  }
})

test('Notify me subscribes this browser, and its service worker shows a push', async () => {
  const page = await openDevice('/account', [], { permissions: ['notifications'] })
  await makeAccount(page, 'Cy')
  // No push service can be reached here, and none is sent anything, since Cy is in no game.
  await page.evaluate(() => {
    const keys = { p256dh: `B${'A'.repeat(86)}`, auth: 'A'.repeat(22) }
    const endpoint = 'https://fcm.googleapis.com/unused'
    PushManager.prototype.subscribe = async () => ({ endpoint, toJSON: () => ({ keys }) })
  })
  const tools = await page.context().newCDPSession(page)
  const registered = new Promise((resolve) =>
    tools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations: [first] }) => {
      if (first) resolve(first.registrationId)
    }),
  )
  await tools.send('ServiceWorker.enable')
  const answered = page.waitForResponse('**/api/visitor/notices')
  await page.getByLabel('Notify me').click()
  expect((await answered).status()).toBe(200)

  const notice = { title: 'Your turn', body: 'Hex · <b>Bo</b>', roomId: 'a-room' }
  const push = { origin: site, registrationId: await registered, data: JSON.stringify(notice) }
  const shown = () =>
    page.evaluate(async () => {
      const [worker] = await navigator.serviceWorker.getRegistrations()
      return (await worker.getNotifications()).map(({ title, body, tag }) => [title, body, tag])
    })
  // A push from the tools is not queued as a real one is, so it is sent until it shows. Its tag keeps it single.
  async function pushUntilShown() {
    const notices = await shown()
    if (notices.length === 0) await tools.send('ServiceWorker.deliverPushMessage', push)
    return notices
  }
  await expect.poll(pushUntilShown, { interval: 500 }).toEqual([Object.values(notice)])
  const stopped = page.waitForResponse('**/api/visitor/notices/stop')
  await page.getByLabel('Notify me').click()
  expect((await stopped).status()).toBe(200)
})
