import type { GameState } from '../engine/index.ts'
import { type Audience, isInAudience } from '../engine/view/audience.ts'

type Values = Readonly<Record<string, unknown>>
type Audiences = Readonly<Record<string, Audience>> | undefined

/** A state with each variable and player datum that a seat sees in neither taken from a donor. */
export function withHiddenValues(
  state: GameState,
  donor: GameState,
  seat: string | null,
): GameState {
  const blend = (mine: Values, theirs: Values, ...audiences: Audiences[]): Values => {
    const isSeen = (name: string) =>
      audiences.some((of) =>
        [state, donor].some(({ visibility }) => isInAudience(of?.[name], seat, visibility.teams)),
      )
    return Object.fromEntries([
      ...Object.entries(mine).filter(([name]) => isSeen(name)),
      ...Object.entries(theirs).filter(([name]) => !isSeen(name)),
    ])
  }
  const [here, there] = [state.visibility, donor.visibility]
  return {
    ...state,
    variables: blend(state.variables, donor.variables, here.variables, there.variables),
    players: state.players.map((player, index) => {
      const audiences = [here.playerData[player.id], there.playerData[player.id]]
      return { ...player, data: blend(player.data, donor.players[index]?.data ?? {}, ...audiences) }
    }),
  }
}

/** The variables and player data of a state, seen or not. */
export function valuesOf({ variables, players }: GameState): unknown {
  return { variables, players }
}
