import { afterAll, describe, expect, test, vi } from 'vitest'
import {
  applyResults,
  createPosition,
  legalOrders,
  resolveOrders,
  STANDARD_MAP,
} from '../../src/games/diplomacy/index.ts'
import { bestHand } from '../../src/games/poker/hands/best-hand.ts'
import { createStandardCards, SeededRandomProvider } from '../../src/index.ts'

// A table picks its catalog as it loads, and test files share their modules, so these are loaded apart.
vi.resetModules()
afterAll(() => {
  vi.unstubAllGlobals()
  vi.resetModules()
})
vi.stubGlobal('navigator', { languages: ['zh'] })
vi.stubGlobal('document', { documentElement: {} })
const { startLanguage } = await import('../../src/web/text/language.ts')
await startLanguage()
const { localName } = await import('../../src/games/diplomacy/table/names.ts')
const { describeReason } = await import('../../src/games/diplomacy/table/reasons.ts')
const { translatedHand } = await import('../../src/games/poker/table/hand-names.ts')
const { zh } = await import('../../src/games/uno/words/zh.ts')
const { Wording } = await import('../../src/web/text/wording.ts')

const POWERS = Object.keys(STANDARD_MAP.powers)
const hasEnglish = (text) => /[a-z]{4}/i.test(text)

test("a game's log is in the page's language, and a name in it stays as it is", () => {
  const doc = { you: 'p1', room: { seats: [{ playerId: 'p2', name: '{card}' }] } }
  const card = { id: 'skip-a', type: 'skip', data: { color: 'red' } }
  const line = (playerId) =>
    new Wording({ words: zh }, doc).message('event', 'CARD_PLAYED', { playerId, card })
  expect(line('p1')).toBe('你打出了红色禁止')
  expect(line('p2')).toBe('\u2068{card}\u2069打出了红色禁止')
})

test.each([
  ['As Kd 9c 5h 3h', '高牌A'],
  ['6s 6d 9c 5h 3h', '一对6'],
  ['Ts Td 2c 2h 3h', '两对，10和2'],
  ['4s 4d 4c 5h 3h', '三条4'],
  ['As 2d 3c 4h 5h', '顺子，5高'],
  ['Qh 9h 7h 5h 3h', '同花，Q高'],
  ['Js Jd Jc 8h 8s', '葫芦，J带8'],
  ['3s 3d 3c 3h 8s', '四条3'],
  ['9h 8h 7h 6h 5h', '同花顺，9高'],
  ['Ah Kh Qh Jh Th', '皇家同花顺'],
])("hold'em calls %s %s", (ids, name) => {
  const cards = createStandardCards().filter(({ id }) => ids.split(' ').includes(id))
  expect(translatedHand(bestHand(cards).name)).toBe(name)
})

describe('Diplomacy', () => {
  test('has a name of its own for every power and province', () => {
    const english = [...POWERS, ...Object.values(STANDARD_MAP.provinces).map(({ name }) => name)]
    const names = english.map(localName)
    expect(names.filter(hasEnglish)).toEqual([])
    expect(new Set(names).size).toBe(english.length)
  })

  test('translates every reason that random orders lead to', () => {
    const random = new SeededRandomProvider(1)
    const reasons = []
    let position = createPosition()
    let earlier = {}
    for (let phase = 0; phase < 60; phase++) {
      const sheet = Object.fromEntries(
        POWERS.map((power) => {
          const orders = random.shuffle(legalOrders(position, power))
          return [power, [...new Map(orders.map((order) => [order.slice(0, 5), order])).values()]]
        }),
      )
      const results = resolveOrders(position, sheet)
      // The orders of the phase before are mostly illegal now.
      const refused = resolveOrders(position, earlier)
      reasons.push(...[...results, ...refused].flatMap((result) => describeReason(result) ?? []))
      position = applyResults(position, results)
      earlier = sheet
    }
    expect(reasons.length).toBeGreaterThan(500)
    expect([...new Set(reasons.filter(hasEnglish))]).toEqual([])
  })

  test.each([
    ['A par - lon', '巴黎的陆军到不了伦敦'],
    ['A par - nor', expect.stringMatching(/^“nor”有多种可能：.*北海 \(nth\)/)],
    ['A par <- bur', expect.stringMatching(/^“<-”方向反了。示例：A par - bur、/)],
    ['A mun - bur', '慕尼黑的单位属于德国'],
  ])('says why %s is refused', (order, reason) => {
    const results = resolveOrders(createPosition(), { France: order })
    const refused = results.find(({ status }) => status === 'INVALID')
    expect(describeReason(refused)).toEqual(reason)
  })

  test('gives both causes for a unit that had an illegal order and was dislodged', () => {
    const position = createPosition({ units: { France: ['A bur'], Germany: ['A ruh', 'A mun'] } })
    const orders = { France: 'bur - lon', Germany: 'ruh - bur; mun S ruh - bur' }
    expect(describeReason(resolveOrders(position, orders)[0])).toMatch(
      /^勃艮第的陆军到不了伦敦; .*鲁尔/,
    )
  })

  test('shows the English of a result that was stored without its causes', () => {
    const stored = {
      order: 'A par - bur',
      status: 'STANDOFF',
      reason: 'stood off in Burgundy by Munich',
    }
    expect(describeReason(stored)).toBe(stored.reason)
  })
})
