import {
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  ok,
  publicVariable,
  secretVariable,
  type TypesOf,
} from 'decklet'
import * as z from 'zod'
import { en } from './english.ts'
import { LISTS } from './lists/index.ts'
import { table } from './look.ts'
import { isOneWord, spelling, wordsIn } from './spelling.ts'

type Team = 'red' | 'blue'
type Identity = Team | 'neutral' | 'assassin'

const TEAMS = ['red', 'blue'] as const
const WORDS = 25
const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 'unlimited'] as const
const LONGEST_WORD = 24

const rivalOf = (team: Team): Team => (team === 'red' ? 'blue' : 'red')

/** The team that starts has nine words and the other eight. Seven are neutral, and one is the assassin. */
function identitiesFor(first: Team): Identity[] {
  return [
    ...Array<Identity>(9).fill(first),
    ...Array<Identity>(8).fill(rivalOf(first)),
    ...Array<Identity>(7).fill('neutral'),
    'assassin',
  ]
}

const parts = declareGame({
  options: z.object({
    language: z.enum(['en', 'de', 'ja', 'zh']).default('en'),
    ownWords: z
      .string()
      .max(1000)
      .refine(
        (text) => wordsIn(text).every((word) => word.length <= LONGEST_WORD && /\p{L}/u.test(word)),
        `put commas between the words. Each needs a letter, and may have ${LONGEST_WORD} characters`,
      )
      .default('')
      .describe('With commas between them. The list fills the rest of the 25 places.'),
  }),
  // In a vacancy the clue-giver is gone, and a guesser can be spared. In a shortage the team cannot play at all.
  phases: ['clue', 'guess', 'dispute', 'vacancy', 'shortage'],
  variables: {
    /** What each word is, by its id. Once it is covered, that moves from the `key` to `found`. */
    key: secretVariable<Record<string, Identity>>({}),
    found: publicVariable<Record<string, Identity>>({}),
    left: publicVariable<Record<Team, number>>({ red: 0, blue: 0 }),
    team: publicVariable<Team>('red'),
    clue: publicVariable(''),
    number: publicVariable<(typeof NUMBERS)[number] | null>(null),
    guesses: publicVariable(0),
    /** Each team's earlier clues, the latest first. */
    earlier: publicVariable<Record<Team, string[]>>({ red: [], blue: [] }),
    dispute: publicVariable<'none' | 'open' | 'settled'>('none'),
    mayCover: publicVariable(false),
  },
  emits: {
    CLUE_GIVEN: fields<{ playerId: string; clue: string; number: number | 'unlimited' }>(),
    WORD_GUESSED: fields<{ playerId: string; cardId: string; identity: Identity }>(),
    WORD_COVERED: fields<{ playerId: string; cardId: string }>(),
    TURN_PASSED: fields<{ playerId: string }>(),
    TIME_RAN_OUT: fields<{ team: Team }>(),
    CLUE_DISPUTED: fields<{ playerId: string }>(),
    CLUE_KEPT: fields<{ playerId: string }>(),
    CLUE_WITHDRAWN: fields<{ playerId: string }>(),
    KEY_TAKEN: fields<{ playerId: string }>(),
    TEAM_JOINED: fields<{ playerId: string; team: Team; role: string }>(),
  },
})

type Cipher = TypesOf<typeof parts>
type Game = GameReader<Cipher>
type Context = GameContext<Cipher>

// The words

const showing = (game: Game) => game.cardsIn('words').filter(({ id }) => !game.variables.found[id])

const identityOf = (game: Game, cardId: string) => game.variables.key[cardId] ?? 'neutral'

/** The room's own words come first, and the list fills the rest. */
function dealWords({ options, random }: Context): string[] {
  const all = [wordsIn(options.ownWords), LISTS[options.language]].flatMap((words) =>
    random.shuffle(words).slice(0, 2 * WORDS),
  )
  const different = new Map(all.map((word) => [spelling(word), word]))
  return random.shuffle([...different.values()].slice(0, WORDS))
}

