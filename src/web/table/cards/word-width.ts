const widths = new Map<string, number>()
let canvas: CanvasRenderingContext2D | null | undefined

/** The width in em of a text's longest word in bold, so that print can be sized to keep every word whole. */
export function wordWidth(text: string): number {
  return Math.max(1, ...text.split(/\s+/).map(widthOf))
}

/** The width in em of a text's longest line in bold. */
export function lineWidth(text: string): number {
  return Math.max(1, ...text.split('\n').map(widthOf))
}

function widthOf(text: string): number {
  const known = widths.get(text)
  if (known !== undefined) return known
  canvas ??= document.createElement('canvas').getContext('2d')
  if (canvas) canvas.font = '700 100px system-ui, sans-serif'
  const width = canvas ? canvas.measureText(text).width / 100 : text.length
  widths.set(text, width)
  return width
}
