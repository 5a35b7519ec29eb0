// Commit 83183a5 stored this game of Diplomacy, in which France wrote "A mar from Spain" and
// "Build a fleet in Brest". It moved to Spain, and built an army, which then went to Paris.
import { readFileSync } from 'node:fs'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test } from 'vitest'
import { playOn } from '../../scripts/release/play.ts'
import { diplomacy } from '../../src/games/diplomacy/index.ts'
import { resumeGame, startGame, verifyReplay } from '../../src/index.ts'
import { createLocalRoom } from '../../src/local/index.ts'
import { playerOf } from './fixtures.ts'

const file = readFileSync(`${import.meta.dirname}/fixtures/small-words.json.gz`)
const { snapshot, replay } = JSON.parse(gunzipSync(file).toString())
const order = (text) => ({ type: 'ORDER', playerId: 'p3', payload: { order: text } })

test('a replay is read as the version that dealt it read it', () => {
  expect(verifyReplay(diplomacy, replay)).toEqual({ ok: true })
  expect(verifyReplay(diplomacy, { ...replay, gameVersion: diplomacy.version })).toEqual({
    ok: false,
    reason: expect.stringContaining("'from' does not fit"),
  })
})

test('a stored game goes on, and ends in a replay that verifies', async () => {
  const room = createLocalRoom(diplomacy, { snapshot })
  onTestFinished(() => room.close())
  await playOn(room.follow(), playerOf(diplomacy))
  expect(room.replay()).toMatchObject({ startVersion: '1.0.0', gameVersion: diplomacy.version })
  expect(verifyReplay(diplomacy, room.replay())).toEqual({ ok: true })
})

test('a stored game also takes what its version refused', () => {
  const engine = resumeGame(diplomacy, snapshot.engine)
  engine.dispatch(order('Builds an army in Marseilles.'))
  expect(engine.getState().players[2].data.orders).toEqual(['Build A bre', 'Build A mar'])
})

test('a new game reads every word', () => {
  const engine = startGame(diplomacy, { players: replay.players })
  expect(engine.dispatch(order('A mar from Spain')).denyReason).toContain("'from' does not fit")
})
