import type { VNode } from 'preact'

/** A player's initial, on their seat's colour. */
export function Avatar({ playerId, name }: { playerId: string; name: string }): VNode {
  return (
    <span class="avatar" data-tint={Number(playerId.slice(1)) % 5} aria-hidden="true">
      {/^Bot (\d+)$/.exec(name)?.[1] ?? [...name][0]?.toUpperCase()}
    </span>
  )
}
