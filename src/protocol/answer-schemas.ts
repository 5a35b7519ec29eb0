// What the routes answer. These make the OpenAPI document, and the wire's types are derived from
// them. Those of the engine's types, such as `View`, are held to their schemas by a test.
import * as z from 'zod'
import type { GameResult } from '../engine/state/game-state.ts'

type DeepReadonly<Value> = Value extends object
  ? { readonly [Key in keyof Value]: DeepReadonly<Value[Key]> }
  : Value

/** The type of the answer with this name. Import it as a type, so that a client loads no zod. */
export type AnswerOf<Name extends keyof typeof answers> = DeepReadonly<
  z.output<(typeof answers)[Name]>
>

const json = z.record(z.string(), z.unknown())
const playerIds = z.array(z.string())
/** Where a room is in its life. */
export const roomStatus = z.enum(['waiting', 'playing', 'finished', 'stopped'])
const cursor = z.int().optional().describe('Present if there is more: pass it to get the next page')

const result: z.ZodType<GameResult | null> = z
  .object({
    winners: playerIds,
    scores: z.record(z.string(), z.number()).optional(),
    team: z.string().optional(),
    ranking: z.array(playerIds).optional(),
    sharedScore: z.number().optional(),
    outOf: z.number().optional(),
    reason: z.string().optional(),
    breakdown: z.record(z.string(), z.record(z.string(), z.number())).optional(),
  })
  .nullable()

const card = z
  .object({
    id: z.string(),
    type: z.string(),
    name: z.string().optional(),
    suit: z.string().optional(),
    rank: z.number().optional(),
    value: z.number().optional(),
    ownerId: z.string().optional(),
    turn: z.int().optional(),
    spot: z.string().optional(),
    data: z.unknown(),
  })
  .meta({ id: 'Card' })

const zone = z.object({
  ownerId: z.string().optional(),
  count: z.int(),
  cards: z.array(card),
  positions: z.array(z.int()).optional(),
})

const clock = z.object({
  seconds: z.number().optional(),
  onTimeout: z.string().optional(),
  continues: z.int().optional(),
})

const anyOne = z.literal(true).optional().describe('Any one of those who are awaited may move')
const place = z.object({ team: z.string().optional(), role: z.string().optional() })

const question = z.object({
  name: z.string(),
  players: playerIds,
  about: json,
  until: z.enum(['first', 'all']).optional(),
  secret: z.literal(true).optional(),
  hasDefault: z.literal(true).optional(),
  usesTurnClock: z.literal(true).optional(),
  interrupts: z.object({ waitingFor: playerIds, anyOne, clock }),
  sealed: json.optional().describe("The seat's own answer, while the others' are awaited"),
})

const holding = z.record(z.string(), z.int())
const knownGoods = z.object({ total: z.int(), atLeast: holding, atMost: holding })

const goods = z.object({
  holdings: z.array(
    z.object({
      holder: z.union([z.string(), z.tuple([z.string(), z.string()])]),
      hidden: knownGoods.optional(),
    }),
  ),
  hidden: knownGoods.optional(),
})

const knowledge = z.object({
  remembered: z.array(
    z.object({
      by: z.string().optional(),
      zones: z.array(z.string().nullable()),
      cards: z.array(card),
    }),
  ),
  told: z.array(
    z.object({
      zoneId: z.string(),
      index: z.int(),
      facts: z.array(z.object({ to: playerIds.optional(), traits: json, holds: z.boolean() })),
    }),
  ),
})

const view = z
  .object({
    status: z.enum(['waiting', 'playing', 'finished']),
    phase: z.string(),
    turn: z.int(),
    currentPlayerId: z.string().nullable(),
    waitingFor: playerIds,
    anyOne,
    result,
    players: z.array(
      z.object({ id: z.string(), name: z.string(), role: z.string().optional(), data: json }),
    ),
    joinedLate: playerIds.optional(),
    resigned: playerIds.optional(),
    eliminated: playerIds.optional(),
    away: playerIds.optional(),
    variables: json,
    zones: z.record(z.string(), zone),
    clock: clock.optional(),
    script: z.object({ name: z.string() }).optional(),
    question: question.optional(),
    teams: z.record(z.string(), playerIds).optional(),
    knowledge: knowledge.optional(),
    goods: goods.optional(),
  })
  .meta({ id: 'View' })

