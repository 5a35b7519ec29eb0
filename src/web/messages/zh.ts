import board from './zh/board.ts'
import home from './zh/home.ts'
import moves from './zh/moves.ts'
import room from './zh/room.ts'
import site from './zh/site.ts'
import story from './zh/story.ts'
import table from './zh/table.ts'
import trade from './zh/trade.ts'

export default { ...site, ...home, ...room, ...story, ...table, ...moves, ...board, ...trade }
