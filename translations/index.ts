// The hosted games in other languages than English. They are model-translated.
import { type GameDefinition, type WordsByLanguage, withWords } from 'decklet'
import * as all from './games.ts'

const TRANSLATIONS: Readonly<Record<string, WordsByLanguage>> = all

/** A game with its translations. Each is exported under its game's id, without hyphens. */
export function translated(game: GameDefinition): GameDefinition {
  return withWords(game, TRANSLATIONS[game.id.replaceAll('-', '')] ?? {})
}
