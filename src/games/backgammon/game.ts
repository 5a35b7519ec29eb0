import {
  ask,
  type BotInput,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  type Move,
  nextPlayer,
  ok,
  publicVariable,
  type Script,
  step,
  TurnPlugin,
  type TypesOf,
  track,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

// Each player counts the points from their own home: they enter at 24, and bear off past 1.
const BAR = 25
const OFF = 0
const POINTS = [...Array(BAR + 1).keys()]
const HOME = 6
const CHECKERS = 15
const HIGHEST_CUBE = 64
/** The bot's pips to go, as a share of its opponent's. */
const DOUBLES_AT = 0.85
const DROPS_AT = 1.25
const START = [
  [24, 2],
  [13, 5],
  [8, 3],
  [6, 5],
] as const

const board = track({ length: BAR - 1 })

const parts = declareGame({
  options: z.object({
    matchTo: z.int().min(1).max(25).default(1).describe('Points that win the match'),
  }),
  plugins: [TurnPlugin],
  phases: ['roll', 'move'],
  variables: {
    dice: publicVariable<number[]>([]),
    cube: publicVariable(1),
    cubeOwner: publicVariable<string | null>(null),
    // Nobody may double in the game after a player first comes within a point of the match.
    crawford: publicVariable<'ahead' | 'now' | 'past'>('ahead'),
    // Games that were dealt under 1.0 lack this, and their moves include doubles of a dead cube.
    hasDeadCubeRule: publicVariable(true),
  },
  playerData: { score: publicVariable(0) },
  emits: {
    ROLLED: fields<{ playerId: string; dice: number[] }>(),
    MOVED: fields<{ playerId: string; from: string; to: string; hit: boolean }>(),
    DOUBLED: fields<{ playerId: string; cube: number }>(),
    CONCEDED: fields<{ playerId: string }>(),
    GAME_WON: fields<{ playerId: string; points: number }>(),
  },
})
type Backgammon = TypesOf<typeof parts>
type Game = GameReader<Backgammon>

/** The zone of one of a player's points. The board is numbered as the first player counts. */
function zoneAt(game: Game, playerId: string, point: number): string {
  if (point === BAR) return `bar:${playerId}`
  if (point === OFF) return `off:${playerId}`
  return String(playerId === game.state.players[0]?.id ? point : BAR - point)
}

/** How many checkers stand on each of a player's points. The opponent's count below zero. */
function countsFor(game: Game, playerId: string): number[] {
  return POINTS.map((point) => {
    const checkers = game.cardsIn(zoneAt(game, playerId, point))
    return checkers[0]?.ownerId === playerId ? checkers.length : -checkers.length
  })
}

interface Hop {
  readonly from: number
  readonly to: number
  readonly die: number
}

/** What one die could do, if it were the only one. */
function hopsWith(counts: readonly number[], die: number): Hop[] {
  const rearmost = counts.findLastIndex((count) => count > 0)
  const hops: Hop[] = []
  for (let from = rearmost === BAR ? BAR : 1; from <= rearmost; from++) {
    const to = Math.max(OFF, from - die)
    const mayLand =
      to === OFF ? rearmost <= HOME && (from === die || from === rearmost) : (counts[to] ?? 0) >= -1
    if (mayLand && (counts[from] ?? 0) > 0) hops.push({ from, to, die })
  }
  return hops
}

/** Two dice differ, and more are all the same. */
const withoutDie = (dice: readonly number[], die: number) =>
  dice[0] === die ? dice.slice(1) : dice.slice(0, 1)

function firstHops(counts: readonly number[], [first, second = first]: readonly number[]): Hop[] {
  const hops = first ? hopsWith(counts, first) : []
  return second && second !== first ? hops.concat(hopsWith(counts, second)) : hops
}

/** How many of the dice can be played, if this hop is the first. */
function diceUsed(
  counts: readonly number[],
  dice: readonly number[],
  { from, to, die }: Hop,
): number {
  const after = [...counts]
  after[from] = (counts[from] ?? 0) - 1
  after[to] = Math.max(0, counts[to] ?? 0) + 1
  if (after[OFF] === CHECKERS) return dice.length
  const left = withoutDie(dice, die)
  let most = 0
  for (const next of left[0] === undefined ? [] : hopsWith(after, left[0])) {
    most = Math.max(most, diceUsed(after, left, next))
    if (most === left.length) break
  }
  return 1 + most
}

/** A player must use as many dice as they can and, if that is only one, the higher if they can. */
function legalHops(game: Game, playerId: string): Hop[] {
  const counts = countsFor(game, playerId)
  const { dice } = game.variables
  const hops = firstHops(counts, dice)
  const used = hops.map((hop) => diceUsed(counts, dice, hop))
  const most = Math.max(...used)
  const longest = hops.filter((_, index) => used[index] === most)
  const highest = Math.max(...longest.map(({ die }) => die))
  return most === 1 ? longest.filter(({ die }) => die === highest) : longest
}

/** Each legal move, with the die that it uses. Where either die would bear a checker off, it is listed once. */
function legalMoves(game: Game, playerId: string): { from: string; to: string; die: number }[] {
  return legalHops(game, playerId)
    .filter(
      (hop, index, all) =>
        all.findIndex(({ from, to }) => from === hop.from && to === hop.to) === index,
    )
    .map(({ from, to, die }) => ({
      from: zoneAt(game, playerId, from),
      to: zoneAt(game, playerId, to),
      die,
    }))
}

/** The cube is dead for a player who would win the match at its present value. */
function mayDouble(game: Game, playerId: string): boolean {
  const { cube, cubeOwner, crawford, hasDeadCubeRule } = game.variables
  if (hasDeadCubeRule && game.player(playerId).data.score + cube >= game.options.matchTo)
    return false
  return (cubeOwner ?? playerId) === playerId && cube < HIGHEST_CUBE && crawford !== 'now'
}

function useDice(ctx: GameContext<Backgammon>, playerId: string, dice: number[]): void {
  ctx.announce('ROLLED', { playerId, dice })
  ctx.setVariable('dice', dice[0] === dice[1] ? [...dice, ...dice] : dice)
  ctx.setPhase('move')
}

const roll = (ctx: GameContext<Backgammon>, playerId: string) =>
  useDice(ctx, playerId, [ctx.random.int(1, 6), ctx.random.int(1, 6)])

/** Sets the checkers up. Each player throws one die, and the higher starts with both. */
function startGame(ctx: GameContext<Backgammon>): void {
  for (const { id, cards } of Object.values(ctx.state.zones)) {
    for (const checker of cards) ctx.moveCard(checker.id, id, `off:${checker.ownerId}`)
  }
  for (const id of ctx.playerIds) {
    for (const [point, count] of START) ctx.moveTopCards(`off:${id}`, zoneAt(ctx, id, point), count)
  }
  ctx.setVariable('cube', 1)
  ctx.setVariable('cubeOwner', null)
  const [first = 0, second = 0] = ctx.random.shuffle([1, 2, 3, 4, 5, 6])
  const starter = ctx.playerIds[first > second ? 0 : 1] ?? ''
  ctx.beginTurn(starter)
  useDice(ctx, starter, [first, second])
}

/** 2 for a gammon: the loser has borne none off. 3 if they are also on the bar or in the winner's home. */
function stakesLostBy(game: Game, loser: string): number {
  const counts = countsFor(game, loser)
  if (counts[OFF]) return 1
  return counts.slice(BAR - HOME).some((count) => count > 0) ? 3 : 2
}

/** The most that a game can still cost. While a checker can be hit, it may yet be a backgammon. */
function stakesConcededBy(game: Game, loser: string): number {
  const rearmost = (id: string) => countsFor(game, id).findLastIndex((count) => count > 0)
  const canBeHit = rearmost(loser) + rearmost(nextPlayer(game, loser)) > BAR
  const stakes = stakesLostBy(game, loser)
  return canBeHit && stakes > 1 ? 3 : stakes
}

const standings = (game: Game) => ({
  scores: Object.fromEntries(game.state.players.map(({ id, data }) => [id, data.score])),
})

function winGame(
  ctx: GameContext<Backgammon>,
  playerId: string,
  stakes: number,
  reason: string,
): void {
  const points = stakes * ctx.variables.cube
  ctx.gain(playerId, 'score', points)
  const { score } = ctx.player(playerId).data
  ctx.announce('GAME_WON', { playerId, points })
  if (score >= ctx.options.matchTo) {
    ctx.finish({ ...standings(ctx), winners: [playerId], reason })
    return
  }
  if (ctx.variables.crawford === 'now') ctx.setVariable('crawford', 'past')
  if (ctx.variables.crawford === 'ahead' && score === ctx.options.matchTo - 1)
    ctx.setVariable('crawford', 'now')
  startGame(ctx)
}

/** The opponent takes the cube at twice its value, or gives the game up at its present one. */
function* double(doubler: string, opponent: string, cube: number): Script<Backgammon> {
  const answer = yield* ask(opponent, {
    name: 'double',
    about: { doubler, cube },
    answers: { TAKE: {}, DROP: {} },
    otherwise: 'TAKE',
  })
  yield* step((ctx) => {
    if (answer?.type === 'DROP') return winGame(ctx, doubler, 1, 'double-dropped')
    ctx.setVariable('cube', cube)
    ctx.setVariable('cubeOwner', opponent)
    roll(ctx, doubler)
  })
}

/** The policy learns from single games, where the cube is dead. So the bot doubles and drops by the race. */
function cubeMove({ view, playerId, legal, options }: BotInput<Backgammon>): Move | undefined {
  const [first = 0, second = 0] = view.players.map(({ id }, seat) => {
    const countAt = (zoneId: string) =>
      view.zones[zoneId]?.cards.filter(({ ownerId }) => ownerId === id).length ?? 0
    const pips = board.spaces.map((id, at) => countAt(id) * (seat === 0 ? at + 1 : BAR - 1 - at))
    return pips.reduce((sum, each) => sum + each, BAR * countAt(`bar:${id}`))
  })
  const share = view.players[0]?.id === playerId ? first / second : second / first
  const wouldLoseMatch = view.players.some(
    ({ id, data }) => id !== playerId && data.score + view.variables.cube >= options.matchTo,
  )
  const may = (type: string) => legal.some((move) => move.type === type)
  if (may('DROP')) return { type: share > DROPS_AT && !wouldLoseMatch ? 'DROP' : 'TAKE' }
  if (may('DOUBLE')) return { type: share < DOUBLES_AT || wouldLoseMatch ? 'DOUBLE' : 'ROLL' }
  return undefined
}

/** Backgammon, with the doubling cube. */
export const game = defineGame({
  ...parts,
  id: 'backgammon',
  name: 'Backgammon',
  version: '1.1.0',
  summary: 'Race your checkers home, and hit any that stand alone.',
  howToPlay: [
    'Move a checker along the arrow by each die, or four times for a double. You must use as many dice as you can.',
    'Two or more checkers hold a point. A lone one can be hit, and must enter again from the bar before any other moves.',
    'Once all fifteen are in your home, bear them off. The first to finish wins: double if the other has none off, and treble if one is also on the bar or in your home.',
    'In a match, you may offer to double the stakes before rolling, unless they would win you the match already. Your opponent takes the cube, or gives the game up.',
    'You may concede one game of a match, for the most that it could still cost you.',
    'You can take your moves back until you confirm them.',
  ],
  seats: { min: 2, max: 2 },
  bots: { basic: learnedBot(policy, { adviser: cubeMove }) },
  boards: { board },
  undo: true,
  scripts: { double },
  standings,

  table: {
    areas: { board: { board: 'board' }, dice: { show: ['dice', 'cube'] } },
    boards: {
      board: {
        style: 'points',
        facesPlayer: true,
        coordinates: true,
        bar: 'bar',
        tray: 'off',
        direction: 'back',
        cube: { value: 'cube', holder: 'cubeOwner' },
      },
    },
    colors: ['#fbf7ee', '#2e2b2b'],
    values: { dice: { as: 'dice' } },
    hide: ['cubeOwner', 'crawford', 'hasDeadCubeRule'],
  },
  words: {
    en: {
      phase: {
        roll: 'Roll, or double the stakes',
        move: '{diceCount, plural, =0 {Confirm your moves} other {Play your dice, then confirm}}',
      },
      ask: { double: '{doubler} doubles the stakes to {cube}. Take?' },
      action: {
        MOVE: 'Move from {from} to {to}',
        'MOVE.from': 'Choose a checker',
        'MOVE.to': 'Choose where it goes',
        DROP: 'Give up this game',
        CONCEDE: 'Concede {points, plural, one {# point} other {# points}}',
      },
      event: {
        ROLLED: '{playerId, select, you {You} other {{playerId}}} rolled {dice}',
        MOVED:
          '{playerId, select, you {You} other {{playerId}}}: {from} → {to}{hit, select, true {, a hit} other {}}',
        DOUBLED: '{playerId, select, you {You} other {{playerId}}} doubled to {cube}',
        CONCEDED: '{playerId, select, you {You} other {{playerId}}} conceded the game',
        GAME_WON:
          '{playerId, select, you {You} other {{playerId}}} won {points, plural, one {# point} other {# points}}',
      },
      value: { cube: 'Stakes' },
      reason: {
        'borne-off': 'All fifteen checkers were borne off',
        'double-dropped': 'A double was refused',
        conceded: 'The last game was conceded',
      },
    },
  },

  setup(ctx, version) {
    if (version === '1.0.0') ctx.setVariable('hasDeadCubeRule', false)
    for (const ownerId of ctx.playerIds) {
      ctx.addZone({ id: `bar:${ownerId}`, ownerId, visibility: 'public' })
      ctx.addZone({ id: `off:${ownerId}`, ownerId, visibility: 'public' })
      const checkers = Array.from({ length: CHECKERS }, (_, n) => ({
        id: `${ownerId}-${n + 1}`,
        type: 'checker',
        ownerId,
        data: null,
      }))
      ctx.addCards(checkers, `off:${ownerId}`)
    }
    startGame(ctx)
  },

  actions: {
    ROLL: { phase: 'roll', handle: (ctx, { playerId }) => roll(ctx, playerId) },
    DOUBLE: {
      phase: 'roll',
      handle(ctx, { playerId }) {
        const cube = 2 * ctx.variables.cube
        ctx.announce('DOUBLED', { playerId, cube })
        ctx.run(double, playerId, nextPlayer(ctx, playerId), cube)
      },
    },
    MOVE: {
      phase: 'move',
      candidates: (game: Game, playerId: string) =>
        legalMoves(game, playerId).map(({ from, to }) => ({ from, to })),
      handle(ctx, { playerId, payload: { from, to } }) {
        const opponent = nextPlayer(ctx, playerId)
        const move = legalMoves(ctx, playerId).find((each) => each.from === from && each.to === to)
        const hit = ctx.topCard(to)?.ownerId === opponent
        if (hit) ctx.moveTopCards(to, `bar:${opponent}`)
        ctx.moveTopCards(from, to, 1)
        ctx.setVariable('dice', withoutDie(ctx.variables.dice, move?.die ?? 0))
        ctx.announce('MOVED', { playerId, from, to, hit })
        if (ctx.cardsIn(`off:${playerId}`).length === CHECKERS)
          winGame(ctx, playerId, stakesLostBy(ctx, opponent), 'borne-off')
      },
    },
    CONFIRM: {
      phase: 'move',
      validate: ({ game, action }) =>
        firstHops(countsFor(game, action.playerId), game.variables.dice).length === 0
          ? ok()
          : deny('you have a die left to play', 'DICE_LEFT'),
      handle(ctx, { playerId }) {
        const opponent = nextPlayer(ctx, playerId)
        ctx.setVariable('dice', [])
        ctx.beginTurn(opponent, { phase: 'roll' })
        // Someone who may not double has nothing to decide.
        if (!mayDouble(ctx, opponent)) roll(ctx, opponent)
      },
    },
    // Bots make no optional move. A single game is given up by resigning, and a double by dropping it.
    CONCEDE: {
      optional: true,
      candidates: (game: Game, playerId: string) =>
        game.options.matchTo > 1 && !game.state.script
          ? [{ points: stakesConcededBy(game, playerId) * game.variables.cube }]
          : [],
      handle(ctx, { playerId }) {
        ctx.announce('CONCEDED', { playerId })
        winGame(ctx, nextPlayer(ctx, playerId), stakesConcededBy(ctx, playerId), 'conceded')
      },
    },
  },
})
