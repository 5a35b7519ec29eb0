interface Schema {
  readonly $ref?: string
  readonly type?: string | readonly string[]
  readonly enum?: readonly unknown[]
  readonly anyOf?: readonly Schema[]
  readonly oneOf?: readonly Schema[]
  readonly allOf?: readonly Schema[]
  readonly properties?: Readonly<Record<string, Schema>>
  readonly required?: readonly string[]
  readonly items?: Schema
  readonly additionalProperties?: Schema | boolean
}

interface Body {
  readonly content?: Readonly<Record<string, { readonly schema?: Schema }>>
}

interface Operation {
  readonly parameters?: readonly { name: string; required?: boolean; schema?: Schema }[]
  readonly security?: readonly object[]
  readonly requestBody?: Body
  readonly responses: Readonly<Record<string, Body>>
}

interface Document {
  readonly paths: Readonly<Record<string, Readonly<Record<string, Operation>>>>
  readonly components: { readonly schemas: Readonly<Record<string, Schema>> }
}

/** A request may come to need less, and an answer to promise more, but not the other way round. */
type Side = 'request' | 'answer'

/** The plain schemas that a schema may be, each of one type, with references followed. */
function choicesOf(schema: Schema, document: Document): Schema[] {
  if (schema.$ref) {
    const target = document.components.schemas[schema.$ref.replace(/.*\//, '')]
    if (!target) throw new Error(`The OpenAPI document has no ${schema.$ref}`)
    return choicesOf(target, document)
  }
  const choices = schema.anyOf ?? schema.oneOf
  if (choices) return choices.flatMap((each) => choicesOf(each, document))
  if (schema.allOf) {
    const parts = schema.allOf.flatMap((each) => choicesOf(each, document))
    const properties = Object.assign({}, ...parts.map((part) => part.properties))
    return [{ type: 'object', properties, required: parts.flatMap((part) => part.required ?? []) }]
  }
  return typeof schema.type === 'object'
    ? schema.type.map((type) => ({ ...schema, type }))
    : [schema]
}

/** An operation's path and query parameters, as one object. */
function parametersOf({ parameters = [] }: Operation): Schema {
  return {
    properties: Object.fromEntries(parameters.map(({ name, schema = {} }) => [name, schema])),
    required: parameters.filter(({ required }) => required).map(({ name }) => name),
  }
}

const schemaOf = (body?: Body): Schema => body?.content?.['application/json']?.schema ?? {}
const needsToken = ({ security = [{}] }: Operation) =>
  security.length > 0 && security.every((way) => Object.keys(way).length > 0)

/** The routes, parameters, statuses and fields of a released OpenAPI document that today's lacks. */
export function routeBreaks(releasedText: string, todayText: string): string[] {
  const released: Document = JSON.parse(releasedText)
  const today: Document = JSON.parse(todayText)

  function schemas(old: Schema, now: Schema, side: Side, path: string): string[] {
    const [before, after] = [choicesOf(old, released), choicesOf(now, today)]
    const fits = (choice: Schema, { type }: Schema) =>
      !choice.type || type === choice.type || (side === 'request' && !type)
    return before.flatMap((choice) => {
      const tries = after
        .filter((each) => fits(choice, each))
        .map((each) => fields(choice, each, side, path))
      return tries.sort((a, b) => a.length - b.length)[0] ?? `${path} cannot be ${choice.type}`
    })
  }

  function fields(old: Schema, now: Schema, side: Side, path: string): string[] {
    const breaks = Object.entries(old.properties ?? {}).flatMap(([name, field]) => {
      const match = now.properties?.[name]
      if (!match) return `${path}.${name} is gone`
      return schemas(field, match, side, `${path}.${name}`)
    })
    for (const value of old.enum ?? []) {
      if (now.enum && !now.enum.includes(value)) breaks.push(`${path} cannot be ${value}`)
    }
    const [fewer, more] = side === 'request' ? [now, old] : [old, now]
    for (const name of fewer.required ?? []) {
      if (more.required?.includes(name) || !now.properties?.[name]) continue
      breaks.push(`${path}.${name} ${side === 'request' ? 'is required' : 'may be missing'}`)
    }
    for (const key of ['items', 'additionalProperties'] as const) {
      const [inner, match] = [old[key], now[key]]
      if (typeof inner !== 'object') continue
      breaks.push(...schemas(inner, typeof match === 'object' ? match : {}, side, `${path}[]`))
    }
    return breaks
  }

  function operations(old: Operation, now: Operation, route: string): string[] {
    return [
      ...(needsToken(now) && !needsToken(old) ? [`${route} needs a token`] : []),
      ...schemas(parametersOf(old), parametersOf(now), 'request', `${route}: parameters`),
      ...schemas(schemaOf(old.requestBody), schemaOf(now.requestBody), 'request', `${route}: body`),
      ...Object.entries(old.responses).flatMap(([status, answer]) => {
        const match = now.responses[status]
        const path = `${route}: ${status}`
        return match
          ? schemas(schemaOf(answer), schemaOf(match), 'answer', path)
          : `${path} is gone`
      }),
    ]
  }

  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path}`
      const match = today.paths[path]?.[method]
      return match ? operations(operation, match, route) : `${route} is gone`
    }),
  )
}
