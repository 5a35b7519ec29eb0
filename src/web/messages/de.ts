import board from './de/board.ts'
import home from './de/home.ts'
import moves from './de/moves.ts'
import room from './de/room.ts'
import site from './de/site.ts'
import story from './de/story.ts'
import table from './de/table.ts'
import trade from './de/trade.ts'

export default { ...site, ...home, ...room, ...story, ...table, ...moves, ...board, ...trade }
