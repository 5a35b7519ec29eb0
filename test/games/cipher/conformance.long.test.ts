import { expect, test } from 'vitest'
import { cipher } from '../../../src/games/cipher/index.ts'
import { checkGame } from '../../../src/testing/index.ts'

test('Cipher conforms', () => {
  expect(checkGame(cipher).actions.GUESS).toBeGreaterThan(0)
})
