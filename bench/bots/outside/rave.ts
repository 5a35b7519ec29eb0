// Hex as the textbook plays it: Monte Carlo tree search with RAVE (Gelly and Silver, 2011), on a plain array.
import type { Bot, GameTypes, RandomProvider } from 'decklet'
import { hexGrid } from 'decklet'

const SIZE = 11
/** After so many visits, a move's own results count as much as those of playing it at any later time. */
const EQUIVALENCE = 1000
const board = hexGrid({ columns: SIZE, rows: SIZE })
const { spaces } = board
const CELLS = spaces.map((_, cell) => cell)
const NEIGHBOURS = spaces.map((id) => board.neighbours(id).map((each) => spaces.indexOf(each)))
const ROWS = spaces.map((id) => board.cellOf(id).row)
const [FIRST_ROW, LAST_ROW] = [Math.min(...ROWS), Math.max(...ROWS)]

/** For each cell: 0, or the side whose stone is there. Side 1 joins the first row to the last. */
type Stones = Uint8Array

interface Edge {
  readonly cell: number
  visits: number
  wins: number
  laterVisits: number
  laterWins: number
  replies?: Edge[]
}

/** It swaps any first stone that is off the rim. */
export const rave =
  (playouts: number): Bot<GameTypes> =>
  ({ view, playerId, legal, random }) => {
    const sideOf = (id?: string) => view.players.findIndex((player) => player.id === id) + 1
    const stones = Uint8Array.from(spaces, (id) => sideOf(view.zones[id]?.cards[0]?.ownerId))
    const swap = legal.find(({ type }) => type === 'SWAP')
    if (swap && NEIGHBOURS[stones.indexOf(1)]?.length === 6) return swap
    const edges = edgesIn(stones, random)
    for (let done = 0; done < playouts; done++)
      descend(edges, stones.slice(), sideOf(playerId), random)
    const { cell } = edges.reduce((a, b) => (b.visits > a.visits ? b : a))
    return { type: 'PLACE', payload: { space: spaces[cell] } }
  }

function edgesIn(stones: Stones, random: RandomProvider): Edge[] {
  return emptyCells(stones, random).map((cell) => ({
    ...{ cell, visits: 0, wins: 0 },
    ...{ laterVisits: 2, laterWins: 1 },
  }))
}

const emptyCells = (stones: Stones, random: RandomProvider) =>
  random.shuffle(CELLS.filter((cell) => stones[cell] === 0))

function worth({ visits, wins, laterVisits, laterWins }: Edge): number {
  const beta = Math.sqrt(EQUIVALENCE / (3 * visits + EQUIVALENCE))
  return (beta * laterWins) / laterVisits + ((1 - beta) * wins) / Math.max(1, visits)
}

/** Plays one game down the tree and on until the board is full, and returns the side that won. */
function descend(edges: Edge[], stones: Stones, side: number, random: RandomProvider): number {
  if (edges.length === 0) return winnerOf(stones)
  const edge = edges.reduce((a, b) => (worth(b) > worth(a) ? b : a))
  stones[edge.cell] = side
  if (edge.visits > 0) edge.replies ??= edgesIn(stones, random)
  else
    for (const [turn, cell] of emptyCells(stones, random).entries())
      stones[cell] = turn % 2 ? side : 3 - side
  const winner = descend(edge.replies ?? [], stones, 3 - side, random)
  const won = Number(winner === side)
  edge.visits++
  edge.wins += won
  for (const each of edges) {
    if (stones[each.cell] !== side) continue
    each.laterVisits++
    each.laterWins += won
  }
  return winner
}

function winnerOf(stones: Stones): number {
  const reached = new Set(CELLS.filter((cell) => ROWS[cell] === FIRST_ROW && stones[cell] === 1))
  for (const cell of reached) {
    if (ROWS[cell] === LAST_ROW) return 1
    for (const next of NEIGHBOURS[cell] ?? []) if (stones[next] === 1) reached.add(next)
  }
  return 2
}
