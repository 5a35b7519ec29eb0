import {
  type Card,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  ok,
  publicVariable,
  type SquareDirection,
  squareGrid,
  type TypesOf,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

const board = squareGrid({ columns: 8, rows: 8, diagonals: true })
const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'

const TYPES = { k: 'king', q: 'queen', r: 'rook', b: 'bishop', n: 'knight', p: 'pawn' } as const
const PROMOTIONS = ['q', 'r', 'b', 'n'] as const
type PieceType = (typeof TYPES)[keyof typeof TYPES]
type Piece = Card<null> & { type: PieceType; ownerId: string }
type Face = Pick<Piece, 'type' | 'ownerId'>
type Move = { from: string; to: string; promotion?: (typeof PROMOTIONS)[number] | undefined }
type Special = 'kingside' | 'queenside' | 'enPassant'
type Draw = 'stalemate' | 'insufficient material' | 'repetition' | 'fifty moves' | 'agreement'

/** All that decides which moves are legal. */
interface Position {
  pieceAt(square: string): Face | undefined
  readonly white: string
  readonly mover: string
  /** The castlings that are not yet ruled out, as in FEN: some of `KQkq`. */
  readonly castling: string
  /** The square that a pawn has just passed over. */
  readonly enPassant: string | null
}

// How the pieces move

const STRAIGHT: SquareDirection[] = ['north', 'east', 'south', 'west']
const DIAGONAL: SquareDirection[] = ['north-east', 'south-east', 'south-west', 'north-west']
const SLIDES = { rook: STRAIGHT, bishop: DIAGONAL, queen: [...STRAIGHT, ...DIAGONAL] }

const SQUARES = [...board.spaces]
const SQUARES_FROM_BLACK = [...SQUARES].reverse()
/** By square, the eight lines that run from it. */
const RAYS = new Map(
  SQUARES.map((from) => [
    from,
    SLIDES.queen.map((way) => ({ way, line: [...board.line(from, way)] })),
  ]),
)
const raysFrom = (square: string) => RAYS.get(square) ?? []
const KNIGHT_JUMPS = new Map(
  board.spaces.map((from) => [
    from,
    [1, -1]
      .flatMap((x) => [2, -2].flatMap((y) => [board.offset(from, x, y), board.offset(from, y, x)]))
      .filter((to) => to !== undefined),
  ]),
)
const jumpsFrom = (square: string) => KNIGHT_JUMPS.get(square) ?? []

const PAWNS = {
  white: { ahead: 'north', captures: ['north-east', 'north-west'], firstRank: '2', lastRank: '8' },
  black: { ahead: 'south', captures: ['south-east', 'south-west'], firstRank: '7', lastRank: '1' },
} as const
const pawnRules = ({ mover, white }: Position) => (mover === white ? PAWNS.white : PAWNS.black)

const CASTLINGS = [
  { right: 'K', king: 'e1', to: 'g1', rook: 'h1', rookTo: 'f1', between: ['f1', 'g1'] },
  { right: 'Q', king: 'e1', to: 'c1', rook: 'a1', rookTo: 'd1', between: ['d1', 'c1', 'b1'] },
  { right: 'k', king: 'e8', to: 'g8', rook: 'h8', rookTo: 'f8', between: ['f8', 'g8'] },
  { right: 'q', king: 'e8', to: 'c8', rook: 'a8', rookTo: 'd8', between: ['d8', 'c8', 'b8'] },
]

/** Where a piece could go, were it not for its own king's safety. */
function reachOf(position: Position, from: string, type: PieceType): readonly string[] {
  const { pieceAt, mover } = position
  const isOpen = (square: string) => pieceAt(square)?.ownerId !== mover
  if (type === 'pawn') return pawnReach(position, from)
  if (type === 'knight') return jumpsFrom(from).filter(isOpen)
  if (type === 'king') return [...board.neighbours(from).filter(isOpen), ...castles(position, from)]
  const reach: string[] = []
  for (const { way, line } of raysFrom(from)) {
    if (!SLIDES[type].includes(way)) continue
    for (const square of line) {
      const piece = pieceAt(square)
      if (piece?.ownerId !== mover) reach.push(square)
      if (piece) break
    }
  }
  return reach
}

function pawnReach(position: Position, from: string): string[] {
  const { pieceAt, mover, enPassant } = position
  const { ahead, captures, firstRank } = pawnRules(position)
  const reach: string[] = []
  for (const square of board.line(from, ahead, from[1] === firstRank ? 2 : 1)) {
    if (pieceAt(square)) break
    reach.push(square)
  }
  for (const direction of captures) {
    const square = board.line(from, direction)[0]
    if (!square) continue
    const piece = pieceAt(square)
    if (piece ? piece.ownerId !== mover : square === enPassant) reach.push(square)
  }
  return reach
}

/** A king may not castle out of check, or across an attacked square. */
function castles(position: Position, from: string): string[] {
  return CASTLINGS.filter(
    ({ right, king, rookTo, between }) =>
      king === from &&
      position.castling.includes(right) &&
      !between.some(position.pieceAt) &&
      !isAttacked(position, king) &&
      !isAttacked(position, rookTo),
  ).map(({ to }) => to)
}

/** Whether the mover's opponent attacks a square. */
function isAttacked(position: Position, square: string): boolean {
  const { pieceAt, mover } = position
  for (const { way: direction, line } of raysFrom(square)) {
    for (let distance = 0; distance < line.length; distance++) {
      const piece = pieceAt(line[distance] ?? '')
      if (!piece) continue
      if (piece.ownerId === mover) break
      const { type } = piece
      if (type === 'king' || type === 'pawn') {
        const ways = type === 'king' ? SLIDES.queen : pawnRules(position).captures
        if (distance === 0 && ways.some((way) => way === direction)) return true
      } else if (type !== 'knight' && SLIDES[type].includes(direction)) return true
      break
    }
  }
  return jumpsFrom(square).some((from) => {
    const piece = pieceAt(from)
    return piece?.type === 'knight' && piece.ownerId !== mover
  })
}

function kingSquare({ pieceAt, mover, white }: Position): string {
  const isKing = (piece?: Face) => piece?.type === 'king' && piece.ownerId === mover
  const squares = mover === white ? SQUARES : SQUARES_FROM_BLACK
  return squares.find((square) => isKing(pieceAt(square))) ?? ''
}

const isInCheck = (position: Position) => isAttacked(position, kingSquare(position))

/** Where a move captures. En passant, that is beside the pawn and not where it lands. */
function captureSquare({ pieceAt, enPassant }: Position, { from, to }: Move): string {
  return to === enPassant && pieceAt(from)?.type === 'pawn' ? `${to[0]}${from[1]}` : to
}

function exposesKing(position: Position, move: Move, king: string): boolean {
  const { from, to } = move
  const captured = captureSquare(position, move)
  const pieceAt = (square: string) => {
    if (square === to) return position.pieceAt(from)
    return square === from || square === captured ? undefined : position.pieceAt(square)
  }
  return isAttacked({ ...position, pieceAt }, from === king ? to : king)
}

const promotes = (position: Position, { from, to }: Move) =>
  to[1] === pawnRules(position).lastRank && position.pieceAt(from)?.type === 'pawn'

/** The square of the piece that alone stands between its king and an enemy that slides this way. */
function pinnedOn(
  { pieceAt, mover }: Position,
  way: SquareDirection,
  line: readonly string[],
): string | undefined {
  let shield: string | undefined
  for (const square of line) {
    const piece = pieceAt(square)
    if (!piece) continue
    const slider = STRAIGHT.includes(way) ? 'rook' : 'bishop'
    if (piece.ownerId !== mover)
      return piece.type === 'queen' || piece.type === slider ? shield : undefined
    if (shield) return undefined
    shield = square
  }
  return undefined
}

function* legalMoves(position: Position): Generator<Move> {
  const king = kingSquare(position)
  const isChecked = isAttacked(position, king)
  const pinned = raysFrom(king).map(({ way, line }) => pinnedOn(position, way, line))
  for (const from of SQUARES) {
    const piece = position.pieceAt(from)
    if (piece?.ownerId !== position.mover) continue
    const mayExpose = isChecked || from === king || pinned.includes(from)
    for (const to of reachOf(position, from, piece.type)) {
      const move = { from, to }
      if ((mayExpose || to === position.enPassant) && exposesKing(position, move, king)) continue
      if (!promotes(position, move)) yield move
      else for (const promotion of PROMOTIONS) yield { from, to, promotion }
    }
  }
}

// Reading a position in Forsyth-Edwards Notation

const FACES = new Map<string, Face>(
  Object.entries(TYPES).flatMap(([letter, type]) => [
    [letter.toUpperCase(), { type, ownerId: 'w' }],
    [letter, { type, ownerId: 'b' }],
  ]),
)

/** The position, whose players are `w` and `b`, or what is wrong with the text. */
function parseFen(fen: string): (Position & { quietMoves: number }) | string {
  const texts = fen.trim().split(/\s+/)
  if (texts.length !== 6) return `a FEN has 6 fields, not ${texts.length}`
  const [placement = '', mover = '', rights = '', passed = '', quiet = '', number = ''] = texts
  const ranks = placement.split('/').reverse()
  if (ranks.length !== 8) return `a board has 8 ranks, not ${ranks.length}`
  const stray = placement.match(/[^kqrbnpKQRBNP1-8/]/u)
  if (stray) return `${JSON.stringify(stray[0])} is neither a piece nor a count from 1 to 8`
  const rows = ranks.map((rank) => rank.replace(/\d/g, (count) => '.'.repeat(Number(count))))
  const uneven = rows.findIndex((row) => row.length !== 8)
  if (uneven >= 0) return `rank ${uneven + 1} has ${rows[uneven]?.length} squares, not 8`
  if (['K', 'k'].some((king) => placement.split(king).length !== 2))
    return 'each side must have one king'
  if (/p/i.test(`${rows[0]}${rows[7]}`)) return 'a pawn cannot stand on the first or last rank'
  if (mover !== 'w' && mover !== 'b') return 'the side to move must be w or b'
  if (!/^(-|K?Q?k?q?)$/.test(rights)) return 'castling must be - or some of KQkq, in that order'
  if (!/^\d{1,4}$/.test(quiet)) return 'the halfmove clock must be a number from 0 to 9999'
  if (!/^[1-9]\d{0,3}$/.test(number)) return 'the move number must be from 1 to 9999'

  const letterAt = (square: string) => rows.join('')[board.spaces.indexOf(square)] ?? ''
  for (const { right, king, rook } of CASTLINGS) {
    const atHome = right === right.toUpperCase() ? 'KR' : 'kr'
    if (rights.includes(right) && letterAt(king) + letterAt(rook) !== atHome)
      return `castling ${right} needs its king on ${king} and its rook on ${rook}`
  }
  if (passed !== '-') {
    const [crossed, trail] = mover === 'w' ? ['765', '..p'] : ['234', '..P']
    const found = [...crossed].map((rank) => letterAt(`${passed[0]}${rank}`)).join('')
    if (passed.slice(1) !== crossed[1] || found !== trail)
      return 'the en passant square must be - or one that a pawn has just passed over'
  }
  const position = {
    pieceAt: (square: string) => FACES.get(letterAt(square)),
    white: 'w',
    mover,
    castling: rights.replace('-', ''),
    enPassant: passed === '-' ? null : passed,
    quietMoves: Number(quiet),
  }
  const waiting = { ...position, mover: mover === 'w' ? 'b' : 'w' }
  return isInCheck(waiting) ? 'the side that is not to move is in check' : position
}

// The game

const parts = declareGame({
  options: z.object({
    fen: z
      .string()
      .max(120)
      .superRefine((fen, check) => {
        const parsed = parseFen(fen)
        if (typeof parsed === 'string') check.addIssue(parsed)
      })
      .default(START)
      .describe('The starting position, in FEN'),
  }),
  card: fields<Piece>(),
  variables: {
    castling: publicVariable(''),
    enPassant: publicVariable<string | null>(null),
    /** Moves by either player since the last capture or pawn move. */
    quietMoves: publicVariable(0),
    /** The positions since then. No earlier one can come again, so there are 101 at most. */
    positions: publicVariable<readonly string[]>([]),
    drawOfferedBy: publicVariable<string | null>(null),
    /** The square of a king that is in check. */
    check: publicVariable<string | null>(null),
  },
  playerData: { hasOffered: publicVariable(false) },
  emits: {
    PIECE_MOVED: fields<
      Move & { playerId: string; piece: PieceType; captured?: PieceType; special?: Special }
    >(),
    KING_CHECKED: fields<{ playerId: string; isMate: boolean }>(),
    DRAW_OFFERED: fields<{ playerId: string }>(),
    DRAW_DECLINED: fields<{ playerId: string }>(),
    GAME_DRAWN: fields<{ reason: Draw }>(),
  },
})
type Chess = TypesOf<typeof parts>

const opponentOf = (game: GameReader<Chess>, id: string) =>
  game.playerIds.find((other) => other !== id) ?? id

function positionOf(game: GameReader<Chess>, mover: string): Position {
  const { zones, variables } = game.state
  const { castling, enPassant } = variables
  const [white = ''] = game.playerIds
  return { pieceAt: (square) => zones[square]?.cards[0], white, mover, castling, enPassant }
}

/** Equal for positions that count as the same. En passant counts only if it is a legal move. */
function repetitionKey(position: Position): string {
  const { pieceAt, white, mover, castling, enPassant } = position
  const letters = SQUARES.map((square) => {
    const piece = pieceAt(square)
    if (!piece) return '.'
    const letter = piece.type === 'knight' ? 'n' : piece.type.charAt(0)
    return piece.ownerId === white ? letter.toUpperCase() : letter
  })
  const takes = (from: string, to: string, piece = pieceAt(from)) =>
    piece?.type === 'pawn' &&
    piece.ownerId === mover &&
    pawnReach(position, from).includes(to) &&
    !exposesKing(position, { from, to }, kingSquare(position))
  const isReady = enPassant && board.neighbours(enPassant).some((from) => takes(from, enPassant))
  return [letters.join(''), mover === white ? 'w' : 'b', castling, isReady ? enPassant : '-'].join()
}

/** Whether a player has the pieces to mate, even if only with the opponent's help. */
function canMate(game: GameReader<Chess>, playerId: string): boolean {
  const pieces = Object.values(game.state.cards).filter(({ type }) => type !== 'king')
  const own = pieces.filter(({ ownerId }) => ownerId === playerId)
  if (own.length === 0) return false
  if (own.length === 1 && own[0]?.type === 'knight')
    return pieces.some(({ type, ownerId }) => ownerId !== playerId && type !== 'queen')
  if (own.some(({ type }) => type !== 'bishop')) return true
  // Bishops of one colour need the king hemmed in by a piece that cannot take them or block.
  if (pieces.some(({ type }) => type === 'pawn' || type === 'knight')) return true
  const cells = pieces.flatMap(({ id, type }) =>
    type === 'bishop' ? board.cellOf(game.zoneOf(id)) : [],
  )
  return new Set(cells.map(({ column, row }) => (column + row) % 2)).size > 1
}

function draw(ctx: GameContext<Chess>, reason: Draw): void {
  ctx.announce('GAME_DRAWN', { reason })
  ctx.finish({ winners: [], reason: reason.replace(' ', '-') })
}

/** Records the position that a player is to move in, and ends the game if the rules say so. */
function judgePosition(ctx: GameContext<Chess>, playerId: string): void {
  const position = positionOf(ctx, playerId)
  const { quietMoves } = ctx.variables
  const key = repetitionKey(position)
  const positions = quietMoves === 0 ? [key] : [...ctx.variables.positions, key]
  ctx.setVariable('positions', positions)
  const isChecked = isInCheck(position)
  const isStuck = legalMoves(position).next().done === true
  const check = isChecked ? kingSquare(position) : null
  if (check !== ctx.variables.check) ctx.setVariable('check', check)
  if (isChecked) ctx.announce('KING_CHECKED', { playerId, isMate: isStuck })

  if (isStuck && isChecked)
    ctx.finish({ winners: [opponentOf(ctx, playerId)], reason: 'checkmate' })
  else if (isStuck) draw(ctx, 'stalemate')
  else if (!ctx.playerIds.some((id) => canMate(ctx, id))) draw(ctx, 'insufficient material')
  else if (positions.filter((other) => other === key).length >= 3) draw(ctx, 'repetition')
  else if (quietMoves >= 100) draw(ctx, 'fifty moves')
}

function play(ctx: GameContext<Chess>, playerId: string, move: Move): void {
  const { from, to, promotion } = move
  const piece = ctx.topCard(from)
  if (!piece) throw new Error(`There is no piece on ${from}`)
  const capturedAt = captureSquare(positionOf(ctx, playerId), move)
  const captured = ctx.topCard(capturedAt)
  if (captured) ctx.removeCard(captured.id, capturedAt)
  ctx.moveCard(piece.id, from, to)
  if (promotion) ctx.changeCard(piece.id, { type: TYPES[promotion] })

  let { castling } = ctx.variables
  let special: Special | undefined = capturedAt === to ? undefined : 'enPassant'
  for (const { right, king, rook, rookTo, to: kingTo } of CASTLINGS) {
    if (!castling.includes(right)) continue
    if (from === king && to === kingTo) {
      ctx.moveTopCards(rook, rookTo)
      special = rook.startsWith('h') ? 'kingside' : 'queenside'
    }
    if (from === king || from === rook || to === rook) castling = castling.replace(right, '')
  }
  const isPawn = piece.type === 'pawn'
  const isDoubleStep = isPawn && board.distance(from, to) === 2
  ctx.setVariable('castling', castling)
  ctx.setVariable('enPassant', isDoubleStep ? `${from[0]}${from[1] === '2' ? 3 : 6}` : null)
  ctx.setVariable('quietMoves', isPawn || captured ? 0 : ctx.variables.quietMoves + 1)
  const moved = { playerId, piece: piece.type, ...move, ...(special && { special }) }
  ctx.announce('PIECE_MOVED', captured ? { ...moved, captured: captured.type } : moved)
}

const hasOffer = (game: GameReader<Chess>, playerId: string) =>
  game.variables.drawOfferedBy === opponentOf(game, playerId)
const NO_OFFER = deny('you have not been offered a draw', 'NO_OFFER')

const WORTH = { pawn: 1, knight: 3, bishop: 3, rook: 5, queen: 9, king: 0 }

const square = z.string().regex(/^[a-h][1-8]$/, 'must be a square from a1 to h8')

/** A piece's look, from the outline of all but its foot. */
const pieceLook = (path: string) => ({ path: `${path}M24 89v-5q0-6 6-6h40q6 0 6 6v5z` })
const ball = (x: number, y: number) => `M${x} ${y}a4.5 4.5 0 1 1 .1 0z`

/** Chess. */
export const game = defineGame({
  ...parts,
  id: 'chess',
  name: 'Chess',
  version: '1.1.0',
  summary: 'Attack the other king so that it has no escape.',
  howToPlay: [
    'The first player is White. Move one piece a turn, and capture by landing on an enemy piece.',
    'A rook slides straight, a bishop diagonally, and the queen either way. The king steps one square, and a knight jumps in an L.',
    'A pawn steps forward, or two squares on its first move, and captures diagonally, also en passant. On the last rank it is promoted.',
    'To castle, move the king two squares towards a rook. Neither may have moved, and the king may not leave or cross an attacked square.',
    'You may never leave your king attacked. If it is attacked and you have no move, you lose.',
    'It is a draw by stalemate, by too few pieces to mate, when a position comes a third time, after fifty moves each with no capture or pawn move, or by agreement.',
  ],
  seats: { min: 2, max: 2 },
  bots: { basic: learnedBot(policy) },
  boards: { board },

  table: {
    areas: { board: { board: 'board' }, captures: {} },
    boards: { board: { style: 'checkered', facesPlayer: true, coordinates: true, alert: 'check' } },
    colors: ['#fbf7ee', '#2e2b2b'],
    cards: {
      king: pieceLook(
        'M47 7h6v6h6v6h-6v9h-6v-9h-6v-6h6zM50 28q11 3 7 15q8-9 19-5q12 7 3 18l-10 11l1 11h-40l1-11l-10-11q-9-11 3-18q11-4 19 5q-4-12 7-15zM31 67h38M43 43l7 24M57 43l-7 24',
      ),
      queen: pieceLook(
        `M30 78l2-11l-15-33l18 19l-2-29l12 27l5-31l5 31l12-27l-2 29l18-19l-15 33l2 11zM32 67h36${ball(16, 34)}${ball(33, 24)}${ball(50, 20)}${ball(67, 24)}${ball(84, 34)}`,
      ),
      rook: pieceLook(
        'M27 16h10v8h8v-8h10v8h8v-8h10v17l-8 7v28l6 10h-42l6-10v-28l-8-7zM35 40h30M35 68h30',
      ),
      bishop: pieceLook(
        `M50 19q19 14 17 30q-1 9-8 13l3 6q-1 6 6 10h-36q7-4 6-10l3-6q-7-4-8-13q-2-16 17-30zM41 62h18M38 68h24M50 36v16M43 44h14${ball(50, 19)}`,
      ),
      knight: pieceLook(
        'M31 78q0-12 10-19q7-6 8-14q-6 5-13 7l-6 7q-4 2-6-1q-7-1-6-7l12-22q2-5 7-7l1-11l9 8q29 2 26 59zM34 34l4-3M23 52l1-2',
      ),
      pawn: pieceLook('M44 42a12 12 0 1 1 12 0l7 5v4h-7q1 16 12 27h-36q11-11 12-27h-7v-4z'),
    },
    hide: [
      'castling',
      'enPassant',
      'quietMoves',
      'positions',
      'drawOfferedBy',
      'check',
      'hasOffered',
    ],
  },
  words: {
    en: {
      phase: {
        play: '{check, select, null {Move a piece} other {You are in check}}{drawOfferedBy, select, null {} you {} other {. {drawOfferedBy} offers a draw}}',
      },
      action: {
        MOVE: 'Move from {from} to {to}',
        'MOVE.from': 'Choose a piece',
        'MOVE.to': 'Choose its square',
        'MOVE.promotion': 'Promote the pawn to',
        OFFER_DRAW: 'Offer a draw',
        ACCEPT_DRAW: 'Accept the draw',
        DECLINE_DRAW: 'Play on',
      },
      event: {
        PIECE_MOVED:
          '{playerId, select, you {You} other {{playerId}}} {special, select, kingside {castled kingside} queenside {castled queenside} enPassant {took a pawn en passant, {from}–{to}} other {moved {piece, select, pawn {a pawn} knight {a knight} bishop {a bishop} rook {a rook} queen {the queen} other {the king}} {from}–{to}{captured, select, pawn { and took a pawn} knight { and took a knight} bishop { and took a bishop} rook { and took a rook} queen { and took the queen} other {}}{promotion, select, q {. It became a queen} r {. It became a rook} b {. It became a bishop} n {. It became a knight} other {}}}}',
        KING_CHECKED:
          '{isMate, select, true {Checkmate} other {{playerId, select, you {You are} other {{playerId} is}} in check}}',
        DRAW_OFFERED: '{playerId, select, you {You offer} other {{playerId} offers}} a draw',
        DRAW_DECLINED: '{playerId, select, you {You play} other {{playerId} plays}} on',
        GAME_DRAWN: 'Drawn by {reason}',
      },
      term: {
        captures: '{playerId, select, you {You} other {{playerId}}} took',
        q: '♕ Queen',
        r: '♖ Rook',
        b: '♗ Bishop',
        n: '♘ Knight',
        stalemate: 'stalemate',
        repetition: 'repetition',
        agreement: 'agreement',
        'fifty moves': 'the fifty-move rule',
      },
      reason: {
        checkmate: 'Checkmate',
        stalemate: 'Stalemate',
        'insufficient-material': 'Too few pieces to mate',
        repetition: 'The same position came three times',
        'fifty-moves': 'The fifty-move rule',
        agreement: 'A draw was agreed',
      },
    },
  },

  setup(ctx) {
    const position = parseFen(ctx.options.fen)
    if (typeof position === 'string') throw new Error(position)
    const seatOf = (side: string) => ctx.playerIds[side === 'w' ? 0 : 1] ?? side
    for (const square of board.spaces) {
      const piece = position.pieceAt(square)
      if (piece) ctx.makeCard({ type: piece.type, ownerId: seatOf(piece.ownerId) }, square)
    }
    ctx.setVariable('castling', position.castling)
    ctx.setVariable('enPassant', position.enPassant)
    ctx.setVariable('quietMoves', position.quietMoves)
    ctx.beginTurn(seatOf(position.mover))
  },

  // The first position may be a last one too.
  events: { GAME_STARTED: (ctx) => judgePosition(ctx, ctx.state.currentPlayerId ?? '') },

  actions: {
    MOVE: {
      payload: z.strictObject({
        from: square,
        to: square,
        promotion: z.enum(PROMOTIONS).optional(),
      }),
      candidates: (game, playerId) => [...legalMoves(positionOf(game, playerId))],
      exact: true,
      validate({ game, action: { playerId, payload: move } }) {
        const { from, to, promotion } = move
        const position = positionOf(game, playerId)
        const piece = position.pieceAt(from)
        if (piece?.ownerId !== playerId) return deny(`you have no piece on ${from}`, 'NO_PIECE')
        if (!reachOf(position, from, piece.type).includes(to))
          return deny(`the ${piece.type} on ${from} cannot move to ${to}`, 'OUT_OF_REACH')
        if (exposesKing(position, move, kingSquare(position)))
          return deny('your king would be in check', 'KING_IN_CHECK')
        if (promotes(position, move))
          return promotion ? ok() : deny('choose a promotion: q, r, b or n', 'BAD_PROMOTION')
        return promotion ? deny('that move is no promotion', 'BAD_PROMOTION') : ok()
      },
      handle(ctx, { playerId, payload }) {
        // Moving declines an offer, so the game never waits for an answer.
        if (hasOffer(ctx, playerId)) ctx.setVariable('drawOfferedBy', null)
        if (ctx.player(playerId).data.hasOffered) ctx.setPlayerData(playerId, 'hasOffered', false)
        play(ctx, playerId, payload)
        const opponent = opponentOf(ctx, playerId)
        ctx.beginTurn(opponent)
        judgePosition(ctx, opponent)
      },
    },

    // These begin no turn, so the clock of whoever is to move runs on.
    OFFER_DRAW: {
      optional: true,
      validate({ game, action: { playerId } }) {
        if (game.variables.drawOfferedBy) return deny('a draw is on offer already', 'OFFER_OPEN')
        const { hasOffered } = game.player(playerId).data
        return hasOffered ? deny('make a move before you offer again', 'OFFERED_ALREADY') : ok()
      },
      handle(ctx, { playerId }) {
        ctx.setVariable('drawOfferedBy', playerId)
        ctx.setPlayerData(playerId, 'hasOffered', true)
        ctx.announce('DRAW_OFFERED', { playerId })
      },
    },
    ACCEPT_DRAW: {
      optional: true,
      validate: ({ game, action }) => (hasOffer(game, action.playerId) ? ok() : NO_OFFER),
      handle: (ctx) => draw(ctx, 'agreement'),
    },
    DECLINE_DRAW: {
      optional: true,
      validate: ({ game, action }) => (hasOffer(game, action.playerId) ? ok() : NO_OFFER),
      handle(ctx, { playerId }) {
        ctx.setVariable('drawOfferedBy', null)
        ctx.announce('DRAW_DECLINED', { playerId })
      },
    },
  },

  // Nobody loses, by resigning or on time, to a side that cannot mate (FIDE 5.1.2 and 6.9).
  onResign(ctx, { playerId }) {
    if (!canMate(ctx, opponentOf(ctx, playerId))) draw(ctx, 'insufficient material')
  },

  search: {
    // Material, with a little for pawns that advance, pieces near the middle and a king that is driven out.
    score(game, playerId) {
      let lead = 0
      for (const square of board.spaces) {
        const piece = game.topCard(square)
        if (!piece) continue
        const { column, row } = board.cellOf(square)
        const advance = piece.ownerId === game.playerIds[0] ? row : 7 - row
        const place =
          piece.type === 'pawn' ? advance ** 2 : -Math.abs(column - 3.5) - Math.abs(row - 3.5)
        lead += (piece.ownerId === playerId ? 1 : -1) * (WORTH[piece.type] + place / 40)
      }
      return lead
    },
  },
})