const bounds = { field: z.string(), min: z.int(), max: z.int() }
const rangeField = z.object(bounds)
const pickField = z.object({ ...bounds, from: z.array(z.string()) })
const textField = z.object({ field: z.string(), maxLength: z.int() })

const legalAction = z
  .object({
    type: z.string(),
    payload: z.unknown(),
    optional: z.literal(true).optional(),
    example: z.literal(true).optional(),
    range: rangeField.optional(),
    pick: pickField.optional(),
    text: textField.optional(),
    ranges: z.array(rangeField).optional(),
    picks: z.array(pickField).optional(),
    texts: z.array(textField).optional(),
    counts: z.array(z.object({ ...bounds, from: z.partialRecord(z.string(), z.int()) })).optional(),
    groups: z.array(pickField.extend({ all: z.boolean().optional() })).optional(),
  })
  .meta({ id: 'LegalAction' })

const events = z.array(
  z.object({ seq: z.int(), type: z.string(), payload: json }).meta({ id: 'Event' }),
)

const patch = z.array(
  z.object({
    op: z.enum(['add', 'remove', 'replace']),
    path: z.string(),
    value: z.unknown().optional(),
  }),
)

const timeBank = z
  .object({
    seconds: z.int(),
    /** Seconds added to a person's bank after each of their turns. */
    incrementSeconds: z.int().optional(),
  })
  .optional()

const endReason = z.string().optional().describe('The operator ended the game, for this reason')

const seat = z.object({
  playerId: z.string(),
  name: z.string(),
  bot: z.boolean(),
  connected: z.boolean(),
  /** The team and the role that they chose, until the game starts. From then on the view has them. */
  ...place.shape,
  /** The player has left, or has let the clock run out too often, and has not come back. */
  away: z.literal(true).optional(),
  /** A bot is playing for the player who is away. */
  standIn: z.literal(true).optional(),
  resigned: z.literal(true).optional(),
  /**
   * Set while a game with no clock waits for this player, who is not connected. After this time, in
   * epoch milliseconds, the others may go on without them.
   */
  graceEndsAt: z.number().optional(),
  /** When the seat last changed hands. Its earlier chat was with the previous holder. */
  since: z.number().optional(),
  /** The operator has removed this player. */
  removed: z.literal(true).optional(),
  /** What was left in their time bank at the last move, in milliseconds. */
  bankMs: z.number().optional(),
  /** While their time bank is running: when it will be empty, in epoch milliseconds. */
  bankEndsAt: z.number().optional(),
})

const room = z.object({
  id: z.string(),
  game: z.string(),
  options: json,
  capacity: z.int(),
  /** The host's player id, once someone has joined. */
  host: z.string().nullable(),
  status: roomStatus,
  seats: z.array(seat),
  /** When the turn times out, in epoch milliseconds. */
  deadline: z.number().nullable(),
  /** A hash of the shuffle's secret, and whether the room's creator chose that secret as a seed. */
  fairness: z.object({ commitment: z.string(), seeded: z.boolean() }),
  /** How long a turn may take, unless its phase says otherwise. */
  turnSeconds: z.int().nullable(),
  /** Free seats that are reserved for someone. */
  reserved: z
    .array(
      z.object({
        playerId: z.string(),
        name: z.string(),
        /** In a rematch, their player id in the previous room. */
        formerId: z.string().optional(),
      }),
    )
    .optional(),
  /** The id of the room where the same people play again, once one of them has asked. */
  rematch: z.string().optional(),
  /** Why the room stopped, if it did. */
  stopReason: z.string().optional(),
  /** Whether every card and move is shown once the game is over. */
  reveal: z.boolean().optional(),
  /**
   * A short guide to the rules. Present only if this room's options change the game's usual one.
   */
  howToPlay: z.array(z.string()).optional(),
  /** Present, and `false`, if no bot plays for someone who is away. */
  standIns: z.literal(false).optional(),
  /** It does not start when it is full, since teams or roles are being chosen. */
  hostStarts: z.literal(true).optional(),
  /** How many may still sit down in a game that is under way. */
  freeLate: z.int().optional(),
  /** Present, and `false`, if the game is for people only. */
  bots: z.literal(false).optional(),
  /** The game has finished, and is of the kind that is rated. */
  isRated: z.literal(true).optional(),
  /** Only under `npm start`: what the rules last threw. A lone person also gets what repeats it. */
  fault: z
    .object({ error: z.string(), snapshot: z.unknown().optional(), move: z.unknown().optional() })
    .optional(),
  /** The room was opened by a quick match. */
  quickMatch: z.literal(true).optional(),
  /** People wait for the same quick match in another room. Leave, and ask for one again. */
  othersAreWaiting: z.literal(true).optional(),
  /** In a rematch, the id of the previous room. */
  rematchOf: z.string().optional(),
  /** Bots and clocks are paused, because nobody is playing or watching. */
  paused: z.literal(true).optional(),
  timeBank,
  /** The operator ended the game, and gave this reason. */
  endReason,
})

