interface Command {
  /** Whether each argument is required. */
  readonly required: readonly boolean[]
  /** Each spelling of each flag, and how its value begins: `<` if required, `[` if not, or with nothing. */
  readonly flags: ReadonlyMap<string, string>
}

function parseHelp(text: string): Map<string, Command> {
  const pages = text.split(/^\$ /m).slice(1)
  return new Map(
    pages.map((page) => {
      const usage = /^Usage: .*/m.exec(page)?.[0].replace(/\[(options|command)\]/g, '') ?? ''
      const required = Array.from(usage.matchAll(/[<[]/g), ([bracket]) => bracket === '<')
      const lines = page.matchAll(/^ {2}(-[\w-]+(?:, -[\w-]+)*)(?: ([<[]))?/gm)
      const flags = [...lines].flatMap(([, names = '', value = '']) =>
        names.split(', ').map((name) => [name, value] as const),
      )
      return [page.slice(0, page.indexOf(' --help')), { required, flags: new Map(flags) }]
    }),
  )
}

/** The commands, arguments and flags of a release's help that today's lacks. */
export function commandBreaks(released: string, today: string): string[] {
  const commands = parseHelp(today)
  return [...parseHelp(released)].flatMap(([name, old]) => {
    const now = commands.get(name)
    if (!now) return `${name} is gone`
    const breaks = [...old.flags].flatMap(([flag, value]) => {
      const match = now.flags.get(flag)
      if (match === undefined) return `${name} ${flag} is gone`
      return match === value || match === '[' ? [] : `${name} ${flag} takes its value differently`
    })
    if (now.required.length < old.required.length) breaks.push(`${name} takes fewer arguments`)
    if (now.required.some((isRequired, index) => isRequired && !old.required[index])) {
      breaks.push(`${name} requires more arguments`)
    }
    return breaks
  })
}
