import { type Block, type Line, textOf } from './pages.ts'

/** The files that a page has named so far, by path. */
export type Project = ReadonlyMap<string, Line[]>

/** A block, and the page's project just after it. If the block is code, `file` holds it. */
export type Step = { block: Block; project: Project; file?: string }

const CODE = ['ts', 'tsx']
const PROSE = ['text', 'sh', 'console', 'toml', 'sql', 'json', 'html', 'mermaid']
const HOLE = '...'

/** Follows a page's blocks as a reader would. It throws at a block that it cannot account for. */
export function stepsOf(blocks: Block[]): Step[] {
  let project: Project = new Map()
  return blocks.map((block) => {
    const { file, language, place } = block
    if (PROSE.includes(language)) return { block, project }
    if (file && (language === 'diff' || CODE.includes(language))) {
      const lines = language === 'diff' ? patched(project.get(file) ?? [], block) : block.lines
      project = new Map(project).set(file, lines)
      return { block, project, file }
    }
    if (!CODE.includes(language)) {
      const known = [...CODE, ...PROSE].join(', ')
      throw new Error(`${place}: fence this as one of ${known}, or as the diff of a named file`)
    }
    const name = `example.${language}`
    return { block, project: new Map(project).set(name, completed(block)), file: name }
  })
}

function completed({ lines, around = [] }: Block): Line[] {
  const hole = around.findIndex(({ text }) => text.trim() === HOLE)
  return hole < 0 ? [...around, ...lines] : around.toSpliced(hole, 1, ...lines)
}

function patched(source: Line[], diff: Block): Line[] {
  const without = (sign: string) =>
    diff.lines
      .filter(({ text }) => !text.startsWith(sign))
      .map((line) => ({ ...line, text: line.text.slice(1) }))
  const old = without('+')
  const fitsAt = (start: number) => textOf(source.slice(start, start + old.length)) === textOf(old)
  const [start, ...others] = [...source.keys()].filter(fitsAt)
  if (start === undefined || others.length > 0) {
    throw new Error(`${diff.place}: this diff must fit ${diff.file} in exactly one place`)
  }
  return source.toSpliced(start, old.length, ...without('-'))
}
