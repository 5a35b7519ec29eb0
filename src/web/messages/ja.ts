import board from './ja/board.ts'
import home from './ja/home.ts'
import moves from './ja/moves.ts'
import room from './ja/room.ts'
import site from './ja/site.ts'
import story from './ja/story.ts'
import table from './ja/table.ts'
import trade from './ja/trade.ts'

export default { ...site, ...home, ...room, ...story, ...table, ...moves, ...board, ...trade }
