import { mountSite } from 'decklet/web'
import { modules } from './parts.tsx'
import * as whole from './whole-936c1b8.tsx'

const table = async () => ({ ...modules, whole })[window.module]
const rules = async () => (await import('../../../src/games/chess/game.ts')).game
mountSite({ games: { '*': { table }, chess: { table, rules } } })
