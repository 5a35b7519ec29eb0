import { beforeEach, expect, test } from 'vitest'
import { roomBehaviour } from '../../room/behaviour.ts'
import { DELAY, PASS, staking } from '../../room/games.ts'
import { alarmOf, api, evict, join, stopTime, table, wait } from '../harness.ts'
import { deploy, sampleTable } from '../sample.ts'
import { logs } from '../worker.ts'

beforeEach(stopTime)

let lines = 0

function unlessFailed(body) {
  if (body.error) throw Object.assign(new Error(body.error.message), body.error)
  return body
}

function viewer({ get, post, act }) {
  const send = async (move, seq) => unlessFailed((await act(move, { seq })).body)
  return {
    doc: async () => unlessFailed(await get()),
    events: async () => (await get('/events')).events,
    chat: async () => (await get('/chat')).messages,
    act: (move) => send(move),
    async actTwice(move) {
      const { seq } = await get()
      return Promise.all([send(move, seq), send(move, seq)])
    },
    say: async (text, to) =>
      unlessFailed(
        (await post('/chat', { id: `${++lines}`, text, ...(to?.team ? to : { to }) })).body,
      ),
    resign: async () => void unlessFailed((await post('/resign')).body),
    whyNot: async (action) => unlessFailed((await post('/why-not', { action })).body).denial,
    hint: async () => unlessFailed(await get('/hint')).action,
  }
}

async function open(game, settings) {
  const { roomId, players, spectator } = await sampleTable(game, settings)
  return {
    people: players.map(viewer),
    spectator: viewer(spectator),
    wait: (ms) => wait(roomId, ms),
    isIdle: async () => (await alarmOf(roomId)) === null,
    reload: () => evict(roomId),
    deploy: (next) => deploy(roomId, next),
    replay: () => spectator.get('/replay'),
    errors: () => logs.filter((entry) => entry.roomId === roomId && entry.event === 'game.threw'),
  }
}

roomBehaviour({ open, isLocal: false })

test("a rematch applies an option's transform once", async () => {
  const [ann] = (await sampleTable(staking, { seats: 1, options: { stake: 5 } })).players
  await ann.act(PASS)
  const { roomId } = (await ann.post('/rematch')).body
  await join(roomId, { invitation: ann.token })
  expect((await api(`/rooms/${roomId}`)).body).toMatchObject({
    room: { options: { stake: 500 } },
    view: { variables: { pot: 500 } },
  })
})

test('a Diplomacy bot makes its builds while a person keeps changing their vote', async () => {
  const { roomId, players } = await table({ game: 'diplomacy', seats: 7, bots: 1, seed: 1 })
  const [ann] = players
  for (const _season of ['spring', 'fall']) {
    await wait(roomId, 2 * DELAY)
    for (const player of players) await player.act({ type: 'READY' })
  }
  const { waitingFor, variables } = (await ann.get()).view
  expect(waitingFor).toEqual(['p7'])
  const centres = variables.position.centres.Turkey.length
  const builds = centres - variables.position.units.Turkey.length
  expect(builds).toBeGreaterThan(0)

  // Each build is a move, and so is READY.
  for (let votes = 0; 100 * votes < (builds + 1) * 2 * DELAY; votes++) {
    const vote = { type: 'VOTE_DRAW', payload: { draw: votes % 2 === 0 } }
    expect((await ann.act(vote)).status).toBe(200)
    await wait(roomId, 100)
  }
  const { position } = (await ann.get()).view.variables
  expect([position.year, position.units.Turkey.length]).toEqual([1902, centres])
})
