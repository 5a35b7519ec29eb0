import { expect, test } from 'vitest'
import { button, photograph } from './browser.ts'
import { client, expectAccessible, open } from './site.ts'

const PHONE = { viewport: { width: 360, height: 640 } }

async function sitDown(roomId, name) {
  const page = await open(`/r/${roomId}`, PHONE)
  await page.getByLabel('Your name').fill(name)
  await button(page, 'Take a seat').click()
  await page.getByLabel('Message').waitFor()
  return page
}

test('a player mutes and reports another, and the operator bans them', async () => {
  const { roomId } = await client.createRoom({ game: 'uno', seats: 3 })
  const ann = await sitDown(roomId, 'Ann')
  const bob = await sitDown(roomId, '<i>Bob</i>')
  await bob.getByLabel('Message').fill('<b>something rude</b>')
  await bob.getByLabel('Message').press('Enter')
  await ann.getByText('<b>something rude</b>').waitFor()

  await button(ann, 'Mute or report <i>Bob</i>').click()
  await ann.getByLabel('Mute: hide their messages from me').check()
  await ann.getByLabel('What happened? (optional)').fill('All evening')
  await expectAccessible(ann)
  await photograph(ann, 'report')
  await button(ann, 'Send report').dblclick()
  await ann.getByText('Your report has been sent.').waitFor()
  await ann.reload()
  await ann.getByText('1 muted message is hidden.').waitFor()
  expect(await ann.getByText('something rude').count()).toBe(0)

  const operator = await open('/admin/reports', PHONE)
  await operator.getByLabel('Secret').fill('a-secret-for-tests')
  await button(operator, 'Sign in').click()
  const report = operator.getByRole('article').filter({ hasText: roomId })
  await report.getByText('<b>something rude</b>').waitFor()
  expect(await report.getByRole('heading').textContent()).toBe('<i>Bob</i>, for what they wrote')
  await expectAccessible(operator)
  await photograph(operator, 'admin-reports')
  await button(report, 'Ban').click()
  await button(operator, 'Yes, ban').click()
  await operator.getByRole('region', { name: 'Bans' }).getByText('<i>Bob</i>').waitFor()
  expect((await client.room(roomId)).room.seats.map(({ name }) => name)).toEqual(['Ann'])
  await button(operator, 'Lift the ban').click()
  await button(operator, 'Yes, lift it').click()
  await operator.getByText('Nobody is banned.').waitFor()
})
