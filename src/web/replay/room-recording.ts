import { DeckletError, type StepPage } from '../../client/index.ts'
import type { Replay } from '../../engine/replay/replay.ts'
import { applyPatch } from '../../protocol/patch.ts'
import { accountRooms, isSeatedIn } from '../session/account.ts'
import { client } from '../session/api.ts'
import { heldSeat, recoverSeat } from '../session/seats.ts'
import { whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import type { Frame, Recording } from './recording.ts'

async function fetchRecording(roomId: string, token: string | undefined): Promise<Recording> {
  const [{ room, you, view }, replay] = await Promise.all([
    client.room(roomId, token),
    client.replay(roomId, token),
  ])
  if (!view) throw new Error(t('This game has not started, so there is nothing to watch yet'))
  const isRevealed = replay.fairness.secret !== undefined
  const offered = [
    ...(you ? [you] : []),
    ...(isRevealed ? ['all', ...view.players.map(({ id }) => id)] : []),
  ]
  return {
    room,
    replay,
    viewpoints: [...new Set([...offered, 'spectator'])],
    note: isRevealed ? undefined : whyHidden(replay, you !== null),
    frames: (seat) => fetchFrames(roomId, seat, token),
  }
}

/** A room's game so far, from the server: no rule is run. Without a good token it is a spectator's. */
export async function roomRecording(roomId: string): Promise<Recording> {
  const token = await tokenFor(roomId)
  try {
    return await fetchRecording(roomId, token).catch((error: unknown) => {
      if (error instanceof DeckletError && error.code === 'BAD_TOKEN') {
        return fetchRecording(roomId, undefined)
      }
      throw error
    })
  } catch (error) {
    const reason = whyNoWatching(error)
    throw reason ? new Error(reason) : error
  }
}

/** The token of this browser's seat, or else of one that the signed-in user took elsewhere. */
async function tokenFor(roomId: string): Promise<string | undefined> {
  const held = heldSeat(roomId)
  if (held || !isSeatedIn(await accountRooms(), roomId)) return held?.token
  return (await recoverSeat(roomId).catch(() => undefined))?.token
}

async function fetchFrames(roomId: string, seat: string, token?: string): Promise<Frame[]> {
  const frames: Frame[] = []
  let after: number | undefined = 0
  while (after !== undefined) {
    const page: StepPage = await client.replaySteps(roomId, { seat, after, token })
    let { view } = page
    if (frames.length === 0) frames.push({ view, events: page.events ?? [] })
    for (const { patch, events } of page.steps) {
      view = applyPatch(view, patch)
      frames.push({ view, events })
    }
    after = page.cursor
  }
  return frames
}

function whyHidden({ status }: Replay, isSeated: boolean): string {
  const given = { isSeated: String(isSeated) }
  return status === 'finished'
    ? t(
        'This room keeps its cards secret, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.',
        given,
      )
    : t(
        'This game has not finished, so you can watch only {isSeated, select, true {from your own seat or } other {}}as a spectator.',
        given,
      )
}
