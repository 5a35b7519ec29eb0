/** Whether a value can be a player's id, which is also a key of many records. */
export function isPlayerId(id: unknown): id is string {
  return typeof id === 'string' && id !== '' && !(id in Object.prototype)
}
