import { expect, test } from 'vitest'
import { randomBot } from '../../src/engine/rules/bot.ts'
import { hosted } from '../../src/games/hosted.ts'
import { SeededRandomProvider, startGame } from '../../src/index.ts'
import { arrange } from '../../src/testing/index.ts'
import { playersUpTo } from '../../src/web/inspector/course.ts'
import { afterStep, engineAt, playCourse } from '../../src/web/inspector/session.ts'
import { testCode } from '../../src/web/inspector/test-code.ts'

test.each(hosted.map((game) => [game.id, game]))('the tests copied from %s pass', (id, game) => {
  const random = new SeededRandomProvider(id)
  const start = { players: playersUpTo(game.seats.min), seed: '1', options: {} }
  const past = playCourse(game, { start, steps: [] }).entries
  const codes = []
  for (let move = 0; move < 24 && !past.at(-1).snapshot.state.result; move++) {
    const engine = engineAt(game, past.at(-1))
    const [playerId] = engine.getState().waitingFor
    const step = playerId
      ? { ...randomBot({ legal: engine.legalActions(playerId), random }), playerId }
      : 'timeout'
    const entry = afterStep(game, past.at(-1), step)
    if (move % 5 === 0) codes.push(testCode(game, start, past, entry.step))
    past.push(entry)
  }
  codes.push(testCode(game, start, past))
  const names = { game, startGame, arrange, expect, test: (_, body) => body() }
  for (const code of codes)
    new Function(...Object.keys(names), code.replace(/^import .*/gm, ''))(...Object.values(names))
  if (['uno', 'hearts'].includes(id)) expect(codes.at(-1)).toContain('arrange(engine')
})