/** Covers a word. A team wins when its last one is covered, whoever touched it. The assassin loses at once. */
function cover(ctx: Context, cardId: string): void {
  const { key, found, left, team } = ctx.variables
  const { [cardId]: identity = 'neutral', ...unfound } = key
  ctx.setVariable('key', unfound)
  ctx.setVariable('found', { ...found, [cardId]: identity })
  if (identity === 'assassin') ctx.finish({ team: rivalOf(team), reason: 'assassin' })
  else if (identity !== 'neutral') {
    ctx.setVariable('left', { ...left, [identity]: left[identity] - 1 })
    if (left[identity] === 1) ctx.finish({ team: identity, reason: 'all-found' })
  }
}

// The turn

function beginTurnOf(ctx: Context, team: Team): void {
  ctx.setVariable('team', team)
  ctx.setVariable('clue', '')
  ctx.setVariable('number', null)
  ctx.setVariable('guesses', 0)
  ctx.setVariable('dispute', 'none')
  ctx.setVariable('mayCover', false)
  awaitTeam(ctx, { isNewTurn: true })
}

function passTurn(ctx: Context): void {
  const { team, clue, number, earlier } = ctx.variables
  const given = clue === '' ? [] : [`${clue} ${number === 'unlimited' ? '∞' : number}`]
  ctx.setVariable('earlier', { ...earlier, [team]: [...given, ...earlier[team]] })
  beginTurnOf(ctx, rivalOf(team))
}

/** One guess more than the number. After 0 or "unlimited" there is no limit. */
function hasGuessesLeft({ variables: { number, guesses } }: Game): boolean {
  return typeof number !== 'number' || number === 0 || guesses <= number
}

// The people

const isGiver = (game: Game, id: string) => game.player(id).role === 'giver'
const membersOf = (game: Game, team: Team) =>
  game.team(team).filter((id) => !game.state.resigned?.includes(id))

/** Those of a team who have neither resigned nor gone away. */
function presentIn(game: Game, team: Team): { givers: string[]; guessers: string[] } {
  const here = membersOf(game, team).filter((id) => !game.state.away?.includes(id))
  return {
    givers: here.filter((id) => isGiver(game, id)),
    guessers: here.filter((id) => !isGiver(game, id)),
  }
}

/** What the team whose turn it is can do with the people it has, and which of them may do it. */
function taskOf(game: Game): { phase: Cipher['phase']; ids: string[] } {
  const { team, clue, dispute } = game.variables
  const { givers, guessers } = presentIn(game, team)
  if (dispute === 'open' && givers.length > 0) return { phase: 'dispute', ids: givers }
  if (guessers.length > 0 && clue !== '') return { phase: 'guess', ids: guessers }
  if (guessers.length > 0 && givers.length > 0) return { phase: 'clue', ids: givers }
  if (guessers.length > 1) return { phase: 'vacancy', ids: guessers }
  const here = [...givers, ...guessers]
  return { phase: 'shortage', ids: here.length > 0 ? here : membersOf(game, team) }
}

/** Awaits any one of them. A clock starts afresh for a new task, but not because people come and go. */
function awaitTeam(ctx: Context, { isNewTurn = false } = {}): void {
  const { phase, ids } = taskOf(ctx)
  if (isNewTurn || phase !== ctx.state.phase) ctx.beginTurn(ids, { phase, onTimeout: 'TIME_UP' })
  if (ids.length > 0) ctx.waitForAny(ids)
}

/** The givers see the key. No move makes a guesser of one, so whoever has seen it never guesses. */
function showKeyToGivers(ctx: Context): void {
  const givers = ctx.playerIds.filter((id) => isGiver(ctx, id))
  ctx.setVariable('key', ctx.variables.key, givers)
}

