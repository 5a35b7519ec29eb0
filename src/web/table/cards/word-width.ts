const widths = new Map<string, number>()
let pen: CanvasRenderingContext2D | null | undefined

/** The width in em of a text's longest word in bold, so that print can be sized to keep every word whole. */
export function wordWidth(text: string): number {
  const known = widths.get(text)
  if (known !== undefined) return known
  pen ??= document.createElement('canvas').getContext('2d')
  if (pen) pen.font = '700 100px system-ui, sans-serif'
  const words = text.split(/\s+/)
  const width = Math.max(
    1,
    ...words.map((word) => (pen ? pen.measureText(word).width / 100 : word.length)),
  )
  widths.set(text, width)
  return width
}
