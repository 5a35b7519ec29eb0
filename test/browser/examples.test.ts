// Each example is played on the generic table by someone who presses whatever it offers.
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { abbey } from '../../src/games/abbey/index.ts'
import { ages } from '../../src/games/ages/index.ts'
import { SeededRandomProvider } from '../../src/index.ts'
import * as hosted from '../examples/games.ts'
import { isOver } from './browser.ts'
import { expectAccessible, playBots } from './site.ts'

/** Who plays: `PLAYER=laptop` and the others are for looking at the screenshots. */
const PLAYERS = {
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true },
  laptop: { viewport: { width: 1366, height: 650 }, colorScheme: 'dark' },
  german: {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    locale: 'de',
    colorScheme: 'dark',
  },
  chinese: { viewport: { width: 1366, height: 650 }, locale: 'zh-CN' },
}
const playerName = process.env.PLAYER ?? 'phone'
const player = PLAYERS[playerName]
/** Settings that end a game soon. */
const SHORT = {
  chess: { botLevel: 'strong' },
  hearts: { options: { target: 1 } },
  'liars-dice': { options: { dice: 1 } },
}

const OFFERED = `.stage :is(
  [data-lit]:not([aria-pressed="true"]),
  .board-space[aria-disabled="false"]:not([aria-pressed="true"], [data-alternative]),
  .move-controls > button:enabled:not(.optional, .move-cancel, [aria-pressed="true"]),
  .move-form [type="submit"])`

/** Runs in the page. Finds its faults, and where a finger reaches the offer that `share` picks. */
function look([offered, share]) {
  const faults = [document.documentElement, document.querySelector('.stage')]
    .map((box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth))
    .flatMap((over, at) => (over > 1 ? `${at ? 'the stage' : 'the page'} scrolls by ${over}` : []))
  const ids = /\b(p\d+|[A-Z]+_[A-Z_]+|[a-z]+:[a-z]\w*|undefined|null|NaN)\b|[{}]|\[object/g
  // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
  faults.push(...(document.body.innerText.match(ids) ?? []))
  const all = document.querySelectorAll(offered)
  // A finger's tap on a crowded board, or on a card to read first, is played once it is confirmed.
  const offer =
    document.querySelector('.board-confirm, .reader .primary') ??
    all[Math.floor(share * all.length)]
  if (!offer) return { faults, isOver: document.querySelector('.result') !== null }
  const { left, top, width, height } = offer.getBoundingClientRect()
  const shares = [0.5, 0.3, 0.12, 0.7, 0.88]
  const point = shares
    .flatMap((y) => shares.map((x) => [left + x * width, top + y * height]))
    .find(
      ([x, y]) =>
        document.elementFromPoint(x, y)?.closest('button')?.dataset.target ===
          offer.dataset.target &&
        (offer.dataset.target || offer.contains(document.elementFromPoint(x, y))),
    )
  if (!point) faults.push(`out of reach: ${offer.ariaLabel ?? offer.textContent}`)
  return { faults, point }
}

/** Waits until the page offers something, or the game is over. */
const settle = (page) =>
  page.waitForFunction(
    (offered) =>
      document.querySelector('.result') ??
      (!document.querySelector('.stage [aria-busy="true"]') &&
        document.querySelector(offered) !== null),
    OFFERED,
  )

async function photograph(page, name) {
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `${playerName}-${name}.png`) })
}

describe.each([...Object.values(hosted), abbey, ages])('$id', ({ id, seats }) => {
  const request = { game: id, botLevel: 'random', ...SHORT[id] }

  test('is played to the end at the most seats, and nothing scrolls or is out of reach', async () => {
    const { page } = await playBots({ ...request, seats: seats.max }, player)
    const random = new SeededRandomProvider(1)
    const faults = new Set()
    for (let taps = 0; ; taps++) {
      await settle(page)
      // Doubling at random would end backgammon before a checker has moved.
      const share = id === 'backgammon' ? 0 : random.next()
      const { point, ...seen } = await page.evaluate(look, [OFFERED, share])
      for (const fault of seen.faults) faults.add(fault)
      if (seen.isOver) break
      if (taps === 0) await photograph(page, `${id}-1-opening`)
      if ([3, 25].includes(taps)) await photograph(page, `${id}-2-middle`)
      // After a key, a tap in the same place is no double tap.
      await page.keyboard.press('Shift')
      if (point)
        await (player.hasTouch ? page.touchscreen.tap(...point) : page.mouse.click(...point))
    }
    await photograph(page, `${id}-3-end`)
    expect([...faults]).toEqual([])
  })

  test('is played by keyboard alone, and passes axe', async () => {
    const { page } = await playBots({ ...request, seats: seats.min })
    const seqs = new Set()
    for (let keys = 0; seqs.size < 5; keys++) {
      await settle(page)
      if (await isOver(page)) break
      expect(keys).toBeLessThan(200)
      seqs.add(await page.locator('.stage').getAttribute('data-seq'))
      await page.keyboard.press(await page.evaluate(nextKey, OFFERED))
    }
    expect(seqs.size).toBeGreaterThan(1)
    await expectAccessible(page)
  })
})

/** Runs in the page. The key that brings the focus nearer to something that is offered, or presses it. */
function nextKey(offered) {
  const focus = document.activeElement
  if (focus.matches(offered)) return 'Enter'
  const all = [...document.querySelectorAll(offered)]
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect()
    return [x + width / 2, y + height / 2]
  }
  const [x, y] = middle(focus)
  const [step] = all
    .filter(
      (each) =>
        each.tabIndex < 0 &&
        each.closest('.board-world, [data-count]:not(.cards)')?.contains(focus),
    )
    .map((each) => [middle(each)[0] - x, middle(each)[1] - y])
    .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))
  if (!step) {
    const isBehind = all.every(
      (each) => each.compareDocumentPosition(focus) & Node.DOCUMENT_POSITION_FOLLOWING,
    )
    return isBehind ? 'Shift+Tab' : 'Tab'
  }
  // Off a board, the arrow keys go round a group in order.
  if (!focus.closest('.board-world')) return 'ArrowRight'
  if (Math.abs(step[0]) > Math.abs(step[1])) return step[0] > 0 ? 'ArrowRight' : 'ArrowLeft'
  return step[1] > 0 ? 'ArrowDown' : 'ArrowUp'
}
