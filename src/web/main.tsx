import { EXAMPLES } from 'virtual:examples'
import type { GameDefinition } from '../engine/game/game-definition.ts'
import { mountSite } from './site/mount.tsx'

const RULES: Record<string, () => Promise<GameDefinition>> = {
  uno: async () => (await import('../games/uno/index.ts')).uno,
  doudizhu: async () => (await import('../games/doudizhu/index.ts')).doudizhu,
  poker: async () => (await import('../games/poker/index.ts')).poker,
  diplomacy: async () => (await import('../games/diplomacy/index.ts')).diplomacy,
  'connect-four': async () => (await import('../games/connect-four/index.ts')).connectFour,
  tictactoe: async () => (await import('../games/tictactoe/index.ts')).tictactoe,
  nim: async () => (await import('../games/nim/index.ts')).nim,
  rotatebox: async () => (await import('../games/rotatebox/index.ts')).rotatebox,
  simple: async () => (await import('../games/simple/index.ts')).simple,
  ...EXAMPLES,
}
const TABLES = import.meta.glob<object>('./games/*/index.tsx')
const ART = import.meta.glob<string>('./art/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
})

mountSite({
  games: Object.fromEntries(
    Object.entries(RULES).map(([id, rules]) => [
      id,
      { rules, table: TABLES[`./games/${id}/index.tsx`], art: ART[`./art/${id}.svg`] },
    ]),
  ),
})
