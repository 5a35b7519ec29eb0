import {
  ask,
  choosePlayer,
  declareGame,
  defineGame,
  deny,
  fields,
  type GameContext,
  type GameReader,
  nextPlayer,
  ok,
  privateVariable,
  publicVariable,
  type Script,
  secretVariable,
  step,
  TurnPlugin,
  type TypesOf,
} from 'decklet'
import { learnedBot } from 'decklet/ai'
import * as z from 'zod'
import policy from './policy.json' with { type: 'json' }

type Role = 'Seer' | 'Loyalist' | 'Assassin' | 'Traitor'

/** By the number of players, the size of each mission's party. */
const PARTY_SIZES: Record<number, readonly number[]> = {
  5: [2, 3, 2, 3, 3],
  6: [2, 3, 4, 3, 4],
  7: [2, 3, 3, 4, 4],
  8: [3, 4, 4, 5, 5],
  9: [3, 4, 4, 5, 5],
  10: [3, 4, 4, 5, 5],
}
const MISSIONS_TO_WIN = 3
const MOST_REJECTIONS = 5

/** A third of the players are traitors, rounded up. One of them is the Assassin. */
function rolesFor(players: number): Role[] {
  const traitors = Math.ceil(players / 3)
  return [
    'Seer',
    'Assassin',
    ...Array<Role>(traitors - 1).fill('Traitor'),
    ...Array<Role>(players - traitors - 1).fill('Loyalist'),
  ]
}

const parts = declareGame({
  plugins: [TurnPlugin],
  phases: ['proposal', 'vote', 'mission', 'assassination'],
  variables: {
    missions: publicVariable<('success' | 'failure')[]>([]),
    rejections: publicVariable(0),
    sabotages: secretVariable(0),
  },
  playerData: { role: privateVariable<Role>('Loyalist') },
  emits: {
    PARTY_PROPOSED: fields<{ playerId: string; party: string[] }>(),
    VOTES_COUNTED: fields<{ ayes: string[]; noes: string[]; approved: boolean }>(),
    MISSION_ENDED: fields<{ party: string[]; sabotages: number; succeeded: boolean }>(),
    SEER_NAMED: fields<{ playerId: string; target: string; wasRight: boolean }>(),
  },
})
type Traitors = TypesOf<typeof parts>
type Game = GameReader<Traitors>

const withRole = (game: Game, ...roles: Role[]) =>
  game.playerIds.filter((id) => roles.includes(game.player(id).data.role))
const tally = (game: Game, result: 'success' | 'failure') =>
  game.variables.missions.filter((each) => each === result).length
const partySize = (game: Game) =>
  PARTY_SIZES[game.playerIds.length]?.[game.variables.missions.length] ?? 0

/** Every way to choose so many of these players, each in seat order. */
function partiesOf(ids: readonly string[], size: number): string[][] {
  if (size === 0) return [[]]
  return ids.flatMap((id, n) => partiesOf(ids.slice(n + 1), size - 1).map((rest) => [id, ...rest]))
}

/** Everyone votes at once, and then all see how each voted. A tie rejects the party. */
function* round(leader: string, party: string[]): Script<Traitors> {
  const voters = yield* step((ctx) => ctx.playerIds)
  const votes = yield* ask(voters, {
    name: 'vote',
    about: { leader, party },
    answers: { APPROVE: {}, REJECT: {} },
    until: 'all',
    otherwise: 'APPROVE',
  })
  const ayes = votes.filter(({ type }) => type === 'APPROVE').map(({ playerId }) => playerId)
  const noes = voters.filter((id) => !ayes.includes(id))
  const approved = ayes.length > noes.length
  yield* step((ctx) => {
    ctx.announce('VOTES_COUNTED', { ayes, noes, approved })
    ctx.setVariable('rejections', approved ? 0 : ctx.variables.rejections + 1)
    if (ctx.variables.rejections === MOST_REJECTIONS) finish(ctx, 'traitors', 'five-rejections')
  })
  if (approved) yield* mission(party)
  if (yield* step((ctx) => tally(ctx, 'success') === MISSIONS_TO_WIN)) yield* assassination()
  else yield* step((ctx) => ctx.beginTurn(nextPlayer(ctx, leader), { phase: 'proposal' }))
}

