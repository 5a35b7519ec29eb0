// A spectator of three strong Dou Dizhu bots, who asks for the room again and again.
import { type GameSnapshot, resumeGame, SeededRandomProvider, startGame } from 'decklet'
import { doudizhu } from 'decklet/doudizhu'
import type { GameDefinition, Move } from '../../src/engine/index.ts'
import type { SeatDocument } from '../../src/protocol/seat-document.ts'
import { hiddenPools, redeal } from '../../src/testing/redeal.ts'

/** The round trips that ended while a bot was waiting to pass, and whether it could have played. */
export interface Pass {
  readonly trips: readonly number[]
  readonly couldPlay: boolean
  /** The chance of that, from what the spectator can see. */
  readonly chance: number
}

/** The bots' delay, which has to be longer than their search. */
export const DELAY_MS = 300
const PATIENCE_MS = 120_000
const DEALS = 100
const game: GameDefinition = doudizhu

/** Watches one seeded game to its end. The seed and the replay then tell what each bot held. */
export async function watchGame(url: string, seed: number): Promise<Pass[]> {
  const signal = AbortSignal.timeout(PATIENCE_MS)
  const settings = { game: 'doudizhu', bots: 3, botLevel: 'strong', botDelayMs: DELAY_MS, seed }
  const { roomId } = await request<{ roomId: string }>(`${url}/api/rooms`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(settings),
  })
  const room = `${url}/api/rooms/${roomId}`
  const tripsBySeq: number[][] = []
  for (let status = 'playing'; status === 'playing'; ) {
    signal.throwIfAborted()
    const sent = performance.now()
    const doc = await request<SeatDocument>(room)
    const trips = tripsBySeq[doc.seq] ?? []
    trips.push(performance.now() - sent)
    tripsBySeq[doc.seq] = trips
    status = doc.room.status
  }

  type Played = Move & { readonly playerId: string }
  const { actions } = await request<{ actions: Played[] }>(`${room}/replay`)
  const engine = startGame(game, { players: ['p1', 'p2', 'p3'], seed })
  const passes: Pass[] = []
  for (const [seq, { type, payload, playerId }] of actions.entries()) {
    const trips = tripsBySeq[seq]
    if (type === 'PASS' && trips && engine.getState().phase !== 'bidding') {
      const chance = chanceToPlay(engine.createSnapshot() as GameSnapshot, playerId)
      passes.push({ trips, chance, couldPlay: engine.legalActions(playerId).length > 1 })
    }
    const { allowed } = engine.dispatch({ type, payload, playerId })
    if (!allowed) throw new Error(`Move ${seq + 1} of the replay does not fit the seed's deal`)
  }
  return passes
}

/** The share of the deals that look the same to a spectator in which the player can beat the trick. */
function chanceToPlay(snapshot: GameSnapshot, playerId: string): number {
  const random = new SeededRandomProvider(1)
  const pools = hiddenPools([snapshot.state], null)
  const deals = Array.from({ length: DEALS }, () => redeal(snapshot, pools, null, random).snapshot)
  const canPlay = (deal: GameSnapshot) => resumeGame(game, deal).legalActions(playerId).length > 1
  return deals.filter(canPlay).length / DEALS
}

async function request<Answer>(url: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(url, init)
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`)
  return (await response.json()) as Answer
}
