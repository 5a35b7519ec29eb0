// Where a game keeps what players type. Only the rules know, so they are played to find out.

import { randomBot } from '../rules/bot.ts'
import type { GameDefinition } from '../rules/game-definition.ts'
import { startGame } from '../run/start-game.ts'
import type { LegalAction, Move } from '../state/action.ts'
import { openFields } from '../state/open-fields.ts'
import { isRecord } from '../utils/json.ts'
import { SeededRandomProvider } from '../utils/random.ts'

/** No id of a game's. It is plain letters, which rules about words are likeliest to allow. */
const MARKER = 'qzxj'
/** A request waits for these. */
const MAX_MOVES = 100

const found = new WeakMap<GameDefinition, readonly string[]>()

/**
 * The names of the fields and values that hold typed text: each `text` field, and wherever the rules
 * copy it to. `votes.*` stands for the keys of `votes`. They come from a game of its own with a fixed
 * seed, and so tell nothing of any room.
 */
export function textFieldsOf(game: GameDefinition): readonly string[] {
  const names = found.get(game) ?? (mayTakeText(game) ? followMarker(game) : [])
  found.set(game, names)
  return names
}

function mayTakeText({ plugins }: GameDefinition): boolean {
  return plugins.some(
    ({ actions = {}, scripts = {} }) =>
      Object.keys(scripts).length > 0 || Object.values(actions).some(({ vary }) => vary),
  )
}

function followMarker(game: GameDefinition): string[] {
  const names = new Set<string>()
  const players = Array.from({ length: game.seats.min }, (_, seat) => `p${seat + 1}`)
  const random = new SeededRandomProvider(1)
  const markers = new Set<string>()
  const isMarker = (value: unknown) => typeof value === 'string' && markers.has(value.toLowerCase())

  function search(value: unknown, name = ''): void {
    if (isMarker(value)) names.add(name)
    if (typeof value !== 'object' || value === null) return
    for (const [key, each] of Object.entries(value)) {
      if (isMarker(key)) names.add(`${name}.*`)
      // An item of a list, or a player's entry, goes by the name of the whole.
      search(each, /^p?\d+$/.test(key) || isMarker(key) ? name : key)
    }
  }

  function typedInto(legal: LegalAction): Move[] {
    const { type, payload } = legal
    const texts = openFields(legal).filter((open) => open.kind === 'text')
    if (texts.length === 0 || !isRecord(payload)) return []
    const typed = { ...payload }
    for (const { field, maxLength } of texts) {
      const marker = MARKER.slice(0, maxLength)
      names.add(field)
      markers.add(marker)
      typed[field] = marker
    }
    return [{ type, payload: typed }]
  }

  try {
    const engine = startGame(game, { players, seed: 1 })
    engine.on('*', ({ payload }) => markers.size > 0 && search(payload))
    for (let moves = 0; moves < MAX_MOVES && !engine.getState().result; moves++) {
      const [playerId] = engine.getState().waitingFor
      const legal = playerId === undefined ? [] : engine.legalActions(playerId)
      const typed = legal.flatMap(typedInto)
      // Text that ends no turn could be typed for ever, so another move follows it.
      const isTyped =
        playerId !== undefined &&
        typed.length > 0 &&
        engine.dispatch({ ...random.pick(typed), playerId }).allowed
      if (!isTyped || engine.getState().waitingFor.includes(playerId)) {
        const now = isTyped ? engine.legalActions(playerId) : legal
        const move = randomBot({ legal: now, random })
        if (move && playerId !== undefined) engine.dispatch({ ...move, playerId })
        else engine.timeout()
      }
      if (markers.size === 0) continue
      const { variables, players: seats, cards, script } = engine.getState()
      search([variables, seats, Object.values(cards), script?.question?.about, legal])
    }
  } catch {
    // What was found still holds. A room reports the game's error, if it meets it too.
  }
  return [...names].sort()
}
