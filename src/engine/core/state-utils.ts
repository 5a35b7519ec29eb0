// Each function returns a new state, one version on, that shares whatever it did not change.
export * from '../card/zone-changes.ts'
export * from '../player/player-changes.ts'
export * from './game-changes.ts'
