// The ways to play a game. Each deals one, and returns the function that plays a random move in it.
import { type GameDefinition, type GameState, SeededRandomProvider, startGame } from 'decklet'
import { createLocalRoom } from 'decklet/local'
import { randomBot } from '../../src/engine/rules/bot.ts'
import { Simulator } from '../../src/engine/run/simulator.ts'
import { ask, asSeat, connectAll, moverOf, openTable, play } from '../scale/table.ts'

/** `move` returns false once nobody is awaited. */
export interface Dealt {
  move(): boolean | Promise<boolean>
  close?(): void
}

/** Deals a game for so many players. */
export type Way = (game: GameDefinition, seats: number) => Dealt | Promise<Dealt>

const random = new SeededRandomProvider('ways')

function start(game: GameDefinition, seats: number) {
  const players = Array.from({ length: seats }, (_, seat) => `p${seat + 1}`)
  return startGame(game, { players, seed: random.nextUint32() })
}

/** As a search plays and, with the mover's view, as training does. */
export function imagined({ withView = false } = {}): Way {
  return (game, seats) => {
    const simulator = new Simulator(game.plugins, random, { isInPlace: true })
    simulator.state = start(game, seats).getState() as GameState
    return {
      move() {
        const [playerId] = simulator.state.waitingFor
        if (withView && playerId) simulator.viewFor(playerId)
        return simulator.playAtRandom(random)
      },
    }
  }
}

/** Through `legalActions` and `dispatch`. */
export function inEngine({ withView = false } = {}): Way {
  return (game, seats) => {
    const engine = start(game, seats)
    return {
      move() {
        const [playerId] = engine.getState().waitingFor
        if (!playerId) return false
        if (withView) engine.viewFor(playerId)
        const { type = '', payload } =
          randomBot({ legal: engine.legalActions(playerId), random }) ?? {}
        return engine.dispatch({ type, payload, playerId }).allowed
      },
    }
  }
}

/** With a connection for every seat. */
export const inLocalRoom: Way = async (game, seats) => {
  const room = createLocalRoom(game, { seats, seed: random.nextUint32() })
  const all = Array.from({ length: seats }, (_, seat) => room.connect(`p${seat + 1}`))
  await Promise.all(all.map((seat) => new Promise<void>((opened) => seat.subscribe(opened))))
  return {
    async move() {
      const mover = all.find(({ doc }) => doc?.legal.some(({ optional }) => !optional))
      const move = mover?.doc && randomBot({ legal: mover.doc.legal, random })
      return move ? (await mover.act(move)).type === 'ack' : false
    },
    close: () => room.close(),
  }
}

/** With a socket for every seat. A move is over once all have heard of it. */
export function onServer(url: string): Way {
  return async (game, seats) => {
    const table = await openTable(url, { game: game.id, seats })
    if (game.teams) await ask(`${table.url}/start`, {}, asSeat(table.tokens.p1))
    const sockets = await connectAll(table)
    return {
      async move() {
        const mover = moverOf(sockets)
        if (!mover) return false
        await play(mover, randomBot({ legal: mover.doc.legal, random }), sockets)
        return true
      },
      close() {
        for (const socket of sockets) socket.close()
      },
    }
  }
}
