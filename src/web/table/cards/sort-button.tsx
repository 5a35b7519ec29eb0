import type { VNode } from 'preact'
import { t } from '../../text/language.ts'
import type { DrawContext } from './face.ts'
import { chooseOrder, useOrder } from './order.ts'

/** Sorts the player's hand the other way, in a game whose table allows it. */
export function SortButton({ context }: { context: DrawContext }): VNode | null {
  const next = useOrder(context) === 'suit' ? 'rank' : 'suit'
  const { player, cards = {} } = context.table
  if (!player?.sortable) return null
  const hasTiles = Object.values(cards).some((look) => look?.shape === 'tile')
  const bySuit = hasTiles ? t('Sort by colour') : t('Sort by suit')
  return (
    <button type="button" class="sort-button" onClick={() => chooseOrder(context, next)}>
      {next === 'rank' ? t('Sort by number') : bySuit}
    </button>
  )
}