const game = z.object({
  id: z.string(),
  name: z.string(),
  version: z.string(),
  seats: z.object({ min: z.int(), max: z.int() }),
  summary: z.string().optional(),
  howToPlay: z.array(z.string()).optional(),
  options: json.describe('A JSON Schema'),
  teams: z.array(z.string()).optional(),
  roles: z
    .record(z.string(), z.object({ min: z.int().optional(), max: z.int().optional() }))
    .optional(),
  bots: z.literal(false).optional(),
  takesLatePlayers: z.literal(true).optional(),
  takeOver: z.literal(true).optional(),
})

const replayAction = z.object({
  seq: z.int(),
  playerId: z.string().nullable(),
  type: z.string(),
  payload: z.unknown(),
  timeout: z.boolean().optional(),
})

const chatMessage = z.object({
  type: z.literal('chat'),
  id: z.string(),
  from: z.string(),
  text: z.string(),
  to: playerIds.optional(),
  /** The team that it was said to. `to` lists that team's members at the time. */
  team: z.string().optional(),
  at: z.number(),
})

const openRoom = z.object({
  roomId: z.string(),
  game: z.string(),
  capacity: z.int(),
  /** How many seats anyone may take. */
  free: z.int(),
  hostName: z.string().nullable(),
  options: json,
  turnSeconds: z.int().nullable(),
  /** Whoever made the room chose its seed, and so may know the deal. */
  seeded: z.boolean(),
  createdAt: z.number(),
  /** Whether every card and move is shown once the game is over. */
  reveal: z.boolean().optional(),
  timeBank,
})

const myRoom = z.object({
  roomId: z.string(),
  game: z.string(),
  status: roomStatus,
  /** The user's seat. While it is only reserved, it is not among `seats`. */
  playerId: z.string(),
  capacity: z.int(),
  seats: z.array(seat.pick({ playerId: true, name: true, bot: true, resigned: true })),
  /** Whose turn it is. */
  waitingFor: playerIds,
  /** When the first clock that is running runs out, in epoch milliseconds. */
  deadline: z.number().nullable(),
  result,
  createdAt: z.number(),
})

const seatSummary = seat.pick({ playerId: true, name: true, bot: true, removed: true }).extend({
  userId: z.string().nullable(),
  /** The id of the guest who took the seat. It stands for a user's id in the operator's functions. */
  guestId: z.string().optional(),
})

const roomSummary = z.object({
  roomId: z.string(),
  game: z.string(),
  status: roomStatus,
  capacity: z.int(),
  seats: z.array(seatSummary),
  createdAt: z.number(),
  startedAt: z.number().nullable(),
  finishedAt: z.number().nullable(),
  result,
  /** Why the room is stopped, if it is. */
  stopReason: z.string().optional(),
  /** The operator ended the game, and gave this reason. */
  endReason,
})

const seatDetails = seatSummary.extend({
  ...seat.pick({ connected: true, away: true, resigned: true }).shape,
  /** The game is waiting for this seat to move. */
  awaited: z.boolean(),
  /** When the seat was last vacated, or 0. Pass it to `kick`, to avoid removing a later holder. */
  since: z.number(),
  muted: z.literal(true).optional(),
})

