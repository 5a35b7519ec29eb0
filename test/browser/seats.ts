import { expect } from 'vitest'
import { randomBot } from '../../src/engine/rules/bot.ts'
import { SeededRandomProvider } from '../../src/index.ts'
import { client } from './site.ts'

/** Fills a new room with people, and gives their tickets. */
export async function seatPeople(request) {
  const { roomId } = await client.createRoom(request)
  const tickets = []
  for (const name of ['Ann', 'Bo', 'Cy', 'Di'].slice(0, request.seats))
    tickets.push(await client.join(roomId, { name }))
  return tickets
}

/** Starts a room that waits for its host. */
export async function startRoom(host) {
  const seat = client.connect(host)
  await seat.start().finally(() => seat.close())
}

/**
 * Plays at random for these seats, until `isDone` or the end, and gives the last document. `move` may
 * make a seat's move in another way, and then returns true.
 */
export async function playSeats(tickets, isDone = () => false, move = () => false) {
  const seats = tickets.map((ticket) => client.connect(ticket))
  const random = new SeededRandomProvider(1)
  for (let seq = 0; ; seq++) {
    const isAt = ({ doc }) => doc?.view && doc.seq >= seq && doc.seq === seats[0].doc.seq
    await expect.poll(() => seats.every(isAt), { interval: 2 }).toBe(true)
    const { doc } = seats[0]
    if (doc.view.result || isDone(doc)) {
      for (const seat of seats) seat.close()
      return doc
    }
    seq = doc.seq
    const seat = seats.find(({ doc }) => doc.view.waitingFor.includes(doc.you))
    if (seat && !(await move(seat.doc))) await seat.act(randomBot({ ...seat.doc, random }))
  }
}
