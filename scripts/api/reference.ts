import Slugger from 'github-slugger'
import { REFERENCE } from '../docs/pages.ts'
import type { Declaration, Module } from './declarations.ts'
import { formatted } from './format.ts'
import { INTERNAL_NAMES } from './unexported.ts'

const KINDS = { function: 'Functions', class: 'Classes', constant: 'Constants', type: 'Types' }
const GENERATED =
  '<!-- `npm run api` writes this page. To change it, edit the doc comments in src/. -->'

type Entry = { name: string; declaration: Declaration; anchor: string }
type Section = { title: string; entries: Entry[] }
type Page = { file: string; title: string; intro: string; sections: Section[] }

/** The reference's Markdown by path: a page for each entry point, and one for the helper types. */
export function referencePages(modules: readonly Module[]): Map<string, string> {
  const pages = modules.map(({ name, exports }) =>
    layOut([...exports], {
      file: `${name.replace('decklet/', '')}.md`,
      title: `\`${name}\``,
      intro: `Everything that \`${name}\` exports. [The API](../api.md) lists the other entry points.`,
    }),
  )
  const helpers = helpersOf(modules).map((helper) => [helper.name, helper] as const)
  pages.push(
    layOut(helpers, {
      file: 'helper-types.md',
      title: 'Helper types',
      intro:
        'Signatures in [the API](../api.md) mention these names. They cannot be imported, and may be renamed.',
    }),
  )
  return new Map(pages.map((page) => [`${REFERENCE}/${page.file}`, markdownOf(page, pages)]))
}

/** The exports that have no doc comment, as `entry point: name`. */
export function undocumented(modules: readonly Module[]): string[] {
  return modules.flatMap((module) =>
    [...module.exports].flatMap(([name, { comment }]) =>
      comment ? [] : `${module.name}: ${name}`,
    ),
  )
}

/** What the exports' signatures reach, at any depth, that is not itself exported. */
function helpersOf(modules: readonly Module[]): Declaration[] {
  const exported = new Set(modules.flatMap(({ exports }) => [...exports.values()]))
  const reached = new Set(exported)
  // A loop over a Set also visits what is added on the way.
  for (const { uses } of reached) {
    for (const used of uses) if (!INTERNAL_NAMES.includes(used.name)) reached.add(used)
  }
  return [...reached].filter((declaration) => !exported.has(declaration))
}

/** Sorts a page's entries into sections, and works out the anchor that GitHub gives each heading. */
function layOut(named: (readonly [string, Declaration])[], page: Omit<Page, 'sections'>): Page {
  const sorted = named.toSorted(([a], [b]) => a.localeCompare(b, 'en'))
  // Anchors ignore case and a repeated one is numbered, so every heading is counted, in order.
  const slugger = new Slugger()
  slugger.slug(page.title)
  const sections = Object.entries(KINDS).flatMap(([kind, title]) => {
    const ofKind = sorted.filter(([, declaration]) => declaration.kind === kind)
    if (ofKind.length === 0) return []
    slugger.slug(title)
    const entries = ofKind.map(([name, declaration]) => ({
      name,
      declaration,
      anchor: slugger.slug(name),
    }))
    return { title, entries }
  })
  return { ...page, sections }
}

const entriesOf = (page: Page) => page.sections.flatMap(({ entries }) => entries)

const link = ({ name, anchor }: Entry, file = '') => `[\`${name}\`](${file}#${anchor})`

/** A link to a declaration: on this page if it is there, or else on the first page that has it. */
function linkTo(wanted: Declaration, from: Page, pages: readonly Page[]): string | undefined {
  for (const page of [from, ...pages]) {
    const matches = entriesOf(page).filter(({ declaration }) => declaration === wanted)
    const entry = matches.find(({ name }) => name === wanted.name) ?? matches[0]
    if (entry) return link(entry, page === from ? '' : page.file)
  }
  return undefined
}

function markdownOf(page: Page, pages: readonly Page[]): string {
  const signatures = formattedSignatures(entriesOf(page))
  const paragraphsOf = (entry: Entry) => {
    const { name, comment, uses } = entry.declaration
    const links = uses.flatMap((used) => linkTo(used, page, pages) ?? [])
    return [
      `### \`${entry.name}\``,
      comment,
      entry.name === name ? '' : `It is declared as \`${name}\`.`,
      `\`\`\`ts\n${signatures.get(entry)}\n\`\`\``,
      links.length > 0 ? `See ${links.join(', ')}.` : '',
    ]
  }
  const paragraphs = [
    GENERATED,
    `# ${page.title}`,
    page.intro,
    ...page.sections.map(
      ({ title, entries }) => `**${title}:**\n${entries.map((entry) => link(entry)).join(',\n')}`,
    ),
    ...page.sections.flatMap(({ title, entries }) => [
      `## ${title}`,
      ...entries.flatMap(paragraphsOf),
    ]),
  ]
  return `${paragraphs.filter(Boolean).join('\n\n')}\n`
}

/** Wraps the compiler's long lines. The formatter is slow to start, so it gets a page at a time. */
function formattedSignatures(entries: readonly Entry[]): Map<Entry, string | undefined> {
  const separator = '\n// next entry\n'
  const code = entries.map(({ declaration }) => declaration.code).join(separator)
  const signatures = formatted('signatures.d.ts', code).split(separator)
  return new Map(entries.map((entry, index) => [entry, signatures[index]?.trim()]))
}
