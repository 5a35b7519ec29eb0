import { describe, expect, onTestFinished, test } from 'vitest'
import { playOn, shownLocally } from '../../scripts/release/play.ts'
import { ReplayEngine, resumeGame, verifyReplay } from '../../src/index.ts'
import { createLocalRoom } from '../../src/local/index.ts'
import { pinned, playerOf } from './fixtures.ts'

describe.each(pinned)('$name', ({ game, replay, engine, local }) => {
  test('has a replay that verifies, and does not with a move missing', () => {
    expect(verifyReplay(game, replay)).toEqual({ ok: true })
    expect(verifyReplay(game, { ...replay, actions: replay.actions.slice(0, -1) }).ok).toBe(false)
  })

  test('has a snapshot that shows what it did, and comes to the same end by the same moves', () => {
    const resumed = resumeGame(game, engine.snapshot)
    for (const { viewer, view, legal } of engine.shown) {
      expect(resumed.viewFor(viewer)).toMatchObject(view)
      expect(resumed.legalActions(viewer)).toMatchObject(legal)
    }
    for (const { action, timeout } of engine.moves) {
      expect(resumed.dispatch(action, { timeout })).toMatchObject({ allowed: true })
    }
    const { state, random } = engine.end
    expect(resumed.createSnapshot()).toMatchObject({ state, random })
    expect(new ReplayEngine(game).replay(engine.snapshot, engine.moves)).toMatchObject(state)
  })

  test.each(['playing', 'finished'])(
    'has a %s local room that shows what it did, and ends in a replay that verifies',
    async (status) => {
      const { snapshot, shown, replay } = local[status]
      const errors = []
      const room = createLocalRoom(game, { snapshot, onError: (error) => errors.push(error) })
      onTestFinished(() => room.close())
      const viewers = shown.map(({ doc }) => doc.you)
      expect(shown[0].doc.room.status).toBe(status)
      expect(await shownLocally(room, viewers)).toMatchObject(shown)
      expect(room.replay()).toMatchObject(replay)

      await playOn(room.follow(), playerOf(game))
      const saved = JSON.parse(JSON.stringify(room.snapshot()))
      const reopened = createLocalRoom(game, { snapshot: saved })
      onTestFinished(() => reopened.close())
      for (const ended of [room.replay(), reopened.replay()]) {
        expect(ended.actions.slice(0, snapshot.actions.length)).toMatchObject(snapshot.actions)
        expect(verifyReplay(game, ended, shown[0].doc.room.fairness)).toEqual({ ok: true })
      }
      expect(errors).toEqual([])
    },
  )
})