/** A newcomer goes to a team that cannot play without them, or else to the smaller, or else to the one behind. */
function placeNewcomer(ctx: Context, playerId: string): void {
  const needOf = (team: Team) => {
    const { givers, guessers } = presentIn(ctx, team)
    const others = (ids: string[]) => ids.filter((id) => id !== playerId).length
    const size = others(givers) + others(guessers)
    // A giver who is only away may come back, and two guessers can find a new one among them.
    const hasGiver = membersOf(ctx, team).some((id) => id !== playerId && isGiver(ctx, id))
    const needsGiver = others(givers) === 0 && (!hasGiver || others(guessers) === 1)
    const isStuck = needsGiver || others(guessers) === 0
    return { team, role: needsGiver ? 'giver' : 'guesser', isStuck, size }
  }
  const [red, blue] = [needOf('red'), needOf('blue')]
  const { left } = ctx.variables
  const blueLead =
    Number(blue.isStuck) - Number(red.isStuck) || red.size - blue.size || left.blue - left.red
  const { team, role } = blueLead > 0 ? blue : red
  for (const each of TEAMS) {
    const others = ctx.team(each).filter((id) => id !== playerId)
    ctx.setTeam(each, each === team ? [...others, playerId] : others, 'public')
  }
  ctx.setRole(playerId, role)
  ctx.announce('TEAM_JOINED', { playerId, team, role })
  showKeyToGivers(ctx)
  awaitTeam(ctx)
}