/** Only a traitor may sabotage, and the table learns only how many did. */
function* mission(party: string[]): Script<Traitors> {
  yield* step((ctx) => ctx.setPhase('mission'))
  yield* ask(party, {
    name: 'mission',
    about: { party },
    answers: {
      SUPPORT: {},
      SABOTAGE: {
        validate: ({ game, action }) =>
          game.team('traitors').includes(action.playerId)
            ? ok()
            : deny('the loyal must support a mission', 'LOYAL'),
        handle: (ctx) => ctx.gain('sabotages', 1),
      },
    },
    until: 'all',
    secret: true,
    otherwise: 'SUPPORT',
  })
  yield* step((ctx) => {
    const { missions, sabotages } = ctx.variables
    // With seven or more players, the fourth mission survives one sabotage.
    const succeeded = sabotages < (ctx.playerIds.length >= 7 && missions.length === 3 ? 2 : 1)
    ctx.announce('MISSION_ENDED', { party, sabotages, succeeded })
    ctx.setVariable('missions', [...missions, succeeded ? 'success' : 'failure'])
    ctx.setVariable('sabotages', 0)
    if (tally(ctx, 'failure') === MISSIONS_TO_WIN) finish(ctx, 'traitors', 'three-failures')
  })
}

/** The traitors show themselves, and still win if the Assassin can name the Seer. */
function* assassination(): Script<Traitors> {
  const [assassin = ''] = yield* step((ctx) => {
    ctx.setPhase('assassination')
    unmask(ctx, ctx.team('traitors'))
    return withRole(ctx, 'Assassin')
  })
  const suspects = yield* step((ctx) => ctx.team('loyal'))
  const target = yield* choosePlayer(assassin, suspects, { name: 'assassinate' })
  yield* step((ctx) => {
    const wasRight = withRole(ctx, 'Seer').some((id) => id === target)
    if (target) ctx.announce('SEER_NAMED', { playerId: assassin, target, wasRight })
    if (wasRight) finish(ctx, 'traitors', 'seer-named')
    else finish(ctx, 'loyal', 'seer-safe')
  })
}

function unmask(ctx: GameContext<Traitors>, playerIds: readonly string[]): void {
  for (const team of ['loyal', 'traitors']) ctx.setTeam(team, ctx.team(team), 'public')
  for (const id of playerIds) ctx.setPlayerData(id, 'role', ctx.player(id).data.role, 'public')
}

function finish(ctx: GameContext<Traitors>, team: 'loyal' | 'traitors', reason: string): void {
  unmask(ctx, ctx.playerIds)
  ctx.finish({ team, reason })
}

