import { expect, test } from 'vitest'
import { deny, ok } from '../../src/index.ts'
import { ADD, counter, smallGame } from './games.ts'

const texts = async (viewer) => (await viewer.chat()).map(({ text }) => text)

/** Who may say what, and who reads it. */
export function chatBehaviour({ open }) {
  test('a line to all is read by everyone, with its sender and time, and is no move', async () => {
    const { people, spectator } = await open(counter)
    expect(await people[1].say('hello')).toMatchObject({ type: 'ack', seq: 0 })
    const line = { type: 'chat', id: expect.any(String), from: 'p2', text: 'hello', at: Date.now() }
    for (const viewer of [...people, spectator]) expect(await viewer.chat()).toEqual([line])
    expect((await spectator.doc()).seq).toBe(0)
  })

  test('a private line is read only by its seats, after a reload too', async () => {
    const room = await open(counter, { seats: 3 })
    const read = () => Promise.all([...room.people, room.spectator].map(texts))
    await room.people[0].say('psst', ['p2', 'p2'])
    await room.people[2].say('what?')
    const expected = [['psst', 'what?'], ['psst', 'what?'], ['what?'], ['what?']]
    expect(await read()).toEqual(expected)
    await room.reload()
    expect(await read()).toEqual(expected)
    expect((await room.people[1].chat())[0].to).toEqual(['p2'])
  })

  const teams = smallGame({
    setup(ctx) {
      ctx.setTeam('wolves', ['p1', 'p3'])
      ctx.setTeam('strangers', ['p1', 'p2'], 'secret')
      ctx.beginTurn('p1')
    },
    actions: { PASS: { handle() {} } },
  })

  test("a team's line is read only by its members, after a reload too", async () => {
    const room = await open(teams, { seats: 3 })
    await room.people[0].say('tonight', { team: 'wolves' })
    await room.reload()
    const read = await Promise.all([...room.people, room.spectator].map(texts))
    expect(read).toEqual([['tonight'], [], ['tonight'], []])
    expect((await room.people[2].chat())[0]).toMatchObject({ team: 'wolves', to: ['p1', 'p3'] })
  })

  test("another's team, a team of strangers and no team are denied alike", async () => {
    const { people } = await open(teams, { seats: 3 })
    for (const team of ['wolves', 'strangers', 'bears', 'constructor'])
      expect(await people[1].say('hi', { team })).toMatchObject({
        code: 'UNKNOWN_TEAM',
        reason: 'you have no such team to talk to',
      })
    expect(await people[0].chat()).toEqual([])
  })

  test('the same words may be said again, after a reload too', async () => {
    const room = await open(counter)
    await room.people[0].say('hi')
    await room.people[0].say('hi')
    await room.reload()
    await room.people[0].say('hi')
    expect(await texts(room.spectator)).toEqual(['hi', 'hi', 'hi'])
  })

  test('a line needs a seat, some text, and readers who have seats', async () => {
    const { people, spectator } = await open(counter)
    await expect(spectator.say('hi')).rejects.toMatchObject({ code: 'BAD_TOKEN' })
    await expect(people[0].say(' ')).rejects.toMatchObject({ code: 'BAD_REQUEST' })
    await expect(people[0].say('hi', [])).rejects.toMatchObject({ code: 'BAD_REQUEST' })
    expect(await people[0].say('hi', ['p2', 'p3'])).toMatchObject({ code: 'UNKNOWN_PLAYER' })
    expect(await people[1].chat()).toEqual([])
  })

  test('a game may say who can talk to whom, and when', async () => {
    function canChat({ state, from, to }) {
      if (state.status !== 'playing') return ok()
      if (to) return deny('no whispering', 'NO_WHISPERS')
      return state.waitingFor.includes(from) ? ok() : deny('wait for your turn')
    }
    const [ann, bob] = (await open({ ...counter, canChat }, { options: { target: 1 } })).people
    expect(await bob.say('early')).toMatchObject({ type: 'denied', reason: 'wait for your turn' })
    expect(await ann.say('psst', ['p2'])).toMatchObject({ code: 'NO_WHISPERS' })
    await ann.say('mine')
    await ann.act(ADD)
    await bob.say('after', ['p1'])
    expect(await texts(bob)).toEqual(['mine', 'after'])
  })

  test('a canChat that throws denies the line, and is reported', async () => {
    const room = await open({ ...counter, canChat: () => JSON.parse('') })
    expect(await room.people[0].say('hi')).toMatchObject({ code: 'GAME_ERROR' })
    expect(await room.spectator.chat()).toEqual([])
    expect(room.errors()).toHaveLength(1)
  })
}
