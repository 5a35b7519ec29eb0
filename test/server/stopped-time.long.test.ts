// The tests of a room that stop the clock, and move it by hand. Those that count SQL statements
// come first, before any other room is at work.
// One file, since each costs the runtime a second or two to load.
import { describe } from 'vitest'

describe('platform', () => import('./stopped-time/platform.ts'))
describe('storage', () => import('./stopped-time/storage.ts'))
describe('absence', () => import('./stopped-time/absence.ts'))
describe('changed rules', () => import('./stopped-time/changed-rules.ts'))
describe('clocks', () => import('./stopped-time/clocks.ts'))
describe('production clock', () => import('./stopped-time/production-clock.ts'))
describe('dead sockets', () => import('./stopped-time/dead-sockets.ts'))
describe('socket keys', () => import('./stopped-time/socket-keys.ts'))
describe('scripts', () => import('./stopped-time/scripts.ts'))
describe('behaviour', () => import('./stopped-time/behaviour.ts'))
describe('ages', () => import('./stopped-time/ages.ts'))
describe('melds', () => import('./stopped-time/melds.ts'))
