export type { Connection } from '../client/connection.ts'
export type { TimeBanks } from '../room/time-banks.ts'
export { createLocalRoom, type LocalRoom } from './local-room.ts'
export type { LocalRoomOptions, LocalSnapshot } from './snapshot.ts'
