import { type Context, createContext } from 'preact'

/** Why a move was refused. */
export interface Refused {
  readonly reason: string
  /** Each text among the denial's arguments, such as the ids of the cards at fault. */
  readonly named: readonly string[]
}

/** Why the player's last move was refused, if it was. */
export const Refusal: Context<Refused | undefined> = createContext<Refused | undefined>(undefined)
