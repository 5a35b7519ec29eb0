import type { RoomInfo } from '../../protocol/seat-document.ts'
import type { LogEntry } from '../../room/log.ts'
import type { RoomState } from '../../room/ports.ts'
import { peopleIn } from '../../room/record.ts'

/** The last error in a room's rules, for their author's page, which plays it again to find its line. */
export class Faults {
  latest: RoomInfo['fault']
  #isNews = false

  note({ event, error }: LogEntry, room: RoomState | undefined): void {
    const [message = ''] = String(error).split(/\n\s+at /)
    if (event !== 'game.threw' || message === this.latest?.error) return
    // A snapshot holds every secret, and friends may be playing on this machine.
    const match = room && peopleIn(room.record).length === 1 ? room.match : undefined
    const move = match?.attempt
    this.latest = {
      error: message,
      ...(match && { snapshot: match.position.snapshot }),
      ...(move && { move }),
    }
    this.#isNews = true
  }

  /** Whether there has been one since this was last asked. */
  takeNews(): boolean {
    const isNews = this.#isNews
    this.#isNews = false
    return isNews
  }
}
