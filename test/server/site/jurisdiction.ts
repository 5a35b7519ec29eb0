import { describe, expect, test } from 'vitest'
import { inRoom } from '../harness.ts'
import { admin, listed, roomOf, serve } from '../site.ts'
import { database, siteEnv } from '../site-worker.ts'

const IN_EU = { DECKLET_DIRECTORY: undefined, DECKLET_DIRECTORY_EU: siteEnv.DECKLET_DIRECTORY }

/** Runs a room's own storage under a deploy that has set the jurisdiction. */
function afterDeploy(roomId, bindings, work) {
  const { Room } = serve({ jurisdiction: 'eu' }, bindings)
  database.statements.length = 0
  return inRoom(roomId, (state) => work(new Room(state, { ...siteEnv, ...bindings })))
}

describe('with a jurisdiction', () => {
  test('nothing goes to a database that is not bound for it, and the operator is told', async () => {
    const { roomId } = await roomOf([], { seats: 2 })
    const details = await afterDeploy(roomId, {}, async (room) => {
      await room.request('join', undefined, { name: 'Ann', key: 'k', userId: 'ann' })
      return room.request('details', undefined, {})
    })
    expect(details.value.seats).toMatchObject([{ userId: 'ann' }])
    for (const ask of [listed, () => admin.eraseUser('ann')]) {
      await expect(ask()).rejects.toThrow('jurisdiction = "eu" as DECKLET_DIRECTORY_EU')
    }
    expect(database.statements).toEqual([])
  })

  test('an older room enters the new database when it is next opened', async () => {
    const { roomId } = await roomOf(['ann', 'bob'])
    await siteEnv.DECKLET_DIRECTORY.prepare('DELETE FROM decklet_rooms').all()
    await afterDeploy(roomId, IN_EU, (room) => room.request('details', undefined, {}))
    expect(await listed({ user: 'ann' })).toEqual([roomId])
  })
})
