export type { Connection } from '../client/connection.ts'
export { createLocalRoom, type LocalRoom } from './local-room.ts'
export type { LocalRoomOptions, LocalSnapshot } from './snapshot.ts'
