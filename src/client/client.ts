import type { GameDetails } from '../engine/details/game-details.ts'
import type { Replay } from '../engine/replay/replay.ts'
import type { GameDefinition } from '../engine/rules/game-definition.ts'
import type {
  EventPage,
  GameInfo,
  MyRoomPage,
  RoomPage,
  RoomRequestFor,
  StepPage,
} from '../protocol/http.ts'
import { SUBPROTOCOL } from '../protocol/messages.ts'
import type { DocumentOf, RemoteConnection } from './connection.ts'
import { DeckletError } from './error.ts'
import { apiUrl, createHttp, type HttpOptions, roomPath, withQuery } from './http.ts'
import { createJoin, type JoinOptions, type Ticket } from './join.ts'
import { createMatching, type MatchRequest } from './quick-match.ts'
import type { Socket } from './reconnecting-socket.ts'
import { connectRemote } from './remote-connection.ts'

/** Where the server is. `fetch` and `WebSocket` default to the globals. */
export interface ClientOptions extends HttpOptions {
  readonly WebSocket?: new (url: string, protocols: string[]) => Socket
}

/** A client of a Decklet server. A request that fails throws a DeckletError. */
export interface Client {
  /** Lists the server's games. With a `language`, such as `de`, names and rules are translated where possible. */
  games(query?: { readonly language?: string | undefined }): Promise<readonly GameInfo[]>
  /** One game, with its table, its boards and its words. */
  game(id: string, query?: { readonly language?: string | undefined }): Promise<GameDetails>
  /** Opens a room. It takes no seat: call `join` next. */
  createRoom<Game extends GameDefinition = GameDefinition>(
    request: RoomRequestFor<Game>,
  ): Promise<{ readonly roomId: string }>
  /** Takes a seat. Calling it again after a failure never takes a second one. */
  join(roomId: string, options: JoinOptions): Promise<Ticket>
  /** A page of the listed rooms that have a free seat, newest first. The first may be five seconds old. */
  openRooms(query?: {
    readonly game?: string | undefined
    readonly cursor?: string | undefined
  }): Promise<RoomPage>
  /** A page of the rooms of the signed-in user, or of the guest whom the page's cookie names. */
  myRooms(query?: { readonly cursor?: string | undefined }): Promise<MyRoomPage>
  /**
   * Looks for a game among strangers, and resolves once it has started. Meanwhile it stays connected,
   * and changes rooms to reach others who wait. `signal` gives the search up.
   */
  findMatch<Game extends GameDefinition = GameDefinition>(
    request: MatchRequest & { readonly signal?: AbortSignal | undefined },
  ): Promise<{ readonly ticket: Ticket; readonly connection: RemoteConnection<Game> }>
  /**
   * One step of that, for a client that shows the waiting room: takes a seat with whoever else is
   * looking. It first gives up `leaving`, or returns that seat if its game has started.
   */
  quickMatch(request: MatchRequest & { readonly leaving?: Ticket | undefined }): Promise<Ticket>
  /** Takes a seat in the room where the people of an ended game play again. */
  rematch(seat: Pick<Ticket, 'roomId' | 'token'>, options: JoinOptions): Promise<Ticket>
  /** The seat document as it is now. Without a token it is a spectator's. */
  room<Game extends GameDefinition = GameDefinition>(
    roomId: string,
    token?: string,
  ): Promise<DocumentOf<Game>>
  /** A page of the events after a `seq`, or from the deal on, as the token's seat was told them. */
  events(
    roomId: string,
    query?: { readonly after?: number | undefined; readonly token?: string | undefined },
  ): Promise<EventPage>
  /** The replay of a finished game, for `verifyReplay`. */
  replay(roomId: string, token?: string): Promise<Replay>
  /** A page of the game move by move, as one seat saw it. */
  replaySteps(
    roomId: string,
    query?: {
      readonly seat?: string | undefined
      readonly after?: number | undefined
      readonly token?: string | undefined
    },
  ): Promise<StepPage>
  /** Follows a room: as a seat with its token, else as a spectator. */
  connect<Game extends GameDefinition = GameDefinition>(seat: {
    readonly roomId: string
    readonly token?: string | undefined
  }): RemoteConnection<Game>
}

/** Makes a client of the server at `url`. */
export function createClient(options: ClientOptions): Client {
  if (!/^https?:\/\//.test(options.url)) {
    throw new TypeError(`url must begin with http:// or https://, but is '${options.url}'`)
  }
  const http = createHttp(options)
  const join = createJoin(http)

  const { quickMatch, findMatch } = createMatching(http, join, connect)

  /** A handshake's subprotocols are logged in clear, so the token is traded for a one-time key. */
  async function socketKey(path: string, token: string | undefined): Promise<string> {
    return (await http<{ protocol: string }>(`${path}/ws-key`, { token, body: {} })).protocol
  }

  function connect({ roomId, token }: Parameters<Client['connect']>[0]): RemoteConnection {
    const SocketClass = options.WebSocket ?? globalThis.WebSocket
    if (!SocketClass) throw new TypeError('There is no global WebSocket: pass one to createClient')
    // `fetch` may refuse it as a header, which looks like a lost network and is retried for ever.
    if (token && /[^\w.~-]/.test(token)) throw new DeckletError('BAD_TOKEN', 'That is not a token')
    const path = roomPath(roomId)
    const url = apiUrl(options.url.replace('http', 'ws'), `${path}/ws`)
    return connectRemote({
      openSocket: (protocol) =>
        new SocketClass(url, [SUBPROTOCOL, ...(protocol ? [protocol] : [])]),
      // A handshake can carry none of the app's headers, which may be what lets a spectator in.
      getKey: token || options.headers ? () => socketKey(path, token) : undefined,
      get: (suffix) => http(path + suffix, { token }),
      post: (suffix, body) => http(path + suffix, { token, body }),
    })
  }

  return {
    games: async (query = {}) =>
      (await http<{ games: GameInfo[] }>(withQuery('/games', query))).games,
    game: (id, query = {}) => http(withQuery(`/games/${encodeURIComponent(id)}`, query)),
    createRoom: ({ game, ...rest }) =>
      http('/rooms', { body: { game: typeof game === 'object' ? game.id : game, ...rest } }),
    join,
    openRooms: (query = {}) => http(withQuery('/rooms', query)),
    myRooms: (query = {}) => http(withQuery('/my/rooms', query)),
    quickMatch,
    findMatch: findMatch as Client['findMatch'],
    async rematch({ roomId, token }, joinOptions) {
      const next = await http<{ roomId: string }>(`${roomPath(roomId)}/rematch`, {
        token,
        body: {},
      })
      return join(next.roomId, { ...joinOptions, invitation: token })
    },
    room: (roomId, token) => http(roomPath(roomId), { token }),
    events: (roomId, { token, after } = {}) =>
      http(withQuery(`${roomPath(roomId)}/events`, { after }), { token }),
    replaySteps: (roomId, { token, ...query } = {}) =>
      http(withQuery(`${roomPath(roomId)}/replay/steps`, query), { token }),
    replay: (roomId, token) => http(`${roomPath(roomId)}/replay`, { token }),
    // Messages carry no types, so the game that the caller names is trusted.
    connect: connect as Client['connect'],
  }
}
