import { chacha20 } from '@noble/ciphers/chacha.js'
import { hexToBytes } from '@noble/hashes/utils.js'
import { hashText } from '../utils/hash.ts'
import { RandomProvider } from './random-provider.ts'

/**
 * The seed of a game's chance. 64 lower-case hex digits are used as the key, and any other text or
 * number is hashed to make one.
 */
export type Seed = string | number

/** A place in a seeded stream: its key, and how many 32-bit words have been used. */
export interface RandomState {
  readonly seed: string
  readonly position: number
}

const WORDS_PER_BLOCK = 16
const WORDS_PER_FILL = 8 * WORDS_PER_BLOCK
const NONCE = new Uint8Array(12)

/** Reproducible chance: the ChaCha20 keystream of a 256-bit seed, read as little-endian words. */
export class SeededRandomProvider extends RandomProvider {
  /** How many words have been used. Setting it moves the stream. */
  position: number
  readonly #given: Seed
  #key: string | undefined
  #words: DataView | undefined
  #firstWord = 0

  constructor(seed: Seed, position = 0) {
    super()
    this.#given = seed
    this.position = position
  }

  /** The key, in hex. It is worked out on first use, since many games never take a chance. */
  get seed(): string {
    this.#key ??= keyOf(String(this.#given))
    return this.#key
  }

  /** The next word of the stream: a whole number from 0 to 2³² − 1. */
  nextUint32(): number {
    const offset = this.position % WORDS_PER_FILL
    const firstWord = this.position - offset
    if (!this.#words || firstWord !== this.#firstWord) {
      const zeros = new Uint8Array(4 * WORDS_PER_FILL)
      const block = firstWord / WORDS_PER_BLOCK
      this.#words = new DataView(chacha20(hexToBytes(this.seed), NONCE, zeros, zeros, block).buffer)
      this.#firstWord = firstWord
    }
    this.position++
    return this.#words.getUint32(4 * offset, true)
  }
}

function keyOf(text: string): string {
  return /^[0-9a-f]{64}$/.test(text) ? text : hashText(text)
}
