import { DrawPlugin, defineGame, fields, TurnPlugin } from '../../index.ts'
import { basicBot } from './bot.ts'
import { en } from './english.ts'
import { howToPlay } from './how-to-play.ts'
import { UnoPlugin } from './plugin.ts'
import { unoSearch } from './search.ts'
import { type Uno, unoOptions } from './state.ts'

/** UNO for 2 to 10 players: one round, or a match to a target score. */
export const uno = defineGame({
  id: 'uno',
  name: 'UNO',
  version: '1.0.0',
  summary: 'Match the colour or the number, and be the first with no cards.',
  howToPlay: howToPlay(unoOptions.parse({})),
  howToPlayWith: howToPlay,
  words: { en },
  table: {
    areas: {
      piles: { zones: ['deck', 'discard'], show: ['currentColor', 'direction', 'pendingDraw'] },
    },
    values: { catchable: { as: 'title' }, score: { hiddenAt: 0 }, pendingDraw: { hiddenAt: 0 } },
    hide: ['hasDrawn', 'challengeable', 'round', 'dealer'],
    recap: 'ROUND_WON',
  },
  seats: { min: 2, max: 10 },
  options: unoOptions,
  phases: ['play'],
  emits: fields<Uno['events']>(),
  plugins: [DrawPlugin, TurnPlugin, UnoPlugin],
  bots: { basic: basicBot },
  search: unoSearch,
})

export { CHOOSE_COLOR_ACTION } from './actions.ts'
export {
  createShuffledUnoDeck,
  createUnoCards,
  UNO_DECK_SIZE,
  UNO_INITIAL_HAND_SIZE,
} from './cards/create-uno-deck.ts'
export {
  asUnoCard,
  isWildCard,
  isWildDrawFour,
  type UnoCard,
  type UnoCardData,
  unoCardFace,
} from './cards/uno-card.ts'
export {
  isUnoColorChoice,
  UNO_COLOR_CHOICES,
  UNO_COLORS,
  type UnoCardType,
  type UnoColor,
  type UnoColorChoice,
} from './cards/uno-card-type.ts'
export { canPlayCardRule, canPlayWildDrawFourRule } from './rules.ts'
export {
  type DrawFourPlay,
  type Play,
  UNO_DECK_ZONE_ID,
  UNO_DISCARD_ZONE_ID,
  UNO_VAR_CURRENT_COLOR,
  type Uno,
  type UnoOptions,
} from './state.ts'
export { UnoPlugin }
