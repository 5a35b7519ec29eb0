import { expect, test } from 'vitest'
import { gameDetails } from '../../src/engine/details/game-details.ts'
import { payloadAsListed } from '../../src/engine/state/action.ts'
import { game as hearts } from '../../src/games/hearts/game.ts'
import { game as liarsDice } from '../../src/games/liars-dice/game.ts'
import { startGame } from '../../src/index.ts'
import { onTiles } from '../../src/web/table/board/tile-routes.ts'
import { buttonLabels } from '../../src/web/table/moves/move-words.ts'
import {
  choose,
  finishedMove,
  moveOf,
  NO_DRAFT,
  narrow,
  tappableTargets,
  tapped,
} from '../../src/web/table/moves/narrow.ts'
import { offersOf } from '../../src/web/table/moves/offers.ts'
import { predict } from '../../src/web/table/moves/predict.ts'
import { isMultiChoice, routesOf } from '../../src/web/table/moves/routes.ts'
import { Wording } from '../../src/web/text/wording.ts'
import * as hosted from '../examples/games.ts'

function start(game) {
  const players = Array.from({ length: game.seats.min }, (_, at) => `p${at + 1}`)
  return startGame(game, { players, seed: 3 })
}
function docOf(engine) {
  const [you] = engine.getState().waitingFor
  return { you, view: engine.viewFor(you), legal: you ? engine.legalActions(you) : [] }
}
const tapAll = (routes, ...targets) =>
  narrow(
    routes,
    targets.reduce((draft, target) => tapped(routes, narrow(routes, draft), target), NO_DRAFT),
  )

test.each([...new Set([...Object.values(hosted), hearts, liarsDice])])(
  'in $id each legal action is reached by its steps, with a dozen buttons at most',
  (game) => {
    const engine = start(game)
    const details = gameDetails(game)
    for (let move = 0; move < 25 && engine.getState().status === 'playing'; move++) {
      const routes = onTiles(routesOf(docOf(engine), details), docOf(engine), details)
      for (const route of routes.slice(0, 25)) {
        let now = narrow(routes, NO_DRAFT)
        while (now.draft.taken.length < route.steps.length) {
          expect(offersOf(now).buttons.length).toBeLessThanOrEqual(12)
          const step = route.steps[now.draft.taken.length]
          const keys = isMultiChoice(step)
            ? step.items.slice(0, step.min).map(({ key }) => key)
            : [step.key]
          now = narrow(routes, choose(routes, now.draft, [keys]))
          expect(now.routes).toContain(route)
        }
        const { payload } = finishedMove(now) ?? moveOf(route, now.draft)
        expect(payloadAsListed(route.action, payload)).toEqual(payload)
      }
      engine.timeout()
    }
  },
)

test('a piece is chosen, taken back, changed for another, and shown moved before the answer', () => {
  const doc = docOf(start(hosted.chess))
  const routes = routesOf(doc, gameDetails(hosted.chess))
  expect([...tappableTargets(tapAll(routes, 'zone:e2'))].sort()).toEqual(['zone:e3', 'zone:e4'])
  expect(tapAll(routes, 'zone:e2', 'zone:e2').draft.taken).toEqual([])
  const now = tapAll(routes, 'zone:e2', 'zone:g1', 'zone:f3')
  expect(finishedMove(now).payload).toEqual({ from: 'g1', to: 'f3' })
  const { zones } = predict(
    doc,
    'MOVE',
    now.routes[0].steps.flatMap(({ spot }) => spot ?? []),
  ).view
  expect([zones.g1.count, zones.f3.cards]).toEqual([0, doc.view.zones.g1.cards])
})

test('a choice in hand is dropped when it stops being legal', () => {
  const engine = start(hosted.chess)
  const details = gameDetails(hosted.chess)
  const { draft } = tapAll(routesOf(docOf(engine), details), 'zone:e2')
  engine.timeout()
  expect(draft.taken).toHaveLength(1)
  expect(narrow(routesOf(docOf(engine), details), draft).draft).toBe(NO_DRAFT)
})

test('a card that its holder cannot see is not played by one tap', () => {
  const doc = docOf(start(hosted.fireworks))
  const now = tapAll(routesOf(doc), `card:0@hand:${doc.you}`)
  expect(finishedMove(now)).toBeUndefined()
  expect(offersOf(now).buttons.map(({ choices }) => choices[0].value)).toEqual(['PLAY'])
})

test('a game says that a field is a button, though a pile has its name', () => {
  const view = { players: [], zones: { 'pile:brick': { count: 3, cards: [] } } }
  const doc = { you: 'p1', view, legal: [{ type: 'BANK', payload: { give: 'brick' } }] }
  const open = (moves) => narrow(routesOf(doc, { table: { moves } }), NO_DRAFT)
  expect([...tappableTargets(open({}))]).toEqual(['zone:pile:brick'])
  expect(offersOf(open({})).buttons).toEqual([])
  for (const moves of [{ 'BANK.give': 'button' }, { BANK: 'button' }]) {
    expect(tappableTargets(open(moves)).size).toBe(0)
    expect(offersOf(open(moves)).buttons).toHaveLength(1)
  }
})

test.each([
  ['Build', 'Build: Coins 4'],
  ['Build for {coins}', 'Build for 4'],
])('a button worded %s says the price that it sends', (BUILD, label) => {
  const legal = [{ type: 'BUILD', payload: { coins: 4 } }, { type: 'PASS' }]
  const doc = { you: 'p1', room: { seats: [] }, view: { players: [], zones: {} }, legal }
  const now = narrow(routesOf(doc), NO_DRAFT)
  const wording = new Wording({ words: { action: { BUILD } } }, doc)
  expect(buttonLabels(wording, now, offersOf(now).buttons)).toEqual([label, 'Pass'])
})
