/**
 * Returns the ids of the other players in seat order, starting after the viewer. For a spectator,
 * it returns every player.
 */
export function seatsAround(doc: {
  readonly you: string | null
  readonly view: { readonly players: readonly { readonly id: string }[] }
}): string[] {
  const ids = doc.view.players.map(({ id }) => id)
  const own = doc.you === null ? -1 : ids.indexOf(doc.you)
  return own < 0 ? ids : [...ids.slice(own + 1), ...ids.slice(0, own)]
}
