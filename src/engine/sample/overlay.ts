// A fresh game of the seat's own, brought up to date with all that its view shows.
import type { Board } from '../board/board.ts'
import { scriptBehind, type View, viewOf } from '../knowledge/view.ts'
import { type Audience, isInAudience, type Team, type Teams } from '../state/audience.ts'
import type { CardZone } from '../state/card.ts'
import type { GameState } from '../state/game-state.ts'
import { revise } from '../state/revise.ts'

/** The state that the view shows, with the fresh game's secrets. Its zones still have gaps, and it knows only the visible cards. */
export function overlayView(
  fresh: GameState,
  view: View,
  playerId: string,
  boards: readonly Board[],
): GameState {
  const teams = teamsOf(fresh, view, playerId)
  const cards: Record<string, GameState['cards'][string]> = {}
  const revealed: Record<string, Audience> = {}
  const zones: Record<string, CardZone> = {}
  for (const [id, { positions, ...seen }] of Object.entries(view.zones)) {
    const dealt = fresh.zones[id]
    const visibility =
      dealt?.visibility ?? boards.find((board) => board.has(id))?.visibility ?? 'secret'
    const zone = { id, ...dealt, visibility, ...seen }
    const byRule = shownByRule(zone, playerId, teams)
    const places = positions ?? seen.cards.map((_, index) => index)
    // Play may have hidden a zone that was dealt open, or shown cards in one that was not.
    const wasHidden = places.filter((place) => place >= seen.count - byRule).length < byRule
    zones[id] = wasHidden ? { ...zone, visibility: 'secret' } : zone
    seen.cards.forEach((card, index) => {
      cards[card.id] = card
      if (wasHidden || (places[index] ?? 0) < seen.count - byRule) revealed[card.id] = [playerId]
    })
  }
  const freshView = viewOf(
    teams ? { ...fresh, visibility: { ...fresh.visibility, teams } } : fresh,
    playerId,
  )
  const audiences = (now: object, atFirst: object, declared: Record<string, Audience> = {}) => {
    const changed = Object.keys({ ...now, ...atFirst }).filter((k) => k in now !== k in atFirst)
    const updates = changed.map((key) => [key, key in now ? [playerId] : 'secret'] as const)
    return { ...declared, ...Object.fromEntries(updates) }
  }
  const script = scriptBehind(view)
  if (view.script && !script) {
    throw new Error(
      `The script '${view.script.name}' is under way, and a copy of a view has no journal: use the view that the engine gave`,
    )
  }
  return revise({
    ...fresh,
    ...view,
    script: script && { ...script, question: view.question },
    players: view.players.map((player, index) => ({
      ...player,
      data: { ...fresh.players[index]?.data, ...player.data },
    })),
    variables: { ...fresh.variables, ...view.variables },
    zones,
    cards,
    visibility: {
      variables: audiences(view.variables, freshView.variables, fresh.visibility.variables),
      playerData: Object.fromEntries(
        view.players.map(({ id, data }, index) => [
          id,
          audiences(data, freshView.players[index]?.data ?? {}, fresh.visibility.playerData[id]),
        ]),
      ),
      cards: revealed,
      ...(teams && { teams }),
    },
    anyOne: view.anyOne,
    clock: view.clock ?? null,
    knowledge: undefined,
    goods: view.goods && { holders: view.goods.holdings.map(({ holder }) => holder), doubts: {} },
    aliases: undefined,
    valueAliases: undefined,
  })
}

/** The fresh game's teams, with those that the seat knows as they are now. */
function teamsOf(
  { visibility: { teams } }: GameState,
  view: View,
  playerId: string,
): Teams | undefined {
  const names = Object.keys({ ...teams, ...view.teams })
  if (names.length === 0) return undefined
  const teamNamed = (name: string): Team => {
    const { members, seenBy } = teams?.[name] ?? { members: [], seenBy: 'public' }
    const known = view.teams?.[name]
    const isAsDealt = isInAudience(seenBy, playerId) === (known !== undefined)
    return { members: known ?? members, seenBy: isAsDealt ? seenBy : known ? [playerId] : 'secret' }
  }
  return Object.fromEntries(names.map((name) => [name, teamNamed(name)]))
}

/** How many cards, counted from the top, a zone's own visibility shows to a player. */
function shownByRule(
  { visibility, ownerId, count }: CardZone,
  playerId: string,
  teams: Teams | undefined,
): number {
  if (visibility === 'top') return Math.min(1, count)
  const seesAll =
    visibility === 'owner' ? ownerId === playerId : isInAudience(visibility, playerId, teams)
  return seesAll ? count : 0
}
