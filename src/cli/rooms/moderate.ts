import { UsageError } from '../usage-error.ts'
import { print } from './output.ts'
import type { Site } from './site.ts'

/** `decklet rooms kick`: removes a seat's person for good. */
export async function kickSeat({ admin }: Site, roomId: string, playerId: string): Promise<void> {
  const { seats } = await admin.showRoom(roomId)
  const seat = seats.find((each) => each.playerId === playerId)
  if (!seat) {
    const taken = seats.map((each) => `${each.playerId} (${each.name})`).join(', ') || 'none'
    throw new UsageError(`nobody sits at '${playerId}'. The taken seats are: ${taken}`)
  }
  await admin.kick(roomId, { playerId, since: seat.since })
  print(`Removed ${playerId} (${seat.name}) from ${roomId}.`)
}

/** `decklet rooms end`: finishes a game, with the operator's reason and winners. */
export async function endGame(
  { admin }: Site,
  roomId: string,
  { reason, winners }: { readonly reason: string; readonly winners?: readonly string[] },
): Promise<void> {
  const before = await admin.showRoom(roomId)
  await admin.end(roomId, { reason, result: winners && { winners } })
  const { result } = await admin.showRoom(roomId)
  const outcome = `won by ${result?.winners.join(' and ') || 'nobody'}`
  print(
    before.status === 'finished'
      ? `${roomId} had finished already, ${outcome}.`
      : `Ended ${roomId}, ${outcome}.`,
  )
}
