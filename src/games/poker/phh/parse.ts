import { parse } from 'smol-toml'
import * as z from 'zod'
import { type PhhAction, parseAction } from './parse-action.ts'

const MOST = 1e12
const amount = z.number().min(0).max(MOST)
const stack = z.union([amount.positive(), z.literal(Number.POSITIVE_INFINITY)], {
  error: 'a stack is a positive amount, or inf if it is unknown',
})
const handSchema = z.object({
  ante_trimming_status: z.boolean().default(false),
  antes: z.array(amount),
  // A negative amount is a newcomer's live post.
  blinds_or_straddles: z.array(z.number().min(-MOST).max(MOST)),
  min_bet: amount.positive(),
  starting_stacks: z.array(stack).min(2).max(23),
  actions: z.array(z.string()),
})

/** An action, and the words by which an error points to it. */
export interface Step {
  readonly action: PhhAction
  readonly label: string
}

/** A hand as its record has it. The arrays are in seat order, and the last seat is the button. */
export interface PhhHand extends z.output<typeof handSchema> {
  readonly playerIds: readonly string[]
  readonly steps: readonly Step[]
}

/** The hands of a .phh or .phhs text by name, still to be parsed. A .phh file's one hand is `1`. */
export function splitHands(text: string): [name: string, table: unknown][] {
  const root = withErrorPrefix('The text is not PHH', () => parse(text.replace(/^\uFEFF/, '')))
  const entries = Object.entries(root)
  if (entries.length === 0) throw new Error('The text holds no hand')
  return 'variant' in root || 'actions' in root ? [['1', root]] : entries
}

/** Reads one hand's table. It throws at a field or action that is missing or malformed. */
export function parseHand(table: unknown): PhhHand {
  const { variant } = parseFields(z.object({ variant: z.string() }), table)
  if (variant !== 'NT') {
    throw new Error(`the variant '${variant}' is unsupported; only 'NT', no-limit hold’em, is read`)
  }
  const fields = parseFields(handSchema, table)
  const playerIds = fields.starting_stacks.map((_, seat) => `p${seat + 1}`)
  for (const field of ['antes', 'blinds_or_straddles'] as const) {
    if (fields[field].length !== playerIds.length) {
      throw new Error(`${field} needs an amount for each of the ${playerIds.length} players`)
    }
  }
  const steps = fields.actions.map((text, index) => {
    const label = `action ${index + 1} '${text}'`
    const action = withErrorPrefix(label, () => parseAction(text))
    if ('playerId' in action && !playerIds.includes(action.playerId)) {
      throw new Error(`${label}: there is no player '${action.playerId}'`)
    }
    return { action, label }
  })
  return { ...fields, playerIds, steps }
}

/** Runs `work`, and puts `place` before the message of any error. */
export function withErrorPrefix<Result>(place: string, work: () => Result): Result {
  try {
    return work()
  } catch (cause) {
    throw new Error(`${place}: ${cause instanceof Error ? cause.message : cause}`, { cause })
  }
}

function parseFields<Fields>(schema: z.ZodType<Fields>, table: unknown): Fields {
  const { data, error } = schema.safeParse(table)
  if (!error) return data
  const problems = error.issues.map(({ path, message }) => [...path, message].join(': '))
  throw new Error(problems.join('; '))
}
