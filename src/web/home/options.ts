import type { Words } from '../../engine/rules/words.ts'
import { isRecord, own } from '../../engine/utils/json.ts'
import { format } from '../text/format.ts'
import { language, t } from '../text/language.ts'
import { title } from '../text/phrases.ts'

interface Schema {
  readonly type?: string | readonly string[]
  readonly title?: string
  readonly description?: string
  readonly default?: unknown
  readonly const?: unknown
  readonly enum?: readonly unknown[]
  readonly anyOf?: readonly Schema[]
  readonly minimum?: number
  readonly maximum?: number
  readonly items?: Schema
  readonly minItems?: number
  readonly maxItems?: number
}

/** One of a game's options, as a form asks for it. What has no control of its own is typed as JSON. */
export interface Option {
  readonly key: string
  readonly kind: 'boolean' | 'choice' | 'integer' | 'number' | 'string' | 'list' | 'json'
  readonly label: string
  readonly hint: string | undefined
  readonly initial: unknown
  readonly choices: readonly unknown[]
  /** What a player calls one of its choices. */
  labelOf(choice: unknown): string
  /** The bounds of a number, or of a list's length. */
  readonly min: number | undefined
  readonly max: number | undefined
  /** What a list holds. */
  readonly item: Option | undefined
}

const PLAIN_KINDS = ['boolean', 'integer', 'number', 'string'] as const
const ITEM_KINDS: readonly Option['kind'][] = ['choice', 'integer', 'number', 'string']

/** The options that a game's JSON Schema declares, in its words. One called `language` starts as the page's. */
export function optionsOf(
  { properties }: Readonly<Record<string, unknown>>,
  words: Words = {},
): Option[] {
  if (!isRecord(properties)) return []
  return Object.entries(properties as Record<string, Schema>).map(([key, schema]) =>
    optionOf(key, schema, words),
  )
}

function optionOf(key: string, declared: Schema, words: Words): Option {
  const branches = declared.anyOf?.filter(({ type }) => type !== 'null')
  const schema = branches?.length === 1 ? { ...branches[0], ...declared } : declared
  const constants = declared.anyOf?.every((branch) => 'const' in branch) ? declared.anyOf : []
  const choices = schema.enum ?? constants.map((branch) => branch.const)
  const plain = PLAIN_KINDS.find((kind) => [schema.type].flat().includes(kind))
  const inner = schema.items ? optionOf(key, schema.items, words) : undefined
  const item = inner && ITEM_KINDS.includes(inner.kind) ? inner : undefined
  const named = wordIn(words.option, key)
  const { description } = schema
  const explained = description && own<string | undefined>(words.text ?? {}, description)
  // An English hint under a translated label would only be in the way.
  const hint = explained ?? (named && language() !== 'en' ? undefined : description)
  return {
    key,
    kind: choices.length > 0 ? 'choice' : item ? 'list' : (plain ?? 'json'),
    label: named ?? schema.title ?? title(key),
    hint: hint === named ? undefined : hint,
    initial: (key === 'language' && choices.find((tag) => tag === language())) || schema.default,
    choices,
    labelOf: (choice) =>
      wordIn(words.option, `${key}.${choice}`) ??
      wordIn(words.term, String(choice)) ??
      (choice === undefined || choice === null ? t('None') : title(String(choice))),
    min: schema.minimum ?? schema.minItems,
    max: schema.maximum ?? schema.maxItems,
    item,
  }
}

/** A message that is malformed counts as missing. `decklet check` reports it. */
function wordIn(labels: Words['option'], name: string): string | undefined {
  const message = own<string | undefined>(labels ?? {}, name)
  try {
    return message && format(message, language())
  } catch {
    return undefined
  }
}
