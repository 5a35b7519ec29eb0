export { type Arrangement, arrange } from './arrange.ts'
export { type CheckReport, type CheckSettings, checkGame } from './check-game.ts'
export { type CheckName, ConformanceError, type Reproduction } from './conformance-error.ts'
