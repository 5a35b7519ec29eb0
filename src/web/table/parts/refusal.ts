import { type Context, createContext } from 'preact'

/** Why the player's last move was refused, if it was. */
export const Refusal: Context<string | undefined> = createContext<string | undefined>(undefined)