const roomDetails = roomSummary.extend({
  seats: z.array(seatDetails),
  options: json,
  turnSeconds: z.int().nullable(),
  timeBank,
  moves: z.int(),
  /** The time of the last move or, before the start, of the last change of seats. */
  activeAt: z.number(),
  /** The size of the room's database. */
  bytes: z.int(),
  /** The latest lines of chat, private ones included, oldest first. */
  chat: z.array(chatMessage),
  /** Present if there is earlier chat. Pass it to `showRoom` as `before`. */
  chatCursor: cursor,
})

/** The schema of each answer, and of each part that has a type of its own, by name. */
export const answers = {
  seat,
  room,
  chatMessage,
  openRoom,
  myRoom,
  seatSummary,
  roomSummary,
  seatDetails,
  games: z.object({ games: z.array(game) }),
  game: game.extend({
    table: json,
    boards: json,
    words: json,
    languages: z.array(z.string()),
    textFields: z.array(z.string()).optional(),
  }),
  roomId: z.object({ roomId: z.string() }),
  rooms: z.object({ rooms: z.array(openRoom), cursor: z.string().optional() }),
  myRooms: z.object({ rooms: z.array(myRoom), cursor: z.string().optional() }),
  fairness: z.object({ room: room.pick({ id: true, fairness: true }) }),
  roomSummaries: z.object({ rooms: z.array(roomSummary), cursor: z.string().optional() }),
  roomDetails,
  batch: z.object({ rooms: z.int(), cursor: z.string().optional() }),
  restored: z.object({ restored: z.boolean() }),
  days: z.object({
    days: z.array(z.object({ day: z.string(), game: z.string(), games: z.int() })),
  }),
  done: z.object({}),
  socketKey: z.object({ protocol: z.string() }),
  verdict: z.object({
    denial: z
      .object({
        code: z.string(),
        reason: z.string(),
        args: z.record(z.string(), z.unknown()).optional(),
      })
      .nullable(),
  }),
  hint: z.object({
    seq: z.int(),
    action: z.object({ type: z.string(), payload: z.unknown() }).nullable(),
  }),
  chat: z.object({ messages: z.array(chatMessage), cursor }),
  joined: z.object({
    playerId: z.string(),
    token: z.string(),
    /** They sat down after the deal, so their entropy is not in it. */
    isLate: z.literal(true).optional(),
  }),
  document: z
    .object({
      seq: z.int(),
      you: z.string().nullable(),
      room,
      view: view.nullable(),
      legal: z.array(legalAction),
    })
    .meta({ id: 'SeatDocument' }),
  ack: z.object({ type: z.literal('ack'), id: z.string(), seq: z.int() }).meta({ id: 'Ack' }),
  denied: z
    .object({
      type: z.literal('denied'),
      id: z.string(),
      code: z.string(),
      reason: z.string(),
      args: z.record(z.string(), z.unknown()).optional(),
    })
    .meta({ id: 'Denial' }),
  events: z.object({ events, cursor }),
  replay: z.object({
    format: z.literal(1),
    game: z.string(),
    gameVersion: z.string(),
    startVersion: z.string().optional(),
    rulings: z.int().optional(),
    options: json,
    givenOptions: json
      .optional()
      .describe("What the game's schema turned into `options`, if that differs"),
    players: playerIds,
    places: z.record(z.string(), place).optional(),
    names: z.record(z.string(), z.string()),
    takenOver: playerIds.optional(),
    status: roomStatus,
    fairness: z.object({
      commitment: z.string(),
      seeded: z.boolean(),
      secret: z.string().optional(),
      entropy: z.array(z.string()).optional(),
    }),
    actions: z.array(replayAction),
    result,
    endReason,
    events: events.optional().describe('Without the secret: what the asker was shown'),
    cursor,
  }),
  steps: z.object({
    seq: z.int(),
    view: view.nullable(),
    events: events.optional(),
    steps: z.array(z.object({ seq: z.int(), patch, events })),
    cursor,
  }),
}
