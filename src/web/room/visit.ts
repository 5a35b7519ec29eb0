import { createContext } from 'preact'
import type { RemoteConnection, SeatDocument, Ticket } from '../../client/index.ts'

/** This browser's presence in a room. A spectator has no ticket. */
export interface Visit {
  /** The connection's document, in which no two seats have the same name. */
  readonly doc: SeatDocument
  readonly connection: RemoteConnection
  readonly ticket: Ticket | undefined
}

/** The visit, for the parts of a room that are drawn in several places. */
export const CurrentVisit = createContext<Visit | undefined>(undefined)
