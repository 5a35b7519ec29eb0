import { afterEach, expect, test, vi } from 'vitest'
import { DeckletError } from '../../src/client/index.ts'
import { timeLeft } from '../../src/web/room/time-left.ts'
import { describeDenial } from '../../src/web/text/denials.ts'
import { messageOf } from '../../src/web/text/failures.ts'
import {
  language,
  languages,
  loadMoreMessages,
  startLanguage,
  t,
} from '../../src/web/text/language.ts'
import { withDistinctNames } from '../../src/web/text/names.ts'
import { makeNumber, parseNumber } from '../../src/web/text/numbers.ts'
import { Wording } from '../../src/web/text/wording.ts'

const reportError = vi.fn()

async function browseIn(tags, added) {
  vi.stubGlobal('navigator', { languages: tags })
  vi.stubGlobal('document', { documentElement: {} })
  vi.stubGlobal('reportError', reportError)
  await startLanguage(added)
  await loadMoreMessages()
}

afterEach(async () => {
  await browseIn(['en'])
  vi.unstubAllGlobals()
  reportError.mockClear()
})

test.each([
  [['de-AT', 'en'], 'de'],
  [['fr', 'ja'], 'ja'],
  [['zh-CN'], 'zh'],
  [['fr'], 'en'],
])('a browser that asks for %j gets %s', async (tags, chosen) => {
  await browseIn(tags)
  expect(language()).toBe(chosen)
})

test.each([
  [['zh-TW', 'zh', 'en'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['fr', 'zh-TW'], 'zh-Hant'],
  [['zh-SG'], 'zh'],
  [['de-AT'], 'de'],
  [['de-CH'], 'de-CH'],
  [['no'], 'nb'],
  [['not a tag', 'ja'], 'ja'],
])('on a site with more languages, %j gets %s', async (tags, chosen) => {
  await browseIn(tags, { 'zh-Hant': {}, 'de-CH': {}, nb: {} })
  expect(language()).toBe(chosen)
})

test('a site without Traditional Chinese offers Simplified before English', async () => {
  await browseIn(['zh-TW'])
  expect(language()).toBe('zh')
})

test('a regional language that a site adds has the messages of the plain one', async () => {
  await browseIn(['de-CH'], { 'de-CH': { messages: { Close: 'Schliessen' } } })
  expect([t('Close'), t('Guest')]).toEqual(['Schliessen', 'Gast'])
})

test.each([
  [
    'de',
    { '20.000': 20_000, '1.234,5': 1234.5, '20 000': 20_000, '-3': -3 },
    ['1.5', '20.00', '1,2,3'],
  ],
  ['en', { '20,000': 20_000, '.5': 0.5, '1.500': 1.5 }, ['1,5', '1e3', '0x10', '', '-', '.']],
  ['ja', { '２０，０００': 20_000 }, ['二']],
  ['de-CH', { "20'000": 20_000, '20’000.5': 20_000.5 }, ['20,000']],
  ['fr', { '20 000,5': 20_000.5 }, ['20.000']],
  ['es', { '1.000': 1000, '20.000': 20_000 }, ['1.00']],
  ['hi', { '1,00,000': 100_000 }, ['1,0']],
  ['ar-EG', { '٢٠٬٠٠٠': 20_000, 20: 20 }, ['20,000']],
])('in %s numbers are read as they are written', async (tag, read, refused) => {
  await browseIn([tag], { [tag]: {} })
  for (const [text, value] of Object.entries(read)) {
    expect(parseNumber(text), text).toEqual({ value })
    expect(parseNumber(makeNumber(value))).toEqual({ value })
  }
  for (const text of refused) expect(parseNumber(text), text).toHaveProperty('problem')
})

test('20,000 is not taken for twenty chips in German', async () => {
  await browseIn(['de'])
  expect(parseNumber('20,000', { isWhole: true })).toEqual({
    problem: 'Gib eine ganze Zahl ein, etwa 20.000.',
  })
})

test("an author's language falls back to English, with English plurals", async () => {
  await browseIn(['fr'], {
    fr: { name: 'Français', messages: async () => ({ Cancel: 'Annuler' }) },
  })
  expect(languages().fr).toBe('Français')
  expect(t('Cancel')).toBe('Annuler')
  expect(t('{n, plural, one {# card} other {# cards}}', { n: 0 })).toBe('0 cards')
})

test("an author's message replaces the site's, and leaves the rest", async () => {
  await browseIn(['de'], { de: { messages: { Cancel: 'Lieber nicht' } } })
  expect([t('Cancel'), t('Guest')]).toEqual(['Lieber nicht', 'Gast'])
})

test('a malformed translation is reported, and shows in English', async () => {
  await browseIn(['de'], { de: { messages: { '{name} wins': '{name gewinnt' } } })
  expect(t('{name} wins', { name: 'Ann' })).toBe('Ann wins')
  expect(reportError).toHaveBeenCalledOnce()
})

test('failures and denials read by their code, and keep a cause that only the server knows', async () => {
  await browseIn(['de'])
  expect(messageOf(new DeckletError('ROOM_FULL', 'every seat is taken'))).toBe('Der Raum ist voll.')
  expect(messageOf(new DeckletError('FORBIDDEN', 'members only'))).toContain('(members only)')
  const wording = new Wording({ words: { denial: { POOR: 'Zu teuer' } } }, { room: { seats: [] } })
  const reasons = ['GAME_OVER', 'POOR', 'OTHER'].map((code) =>
    describeDenial({ code, reason: 'no' }, wording),
  )
  expect(reasons).toEqual(['Das Spiel ist vorbei.', 'Zu teuer', 'no'])
})

test("a bot's name is translated, and a person's is not", async () => {
  await browseIn(['zh'])
  const seats = [
    { playerId: 'p1', name: 'Bot 1', bot: true },
    { playerId: 'p2', name: 'Bot 2', bot: false },
  ]
  const { room } = withDistinctNames({ room: { seats } })
  expect(room.seats.map(({ name }) => name)).toEqual(['机器人1', 'Bot 2'])
})

test('a long clock has the units of the language', async () => {
  const ms = (3 * 60 + 5) * 60_000
  expect(timeLeft(ms)).toBe('3h 5m')
  await browseIn(['zh'])
  expect(timeLeft(ms)).toBe('3小时 5分钟')
})
