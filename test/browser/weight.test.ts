import { gzipSync } from 'node:zlib'
import { expect, test } from 'vitest'
import { open } from './site.ts'

test.each(['en', 'de', 'ja', 'zh'])(
  'in %s the home page loads under 60 KB of gzipped script',
  async (locale) => {
    const page = await open('/', { locale })
    await page.getByRole('heading', { name: 'UNO' }).waitFor()
    await page.waitForLoadState('networkidle')
    expect(await page.locator('html').getAttribute('lang')).toMatch(locale)
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map((r) => r.name),
    )
    const scripts = loaded.filter((address) => address.endsWith('.js'))
    const texts = await Promise.all(scripts.map(async (address) => (await fetch(address)).text()))
    const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0)
    console.log(`In ${locale} the home page loads ${bytes} bytes of gzipped script`)
    expect(bytes).toBeGreaterThan(0)
    expect(bytes).toBeLessThan(60_000)
  },
)
