import { beforeEach, expect, test } from 'vitest'
import { cipher } from '../../src/games/cipher/index.ts'
import { verifyReplay } from '../../src/index.ts'
import { sample } from './games.ts'
import { createRoom, evict, join, stopTime, visitor, wait } from './harness.ts'
import { hostSample } from './sample.ts'

beforeEach(stopTime)

const HOUR = 3_600_000

test('Cipher is played to the end with evictions and a lost clue-giver, and keeps its key', async () => {
  hostSample(cipher)
  const roomId = await createRoom({ game: 'sample', seats: 8, seed: 1, reveal: true })
  const players = []
  for (let seat = 0; seat < 6; seat++) players.push(await join(roomId))
  expect((await players[0].post('/start')).status).toBe(200)
  players.push(await join(roomId))
  const spectator = visitor(roomId)
  const seatOf = (id) => players.findLast(({ playerId }) => playerId === id)
  const roleOf = ({ players }, playerId) => players.find(({ id }) => id === playerId).role

  const first = await spectator.get()
  const leaver = seatOf(first.view.waitingFor[0])
  const { key } = (await leaver.get()).view.variables
  expect((await leaver.post('/resign')).status).toBe(200)
  await wait(roomId, HOUR)
  expect((await spectator.get()).view).toMatchObject({ phase: 'vacancy', variables: { clue: '' } })

  const played = new Set()
  for (let doc = await spectator.get(); !doc.view.result; doc = await spectator.get()) {
    const { view } = doc
    await evict(roomId)
    expect(await spectator.get()).toEqual(doc)
    const guessers = players.filter(({ playerId }) => roleOf(view, playerId) === 'guesser')
    for (const each of [spectator, ...guessers]) {
      // The assassin is in any copy of the key, and nobody touches it here.
      expect(JSON.stringify([await each.get(), await each.get('/log')])).not.toContain('assassin')
    }
    const { team, found } = view.variables
    const own = view.zones.words.cards.find(({ id }) => key[id] === team && !found[id])
    const move = {
      vacancy: { type: 'TAKE_KEY' },
      clue: { type: 'GIVE_CLUE', payload: { clue: 'riddling', number: 2 } },
      guess: { type: 'GUESS', payload: { cardId: own.id } },
    }[view.phase]
    const mover = seatOf(view.waitingFor.at(-1))
    expect((await mover.act(move)).status).toBe(200)
    played.add(move.type)
  }
  const { view } = await spectator.get()
  expect([...played]).toEqual(['TAKE_KEY', 'GIVE_CLUE', 'GUESS'])
  expect(view.result).toMatchObject({ team: first.view.variables.team, reason: 'all-found' })
  expect({ ...view.variables.key, ...view.variables.found }).toEqual(key)
  expect(verifyReplay(sample, await players[1].get('/replay'))).toEqual({ ok: true })
})
