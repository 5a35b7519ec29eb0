import { afterEach, expect, test, vi } from 'vitest'
import { progressBar } from '../../src/cli/progress-bar.ts'

afterEach(() => vi.restoreAllMocks())

test("a bar never turns the terminal's line wrapping off, so Ctrl-C cannot leave it off", () => {
  const write = vi.fn()
  vi.spyOn(process, 'stderr', 'get').mockReturnValue({ isTTY: true, columns: 80, write })
  const bar = progressBar('{value}/{total} games')
  bar.start(10, 3)
  bar.stop()
  const written = write.mock.calls.map(([text]) => text).join('')
  expect(written).toContain('3/10 games')
  expect(written).not.toContain('\x1b[?7l')
})