/** Traitors, a game of secret teams. */
export const game = defineGame({
  ...parts,
  id: 'traitors',
  name: 'Traitors',
  version: '1.0.0',
  summary: 'Send parties on missions, and find out who is spoiling them.',
  howToPlay: [
    'A third of you are traitors, who know each other. Of the loyal, only the Seer knows who they are.',
    'The leader proposes a party, and everyone votes. Five rejections in a row win the game for the traitors.',
    'On a mission each member acts in secret. One sabotage fails it, but the fourth takes two if seven or more play.',
    'Three failures win for the traitors. Three successes win for the loyal, unless the Assassin then names the Seer.',
  ],
  seats: { min: 5, max: 10 },
  bots: { basic: learnedBot(policy) },
  scripts: { round },

  table: {
    areas: { missions: { show: ['missions'] }, votes: { show: ['rejections'] } },
    values: { missions: { as: 'pips', max: 5 }, rejections: { as: 'pips', max: MOST_REJECTIONS } },
    terms: {
      success: { color: '#2166cf', icon: '✓' },
      failure: { color: '#c8372f', icon: '✕' },
      loyal: { color: '#2166cf' },
      traitors: { color: '#c8372f' },
      Seer: { color: '#6f4bab', icon: '◉' },
      Loyalist: { color: '#2166cf', icon: '♜' },
      Assassin: { color: '#22262e', icon: '†' },
      Traitor: { color: '#c8372f', icon: '♠' },
    },
    hide: ['sabotages'],
  },
  words: {
    en: {
      phase: { proposal: 'You lead. Propose a party for the mission' },
      ask: {
        vote: '{leader, select, you {You propose} other {{leader} proposes}} {party}. Approve?',
        mission: 'You are on the mission. Nobody will see what you choose',
        assassinate: 'Name the Seer, and the traitors still win',
      },
      action: {
        PROPOSE: 'Propose',
        APPROVE: 'Approve',
        REJECT: 'Reject',
        SUPPORT: 'Support',
        SABOTAGE: 'Sabotage',
      },
      event: {
        PARTY_PROPOSED: '{playerId, select, you {You} other {{playerId}}} proposed {party}',
        VOTES_COUNTED:
          '{approved, select, true {Approved} other {Rejected}}, {ayesCount} to {noesCount}{noesCount, plural, =0 {} other {. Against: {noes, select, you {you} other {{noes}}}}}',
        MISSION_ENDED:
          'The mission {succeeded, select, true {succeeded} other {failed}}, with {sabotages, plural, =0 {no sabotage} one {# sabotage} other {# sabotages}}',
        SEER_NAMED:
          '{playerId, select, you {You} other {{playerId}}} named {target, select, you {you} other {{target}}} as the Seer, {wasRight, select, true {rightly} other {wrongly}}',
      },
      value: { missions: 'Missions', rejections: 'Rejected parties', role: 'Role' },
      term: {
        success: 'Success',
        failure: 'Failure',
        loyal: 'Loyal',
        traitors: 'Traitors',
        Seer: 'Seer',
        Loyalist: 'Loyalist',
        Assassin: 'Assassin',
        Traitor: 'Traitor',
        leader: 'Leader',
        party: 'Party',
      },
      denial: { LOYAL: 'The loyal must support a mission' },
      reason: {
        'five-rejections': 'Five parties in a row were rejected',
        'three-failures': 'Three missions failed',
        'seer-named': 'The Assassin named the Seer',
        'seer-safe': 'Three missions succeeded, and the Seer stayed hidden',
      },
    },
  },

  setup(ctx) {
    const roles = ctx.random.shuffle(rolesFor(ctx.playerIds.length))
    for (const id of ctx.playerIds) ctx.setPlayerData(id, 'role', roles.pop() ?? 'Loyalist')
    const traitors = withRole(ctx, 'Assassin', 'Traitor')
    ctx.setTeam('traitors', traitors, withRole(ctx, 'Assassin', 'Traitor', 'Seer'))
    ctx.setTeam('loyal', withRole(ctx, 'Seer', 'Loyalist'), 'secret')
    ctx.setPhase('proposal')
  },

  events: {
    // Everyone learns who was who in a game that resignations end, too.
    GAME_FINISHED(ctx) {
      if (ctx.state.resigned) unmask(ctx, ctx.playerIds)
    },
  },

  actions: {
    PROPOSE: {
      phase: 'proposal',
      payload: z.strictObject({ party: z.array(z.string()) }),
      candidates: (game) => partiesOf(game.playerIds, partySize(game)).map((party) => ({ party })),
      // Each party is listed once, and may be named in any order.
      key: (_game, _playerId, { party }) => JSON.stringify([...party].sort()),
      handle(ctx, { playerId, payload }) {
        const party = ctx.playerIds.filter((id) => payload.party.includes(id))
        ctx.announce('PARTY_PROPOSED', { playerId, party })
        ctx.setPhase('vote')
        ctx.run(round, playerId, party)
      },
    },
  },
})
