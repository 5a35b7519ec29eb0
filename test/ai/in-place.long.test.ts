import { expect, test } from 'vitest'
import { stepping } from '../../bench/sizes/made-up.ts'
import { viewOf } from '../../src/engine/knowledge/view.ts'
import { Simulator } from '../../src/engine/run/simulator.ts'
import { isChangedInPlace } from '../../src/engine/utils/records.ts'
import { hosted } from '../../src/games/hosted.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'

const MOVES = 400
const games = [...hosted, stepping(35)].map((game) => [game.id, game])

test.each(games)(
  '%s is the same in place and copied, after each move and take-back',
  (id, game) => {
    let wasInPlace = false
    for (const seed of [1, 2]) {
      const seats = Math.min(game.seats.max, game.seats.min + seed - 1)
      const players = Array.from({ length: seats }, (_, seat) => `p${seat + 1}`)
      const [copying, inPlace] = [false, true].map((isInPlace) => {
        const random = new SeededRandomProvider(seed)
        const simulator = new Simulator(game.plugins, random, { isInPlace })
        simulator.state = startGame(game, { players, seed }).getState()
        return { simulator, random, states: [] }
      })
      const luck = new SeededRandomProvider(seed)
      for (let move = 0; move < MOVES && !copying.simulator.state.result; move++) {
        const back = luck.next() < 0.1 ? luck.int(1, 4) : 0
        for (const { simulator, random, states } of [copying, inPlace]) {
          if (back > 0) simulator.state = states.splice(-back)[0] ?? simulator.state
          else if (states.push(simulator.state)) simulator.playAtRandom(random)
        }
        const { state } = inPlace.simulator
        const seat = luck.pick(players)
        expect(JSON.stringify([state, inPlace.simulator.viewFor(seat)])).toBe(
          JSON.stringify([copying.simulator.state, viewOf(copying.simulator.state, seat)]),
        )
        wasInPlace ||= isChangedInPlace(state.zones) || isChangedInPlace(state.cards)
      }
    }
    if (['abbey', 'hex', 'spaces-1225'].includes(id)) expect(wasInPlace).toBe(true)
  },
)
