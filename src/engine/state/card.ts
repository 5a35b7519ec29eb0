import type { Audience } from './audience.ts'

/** A card, or a piece. Its id names its face, so the id of a hidden card is as secret as the card. */
export interface Card<Data = unknown> {
  readonly id: string
  readonly type: string
  /** What a person calls it, such as "Queen of spades". */
  readonly name?: string
  readonly suit?: string
  readonly rank?: number
  readonly value?: number
  /** The player whose piece it is. It is as hidden as the rest of the face. */
  readonly ownerId?: string
  /** How far a piece is turned, in steps clockwise. A step is one side of its cell. */
  readonly turn?: number
  /** Where a piece stands on its tile, before the tile's turn: a direction, `centre`, or one of its look's `spots`. */
  readonly spot?: string
  readonly data: Data
}

/** Points at a card that the sender cannot see. Index 0 is the bottom of the zone. */
export interface CardPosition {
  readonly zoneId: string
  readonly index: number
}

/** What `makeCard` takes: a card without its id. `data` is `null` by default. */
export type NewFace<C extends Card = Card> = Omit<C, 'id' | 'data'> &
  (null extends C['data'] ? { readonly data?: C['data'] } : { readonly data: C['data'] })

/** Who sees a zone's cards. `top` shows everyone the top card. Its count is always public. */
export type ZoneVisibility = Audience | 'owner' | 'top'

/** What `addZone` takes. */
export interface ZoneDeclaration {
  readonly id: string
  readonly ownerId?: string
  /** `secret` by default. */
  readonly visibility?: ZoneVisibility
  /** Names a group of zones, such as one player's deck and hand, that keep to their own cards. */
  readonly pool?: string
}

/** A place where cards lie, bottom first. */
export interface CardZone<C extends Card = Card> extends ZoneDeclaration {
  readonly visibility: ZoneVisibility
  readonly count: number
  readonly cards: readonly C[]
  /** Play has opened this zone of its owner's. It closes again once it is empty. */
  readonly isOpened?: true
}

/** The id of a player's hand. */
export function handZoneId(playerId: string): string {
  return `hand:${playerId}`
}
