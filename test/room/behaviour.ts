import { describe } from 'vitest'
import { botBehaviour } from './bots.ts'
import { chatBehaviour } from './chat.ts'
import { clockBehaviour } from './clocks.ts'
import { failureBehaviour } from './failures.ts'
import { migrationBehaviour } from './migration.ts'
import { questionBehaviour } from './questions.ts'
import { resignBehaviour } from './resigning.ts'
import { secretBehaviour } from './secrets.ts'
import { storageBehaviour } from './storage.ts'
import { timeBankBehaviour } from './time-banks.ts'
import { undoBehaviour } from './undo.ts'
import { whyNotBehaviour } from './why-not.ts'

/**
 * What every room does, wherever it runs. Time must stand still but for `wait`.
 *
 * `host.open(game, settings)` returns a room that is under way, with two seats by default:
 * - `people` and `spectator` are viewers, with `doc`, `act`, `actTwice`, `say`, `chat`, `hint`, `whyNot` and `resign`.
 *   `actTwice` sends a move twice from one document. A failure rejects with its `code`.
 * - `wait(ms)` lets time pass, and `isIdle()` tells whether no timer or alarm is left.
 * - `reload()` opens it again from what it stored, and `deploy(game)` does so under other rules.
 * - `replay()` returns its replay, and `errors()` the game's errors that it has reported.
 *
 * `host.isLocal` marks the differences that show here: a reload gives a local turn a fresh clock,
 * nobody is ever away, and rules that cannot take a game over make a local `deploy` throw.
 */
export function roomBehaviour(host) {
  describe('clocks', () => clockBehaviour(host))
  describe('time banks', () => timeBankBehaviour(host))
  describe('questions', () => questionBehaviour(host))
  describe('undo', () => undoBehaviour(host))
  describe('why not', () => whyNotBehaviour(host))
  describe('bots', () => botBehaviour(host))
  describe('resigning', () => resignBehaviour(host))
  describe('secrets', () => secretBehaviour(host))
  describe('chat', () => chatBehaviour(host))
  describe('what is stored', () => storageBehaviour(host))
  describe('migration', () => migrationBehaviour(host))
  describe('failures', () => failureBehaviour(host))
}