/** Cipher, a word game for two teams of people. */
export const game = defineGame({
  ...parts,
  id: 'cipher',
  name: 'Cipher',
  version: '1.0.0',
  summary: 'Lead your team to its words with one-word clues, and keep it off the assassin.',
  howToPlay: [
    'Two teams share 25 words. Only each team’s clue-giver sees the key: 9 words for the team that starts, 8 for the other, 7 neutral and 1 assassin.',
    'The clue-giver gives one word, and the number of words that it points to. The clue must be about meaning, and no form or part of a word that is still showing.',
    'The team guesses at least once, and may go on while it is right, up to the number plus one. After 0 or ∞ there is no limit.',
    'A neutral word or one of the other team’s ends the turn. The assassin loses the game at once.',
    'A team wins when all its words are found, even on the other team’s turn.',
    'A clue-giver may dispute the other’s clue. If it is then withdrawn, the turn ends, and the disputing side may cover one of its own words.',
    'If a clue-giver leaves, a teammate may take the key, and never guesses again. Latecomers join the team that needs them most.',
  ],
  seats: { min: 4, max: 12 },
  teams: TEAMS,
  roles: { giver: { min: 1, max: 1 }, guesser: { min: 1 } },
  bots: false,
  takeOver: true,
  table,
  words: { en },

  setup(ctx) {
    ctx.addZone({ id: 'words', visibility: 'public' })
    const cards = dealWords(ctx).map((name, at) => ({
      id: `w${at}`,
      type: 'word',
      name,
      data: null,
    }))
    ctx.addCards(cards, 'words')
    const first = ctx.random.pick(TEAMS)
    const identities = ctx.random.shuffle(identitiesFor(first))
    ctx.setVariable('key', Object.fromEntries(identities.map((each, at) => [`w${at}`, each])))
    ctx.setVariable('left', first === 'red' ? { red: 9, blue: 8 } : { red: 8, blue: 9 })
    showKeyToGivers(ctx)
    beginTurnOf(ctx, first)
  },

  actions: {
    GIVE_CLUE: {
      phase: 'clue',
      payload: z.strictObject({ clue: z.string(), number: z.literal(NUMBERS) }),
      // No word on the table is only digits, so this example is always legal.
      candidates: () => NUMBERS.map((number) => ({ clue: '007', number })),
      // A free word comes first, though a giver may pass it up by giving the clue.
      botsSkip: (game) => game.variables.mayCover,
      vary: () => ({ text: { field: 'clue', maxLength: LONGEST_WORD } }),
      validate({ game, action: { payload } }) {
        const isShowing = ({ name = '' }) => spelling(name) === spelling(payload.clue)
        if (showing(game).some(isShowing)) return deny('that word is still showing', 'SHOWING')
        return isOneWord(payload.clue) ? ok() : deny('a clue is one word', 'NOT_ONE_WORD')
      },
      handle(ctx, { playerId, payload: { number, ...typed } }) {
        const clue = typed.clue.trim()
        ctx.setVariable('clue', clue)
        ctx.setVariable('number', number)
        ctx.setVariable('mayCover', false)
        ctx.announce('CLUE_GIVEN', { playerId, clue, number })
        awaitTeam(ctx)
      },
    },
    GUESS: {
      phase: 'guess',
      candidates: (game: Game) => showing(game).map(({ id }) => ({ cardId: id })),
      handle(ctx, { playerId, payload: { cardId } }) {
        const identity = identityOf(ctx, cardId)
        ctx.announce('WORD_GUESSED', { playerId, cardId, identity })
        ctx.gain('guesses', 1)
        cover(ctx, cardId)
        if (ctx.state.status !== 'playing') return
        if (identity !== ctx.variables.team || !hasGuessesLeft(ctx)) passTurn(ctx)
      },
    },
    END_TURN: {
      phase: ['guess', 'shortage'],
      validate: ({ game }) =>
        game.state.phase === 'guess' && game.variables.guesses === 0
          ? deny('a team must guess at least once', 'MUST_GUESS')
          : ok(),
      handle(ctx, { playerId }) {
        ctx.announce('TURN_PASSED', { playerId })
        passTurn(ctx)
      },
    },
    TAKE_KEY: {
      phase: 'vacancy',
      handle(ctx, { playerId }) {
        ctx.setRole(playerId, 'giver')
        ctx.announce('KEY_TAKEN', { playerId })
        showKeyToGivers(ctx)
        awaitTeam(ctx)
      },
    },

    // Only people can tell a foul clue, so the penalty needs both clue-givers to agree.
    DISPUTE: {
      phase: 'guess',
      optional: true,
      validate({ game, action: { playerId } }) {
        const { team, dispute } = game.variables
        const isRival = presentIn(game, rivalOf(team)).givers.includes(playerId)
        return isRival && dispute === 'none'
          ? ok()
          : deny('only the other clue-giver may dispute a clue, and once', 'CANNOT_DISPUTE')
      },
      handle(ctx, { playerId }) {
        ctx.setVariable('dispute', 'open')
        ctx.announce('CLUE_DISPUTED', { playerId })
        awaitTeam(ctx)
      },
    },
    KEEP_CLUE: {
      phase: 'dispute',
      handle(ctx, { playerId }) {
        ctx.setVariable('dispute', 'settled')
        ctx.announce('CLUE_KEPT', { playerId })
        awaitTeam(ctx)
      },
    },
    WITHDRAW: {
      phase: 'dispute',
      handle(ctx, { playerId }) {
        ctx.announce('CLUE_WITHDRAWN', { playerId })
        passTurn(ctx)
        ctx.setVariable('mayCover', true)
      },
    },
    COVER: {
      phase: 'clue',
      candidates: (game: Game) =>
        showing(game)
          .filter(
            ({ id }) => game.variables.mayCover && identityOf(game, id) === game.variables.team,
          )
          .map(({ id }) => ({ cardId: id })),
      handle(ctx, { playerId, payload: { cardId } }) {
        ctx.setVariable('mayCover', false)
        ctx.announce('WORD_COVERED', { playerId, cardId })
        cover(ctx, cardId)
      },
    },
  },

  internalActions: {
    // In a room with a clock, a slow team loses its turn. Nothing is ever said or guessed for it.
    TIME_UP: {
      handle(ctx) {
        ctx.announce('TIME_RAN_OUT', { team: ctx.variables.team })
        passTurn(ctx)
      },
    },
  },

  onJoin: placeNewcomer,
  onLeave: (ctx) => awaitTeam(ctx),
  onAway: (ctx) => awaitTeam(ctx),
  events: {
    PLAYER_JOINED(ctx, { payload: { playerId, tookOver } }) {
      if (tookOver) placeNewcomer(ctx, playerId)
    },
    GAME_FINISHED: (ctx) => ctx.setVariable('key', ctx.variables.key, 'public'),
  },

  canChat: ({ state, from, to }) =>
    to &&
    state.status === 'playing' &&
    state.players.some(({ id, role }) => id === from && role === 'giver')
      ? deny('a clue-giver may not whisper', 'NO_WHISPERS')
      : ok(),
})
