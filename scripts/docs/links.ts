import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import Slugger from 'github-slugger'
import { toString as plainText } from 'mdast-util-to-string'
import { visit } from 'unist-util-visit'
import { type Page, readPage } from './pages.ts'

/** The page's relative links and pictures that lead to no file, or to no heading. */
export function brokenLinks(root: string, page: Page): string[] {
  const broken: string[] = []
  const ownAnchors = anchorsOf(page)
  visit(page.tree, (node) => {
    if (!('url' in node) || /^[a-z]+:/i.test(node.url)) return
    const [file, anchor] = node.url.split('#').map(decodeURIComponent)
    const path = file ? join(dirname(page.path), file) : page.path
    const place = `${page.path}:${node.position?.start.line}`
    if (file && !existsSync(join(root, path))) broken.push(`${place}: there is no file ${file}`)
    else if (anchor && path.endsWith('.md')) {
      const anchors = file ? anchorsOfFile(root, path) : ownAnchors
      if (!anchors.includes(anchor)) broken.push(`${place}: there is no heading ${node.url}`)
    }
  })
  return broken
}

/** The reference has hundreds of links to one long page, so each file is parsed only once. */
const anchorsByFile = new Map<string, string[]>()

function anchorsOfFile(root: string, path: string): string[] {
  const file = join(root, path)
  const anchors = anchorsByFile.get(file) ?? anchorsOf(readPage(root, path))
  anchorsByFile.set(file, anchors)
  return anchors
}

function anchorsOf({ tree }: Page): string[] {
  const slugger = new Slugger()
  const anchors: string[] = []
  visit(tree, 'heading', (heading) => {
    anchors.push(slugger.slug(plainText(heading)))
  })
  return anchors
}
