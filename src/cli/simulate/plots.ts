// Plots as HTML tables, so that they need no script, and a screen reader can read them.
import { html } from 'hono/html'
import type { Interval } from '../../ai/statistics.ts'

/** Markup in which all text has been escaped. */
export type Markup = ReturnType<typeof html>

const MAX_BARS = 16

/** The styles that the plots need. */
export const PLOT_STYLES = `
  table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
  th, td { padding: .15rem .4rem; text-align: right; font-weight: normal }
  th:first-child { text-align: left; overflow-wrap: anywhere; min-width: 5rem }
  thead th { color: var(--quiet); font-size: .85rem; vertical-align: bottom }
  tbody tr:nth-child(odd) { background: var(--stripe) }
  .plot { width: 55% }
  .plot:has(~ .plot), .plot ~ .plot { width: 22% }
  .track { position: relative; height: 1rem }
  .track > * { position: absolute }
  .bar { inset-block: .1rem; background: var(--mark); border-radius: 2px }
  .range { top: calc(50% - 1px); height: 2px; background: var(--mark) }
  .dot { top: calc(50% - 4px); width: 8px; height: 8px; margin-left: -4px; border-radius: 50%; background: var(--mark) }
  .usual { inset-block: -.15rem; border-left: 1px dashed var(--quiet) }`

const cssPercent = (share: number) => `${(100 * Math.max(0, Math.min(1, share))).toFixed(1)}%`

/** A cell with a bar that fills this share of it. */
export function bar(share: number): Markup {
  return html`<td class="plot"><div class="track"><div class="bar" style="width:${cssPercent(share)}"></div></div></td>`
}

/** A cell with a value and its interval on a scale from 0 to `most`, and a line at what is usual. */
export function estimate(value: number, [low, high]: Interval, usual: number, most = 1): Markup {
  return html`<td class="plot"><div class="track">
    <div class="usual" style="left:${cssPercent(usual / most)}"></div>
    <div class="range" style="left:${cssPercent(low / most)};right:${cssPercent(1 - high / most)}"></div>
    <div class="dot" style="left:${cssPercent(value / most)}"></div>
  </div></td>`
}

/** A table under these headings. An empty heading stands over a plot. */
export function table(headings: readonly string[], rows: readonly Markup[]): Markup {
  const heads = headings.map((text) =>
    text ? html`<th scope="col">${text}</th>` : html`<td></td>`,
  )
  return html`<table><thead><tr>${heads}</tr></thead><tbody>${rows.map((row) => html`<tr>${row}</tr>`)}</tbody></table>`
}

/** How many games had each value, in ranges of equal width. Values are rounded to whole numbers. */
export function histogram(heading: string, values: readonly number[]): Markup {
  const sorted = values.map(Math.round).sort((a, b) => a - b)
  const [least = 0, most = 0] = [sorted[0], sorted.at(-1)]
  const width = Math.ceil((most - least + 1) / MAX_BARS)
  const counts = Array.from(
    { length: Math.floor((most - least) / width) + 1 },
    (_, index) => sorted.filter((value) => Math.floor((value - least) / width) === index).length,
  )
  const rows = counts.map((count, index) => {
    const from = least + index * width
    const range = width === 1 ? from : `${from} to ${from + width - 1}`
    return html`<th scope="row">${range}</th><td>${count}</td>${bar(count / Math.max(...counts))}`
  })
  return table([heading, 'Games', ''], rows)
}
