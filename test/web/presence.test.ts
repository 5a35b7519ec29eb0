import { expect, test } from 'vitest'
import { describePresence } from '../../src/web/text/describe.ts'

test.each([
  [{ connected: true }, {}, undefined],
  [{ away: true, standIn: true }, {}, 'away, bot playing'],
  [{ away: true, standIn: true }, { paused: true }, 'away'],
  [{ connected: true, resigned: true }, {}, 'resigned'],
  [{ away: true, standIn: true, resigned: true }, {}, 'resigned'],
])('a seat %j in a room %j is labelled %s', (seat, room, label) => {
  expect(describePresence(seat, room)).toBe(label)
})
