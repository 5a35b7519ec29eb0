import { DurableObject } from 'cloudflare:workers'
import type { RoomPage } from '../../protocol/http.ts'
import type { RoomRecord } from '../../room/record.ts'
import type { Config } from '../config.ts'
import type { DurableObjectClass, ServerEnv } from '../env.ts'
import { listingOf } from '../room/listing-report.ts'
import { RoomStub } from '../room/room-stub.ts'
import { type Listing, Listings } from './listings.ts'
import type { LobbyMethods } from './lobby-stub.ts'

const SWEEP_MS = 60_000

/** The Durable Object that lists one game's open rooms, and matches players to them. */
export function defineLobbyObject(config: Config): DurableObjectClass {
  return class LobbyObject extends DurableObject<ServerEnv> implements LobbyMethods {
    readonly #listings = new Listings(this.ctx.storage.sql)
    #sweptAt = 0

    async update(listing: Listing): Promise<void> {
      this.#listings.update(listing)
      if (Date.now() - this.#sweptAt < SWEEP_MS) return
      this.#listings.sweep()
      this.#sweptAt = Date.now()
    }

    async page(cursor: string | undefined): Promise<RoomPage> {
      return this.#listings.page(cursor)
    }

    async match(
      ...[seats, newRoom, caller]: Parameters<LobbyMethods['match']>
    ): Promise<string | RoomRecord> {
      const listings = this.#listings
      const roomId = listings.holdSeat(seats) ?? listings.open(listingOf(newRoom, config), newRoom)
      const record = listings.unconfirmedRecord(roomId)
      // An object is made near its first caller, and that should be a player, not the lobby.
      if (!record || caller?.createsRooms) return record ?? roomId
      await new RoomStub(config, this.env, roomId).create(record)
      return roomId
    }
  }
}
