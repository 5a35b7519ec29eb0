import { byNumber } from '../../translated-rules.ts'

/** The heaps' names. A number beside a heap would be taken for its size. */
export const LETTERS = 'ABCDEFGH'

/** The part of a message that prints a move's heap. */
export const HEAP = byNumber('movePile', LETTERS)
