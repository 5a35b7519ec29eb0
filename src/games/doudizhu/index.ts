import {
  createDeckPlugin,
  createStandardCards,
  DrawPlugin,
  defineGame,
  fields,
  TurnPlugin,
} from '../../index.ts'
import { basicBot } from './bot/basic.ts'
import { searchGuide } from './bot/guide.ts'
import { en } from './english.ts'
import { howToPlay } from './how-to-play.ts'
import { DoudizhuPlugin } from './plugin.ts'
import { type Doudizhu, doudizhuOptions } from './state.ts'

const DeckPlugin = createDeckPlugin(() => createStandardCards({ jokers: true }))

/** Dou Dizhu for three players: a landlord against two peasants, for one hand or several. */
export const doudizhu = defineGame({
  id: 'doudizhu',
  name: 'Dou Dizhu',
  version: '1.1.0',
  summary: 'One landlord against two peasants, in a race to shed every card.',
  howToPlay: howToPlay(doudizhuOptions.parse({})),
  howToPlayWith: howToPlay,
  words: { en },
  table: {
    areas: {
      trick: {
        zones: ['deck', 'discard'],
        as: 'fan',
        show: ['trick', 'extraCards', 'bid', 'multiplier', 'hand'],
      },
    },
    player: {
      zones: { hand: 'count' },
      own: { hand: 'fan' },
      // The jokers and the 2 come before the ace.
      ranks: [16, 15, 2, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3],
      show: ['score'],
    },
    moves: { 'PLAY_CARDS.cardIds': 'hand' },
    values: { landlord: { as: 'title', icon: '♛' }, score: { hiddenAt: 0 } },
    hide: ['direction', 'firstBidder'],
    recap: 'HAND_WON',
  },
  seats: { min: 3, max: 3 },
  options: doudizhuOptions,
  phases: ['bidding', 'play', 'scored'],
  emits: fields<Doudizhu['events']>(),
  plugins: [DeckPlugin, DrawPlugin, TurnPlugin, DoudizhuPlugin],
  bots: { basic: basicBot },
  search: searchGuide,
})

export { categoryName, type PlayCategory } from './category.ts'
export type { PlayKind } from './patterns.ts'
export { type ClassifiedPlay, classifyPlay, legalPlays } from './plays.ts'
export type { Doudizhu, DoudizhuOptions, Trick } from './state.ts'
export { DoudizhuPlugin }
