export type {
  Admin,
  BanPage,
  PeoplePage,
  ReportPage,
  RoomDetails,
  RoomSummary,
} from '../protocol/admin.ts'
export type { LogEntry, Logger } from '../room/log.ts'
export type { Retention, RoomLimits } from '../room/ports.ts'
export type { Limits, ServerOptions } from './config.ts'
export { createServer, type Server } from './create-server.ts'
export type { DurableObjectClass, ServerEnv } from './env.ts'
export type {
  AbandonNotice,
  ChatNotice,
  ChatVerdict,
  FinishDetails,
  FinishedPlayer,
  HookPlayer,
  Hooks,
  RequestedRoom,
  StartNotice,
  StopNotice,
  TurnNotice,
  User,
} from './hooks.ts'
