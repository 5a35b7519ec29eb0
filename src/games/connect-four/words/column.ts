import { byNumber } from '../../translated-rules.ts'

/** The part of a message that prints a move's column, counted from 1. */
export const COLUMN = byNumber('move', '1234567')
