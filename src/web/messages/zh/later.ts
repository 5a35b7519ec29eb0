// The messages that the home page does not need. They load with any other screen.
import account from './account.ts'
import board from './board.ts'
import moves from './moves.ts'
import push from './push.ts'
import ratings from './ratings.ts'
import reports from './reports.ts'
import room from './room.ts'
import screen from './screen.ts'
import story from './story.ts'
import table from './table.ts'
import tools from './tools.ts'

export default {
  ...room,
  ...story,
  ...table,
  ...moves,
  ...board,
  ...tools,
  ...account,
  ...push,
  ...ratings,
  ...screen,
  ...reports,
}
