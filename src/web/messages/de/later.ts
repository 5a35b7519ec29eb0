// The messages that the home page does not need. They load with any other screen.
import board from './board.ts'
import moves from './moves.ts'
import room from './room.ts'
import story from './story.ts'
import table from './table.ts'
import tools from './tools.ts'

export default { ...room, ...story, ...table, ...moves, ...board, ...tools }
