// A site with accounts, where a cookie says who is signed in and only staff may watch a game.
import { tictactoe } from '../../../src/games/tictactoe/index.ts'
import { createServer } from '../../../src/server/index.ts'

export const { app, Room, Lobby } = createServer({
  games: [tictactoe],
  authenticate(request) {
    const name = /\buser=([\w-]+)/.exec(request.headers.get('Cookie') ?? '')?.[1]
    return name ? { id: name, name: name.split('-')[0] } : null
  },
  guests: true,
  signIn: '/login',
  canWatch: ({ user }) => user?.name === 'Staff',
  onChat: ({ text }) => (text.includes('darn') ? { refuse: 'mind your language' } : undefined),
})
export default app
