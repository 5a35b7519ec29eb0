import type { GameState } from '../engine/index.ts'
import { type Audience, isInAudience, type Teams } from '../engine/state/audience.ts'
import { withGoodsOf } from '../engine/state/goods.ts'

type Audiences = Readonly<Record<string, Audience>> | undefined

/**
 * Returns `state` with its hidden variables, player data and teams replaced by those of `donor`.
 * Hidden means that the seat sees them in neither state. Goods stay, since their totals are public.
 */
export function withHiddenValues(
  state: GameState,
  donor: GameState,
  seat: string | null,
): GameState {
  const [here, there] = [state.visibility, donor.visibility]
  const blend = <Value>(
    mine: Readonly<Record<string, Value>> = {},
    theirs: Readonly<Record<string, Value>> = {},
    audiences: Audiences[],
  ): Record<string, Value> => {
    const isSeen = (name: string) =>
      audiences.some((of) =>
        [here, there].some(({ teams }) => isInAudience(of?.[name], seat, teams)),
      )
    return Object.fromEntries([
      ...Object.entries(mine).filter(([name]) => isSeen(name)),
      ...Object.entries(theirs).filter(([name]) => !isSeen(name)),
    ])
  }
  const ofVariables = [here.variables, there.variables]
  const ofPlayer = (id: string) => [here.playerData[id], there.playerData[id]]
  const blended: GameState = {
    ...state,
    variables: blend(state.variables, donor.variables, ofVariables),
    players: state.players.map((player, index) => ({
      ...player,
      data: blend(player.data, donor.players[index]?.data, ofPlayer(player.id)),
    })),
    // A value that is taken from the donor keeps the audience that it had there.
    visibility: {
      ...here,
      variables: blend(here.variables, there.variables, ofVariables),
      playerData: Object.fromEntries(
        Object.entries(here.playerData).map(([id, mine]) => [
          id,
          blend(mine, there.playerData[id], ofPlayer(id)),
        ]),
      ),
      ...((here.teams || there.teams) && { teams: blendTeams(here.teams, there.teams, seat) }),
    },
  }
  return withGoodsOf(blended, state)
}

/** A seat cannot join or leave a team unnoticed, since it sees what the team sees. */
function blendTeams(mine: Teams = {}, theirs: Teams = {}, seat: string | null): Teams {
  const isHidden = (name: string) =>
    [mine, theirs].every((teams) => !isInAudience(teams[name]?.seenBy, seat)) &&
    isInAudience(mine[name]?.members, seat) === isInAudience(theirs[name]?.members, seat)
  return {
    ...mine,
    ...Object.fromEntries(Object.entries(theirs).filter(([name]) => isHidden(name))),
  }
}

/** The variables, player data and teams of a state, seen or not. */
export function valuesOf({ variables, players, visibility }: GameState): unknown {
  return { variables, players, teams: visibility.teams ?? {} }
}
