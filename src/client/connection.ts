import type {
  GameDefinition,
  LegalOf,
  PayloadsOf,
  TypesOf,
} from '../engine/rules/game-definition.ts'
import type { AnyAnswer, Move } from '../engine/state/action.ts'
import type { EventOf } from '../engine/state/event-types.ts'
import type { PlaceRequest, StartRequest, Verdict } from '../protocol/http.ts'
import type { Ack, ChatMessage, Denial } from '../protocol/messages.ts'
import type { RoomEvent, SeatDocument } from '../protocol/seat-document.ts'
import type { DeckletError } from './error.ts'

/** How many of the latest events a connection holds. */
export const EVENTS_KEPT = 200

/** `open` means that the document is current. `closed` is final. */
export type ConnectionStatus = 'connecting' | 'open' | 'reconnecting' | 'closed'

/** The seat document of a game. Where no game is named, any variable may be read. */
export type DocumentOf<Game extends GameDefinition> = string extends keyof PayloadsOf<Game>
  ? SeatDocument
  : SeatDocument<TypesOf<Game>, LegalOf<Game>>

/** The events of a game, each with its move. They are a typed union where the game declares them. */
export type RoomEventOf<Game extends GameDefinition> = EventOf<TypesOf<Game>> &
  Pick<RoomEvent, 'seq'>

/** The moves of a game, as a union. Each legal action is one. */
export type MoveOf<Game extends GameDefinition, Payloads = PayloadsOf<Game>> = {
  [Type in keyof Payloads & string]: Type extends AnyAnswer
    ? Move
    : Record<never, never> extends NonNullable<Payloads[Type]>
      ? { readonly type: Type; readonly payload?: Payloads[Type] }
      : undefined extends Payloads[Type]
        ? { readonly type: Type; readonly payload?: Payloads[Type] }
        : { readonly type: Type; readonly payload: Payloads[Type] }
}[keyof Payloads & string]

/** One seat's live view of a game. `doc`, `events` and `chat` are replaced, never changed in place. */
export interface Connection<Game extends GameDefinition = GameDefinition> {
  /** `null` until the first one arrives. */
  readonly doc: DocumentOf<Game> | null
  readonly status: ConnectionStatus
  /** Why it closed, unless `close` was called. */
  readonly error: DeckletError | null
  /** The latest events, oldest first. */
  readonly events: readonly RoomEventOf<Game>[]
  /** The chat that this seat may read, oldest first. */
  readonly chat: readonly ChatMessage[]
  /** The move that has been sent and has no answer yet, for a client that shows it at once. */
  readonly pending?: MoveOf<Game> | null
  /** Calls back whenever any of the above changes. Returns a function that unsubscribes. */
  subscribe(listener: () => void): () => void
  /** Calls back once for each event, in order. Returns a function that unsubscribes. */
  onEvent(listener: (event: RoomEventOf<Game>) => void): () => void
  /** Calls back once for each message, in order. Returns a function that unsubscribes. */
  onChat(listener: (message: ChatMessage) => void): () => void
  /** Makes a move. It rejects only if the frame is refused, or the connection closes for good. */
  act(move: MoveOf<Game>): Promise<Ack | Denial>
  /** Why a move would be refused. It is never played. `null` for a legal move, and for one with open fields. */
  whyNot(move: MoveOf<Game>): Promise<Verdict['denial']>
  /** Says something to everyone, or only to some seats or a team. Resolves to an ack or a denial, as `act` does. */
  say(text: string, to?: readonly string[] | { readonly team: string }): Promise<Ack | Denial>
  /** The strong bot's move for this seat, if it has one. Only a game against bots gives hints. */
  hint(): Promise<MoveOf<Game> | null>
  /** Resigns from the game. It cannot be undone. */
  resign(): Promise<void>
  /** Disconnects, and keeps the seat. */
  close(): void
}

/** A connection to a server, with what only a server can do. */
export interface RemoteConnection<Game extends GameDefinition = GameDefinition>
  extends Connection<Game> {
  /** Whether the room holds messages from before those in `chat`. */
  readonly hasEarlierChat: boolean
  /** Adds a page of older messages to `chat`, and returns whether there are more. */
  loadEarlierChat(): Promise<boolean>
  /** Before the start, frees the seat and closes. After it, marks the seat as away. */
  leave(): Promise<void>
  /** Takes the seat back after being away. */
  comeBack(): Promise<void>
  /** As the host, starts without waiting for the free seats. */
  start(request?: StartRequest): Promise<void>
  /** As the host, frees another's seat before the start. */
  remove(playerId: string): Promise<void>
  /** Takes a team and a role, before the start. The host may name another's seat. */
  choosePlace(place: PlaceRequest): Promise<void>
  /** As the host, deals out the teams and roles at random. */
  shuffle(): Promise<void>
  /** Changes this seat's name, before the start. */
  rename(name: string): Promise<void>
  /** Goes on without a player who has been gone for longer than the grace period: a bot or the clock plays until they come back. */
  replace(playerId: string): Promise<void>
  /** In a game where no bot stands in, makes the other people forfeit once they have all gone. */
  claim(): Promise<void>
}
