/** The longest that a room's clock may give a turn: 14 days. */
export const MAX_TURN_SECONDS = 14 * 24 * 60 * 60

/** The longest that a room's bots may pause: an hour. */
export const MAX_BOT_DELAY_MS = 60 * 60 * 1000

/** The most that a time bank may begin with: a year. */
export const MAX_BANK_SECONDS = 365 * 24 * 60 * 60
