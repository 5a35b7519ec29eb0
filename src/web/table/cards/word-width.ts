const widths = new Map<string, number>()
let canvas: CanvasRenderingContext2D | null | undefined

/** The width in em of a text's longest word in bold, so that print can be sized to keep every word whole. */
export function wordWidth(text: string): number {
  const known = widths.get(text)
  if (known !== undefined) return known
  canvas ??= document.createElement('canvas').getContext('2d')
  if (canvas) canvas.font = '700 100px system-ui, sans-serif'
  const words = text.split(/\s+/)
  const width = Math.max(
    1,
    ...words.map((word) => (canvas ? canvas.measureText(word).width / 100 : word.length)),
  )
  widths.set(text, width)
  return width
}
