import type { GameDefinition, GameTypes, PayloadsOf } from '../../../engine/index.ts'

/** A bundled game with the strict types that its rules are written against. */
export type StrictGame<Game extends GameDefinition, T extends GameTypes> = GameDefinition<
  T,
  PayloadsOf<Game>
>
