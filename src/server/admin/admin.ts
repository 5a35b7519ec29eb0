import { type Admin, allBatches } from '../../protocol/admin.ts'
import { adminInputs } from '../../protocol/admin-schemas.ts'
import { tableRowsSchema } from '../../protocol/report-schemas.ts'
import type { Config } from '../config.ts'
import { Database } from '../database/database.ts'
import { Directory } from '../directory/directory.ts'
import { searchByName } from '../directory/name-search.ts'
import type { ServerEnv } from '../env.ts'
import { check } from '../input.ts'
import { deleteBan, deleteReport, listBans, listReports } from '../reports/reports.ts'
import { RoomStub } from '../room/room-stub.ts'
import { createBatches, ignoreMissingRoom } from './batches.ts'
import { exportPage, restorePage } from './people-tables.ts'

const ROOMS_PER_PAGE = 50
const DAY_MS = 24 * 60 * 60 * 1000

/** The operator's operations. They check their inputs, since the app can call them directly. */
export function createAdmin(config: Config, env: ServerEnv): Admin {
  const batches = createBatches(config, env)
  const log = (name: keyof Admin, fields: object = {}) =>
    config.log({ level: 'info', event: `admin.${name}`, ...fields })

  /** Does something to a room, and logs it once it is done. */
  async function inRoom<Result>(
    name: keyof Admin,
    typedId: string,
    fields: object,
    work: (room: RoomStub) => Promise<Result>,
  ): Promise<Result> {
    const room = new RoomStub(config, env, typedId)
    const result = await work(room)
    log(name, { roomId: room.id, ...fields })
    return result
  }

  /** Does something with the database, and logs it once it is done. */
  async function inDatabase<Result>(
    name: keyof Admin,
    fields: object,
    work: (database: Database) => Promise<Result>,
  ): Promise<Result> {
    const result = await work(new Database(config, env))
    log(name, fields)
    return result
  }

  return {
    async listRooms(filter = {}) {
      const { name, ...indexed } = check(adminInputs.filter, filter)
      const directory = new Directory(config, env)
      const page = await (name === undefined
        ? directory.page(indexed, ROOMS_PER_PAGE)
        : searchByName(directory, indexed, name))
      log('listRooms', { rooms: page.rooms.length })
      return page
    },
    showRoom: (roomId, { before } = {}) =>
      inRoom('showRoom', roomId, {}, (room) => room.ask('details', { before })),
    kick: (roomId, seat) =>
      inRoom('kick', roomId, seat, (room) => room.ask('kick', check(adminInputs.kick, seat))),
    mute: (roomId, seat) =>
      inRoom('mute', roomId, seat, (room) => room.ask('mute', check(adminInputs.mute, seat))),
    deleteChatLine: (roomId, { from, id }) =>
      inRoom('deleteChatLine', roomId, { from, id }, (room) => {
        check(adminInputs.line, { from, line: id })
        return room.ask('deleteChatLine', { from, id })
      }),
    end: (roomId, ending) =>
      inRoom('end', roomId, ending, (room) => {
        const { reason, result = { winners: [] } } = check(adminInputs.end, ending)
        return room.ask('end', { reason, result })
      }),
    exportRoom: (roomId) => inRoom('exportRoom', roomId, {}, (room) => room.ask('export')),
    restoreRoom: (roomId, file, { overwrite = false } = {}) =>
      inRoom('restoreRoom', roomId, { overwrite }, async (room) => ({
        restored: await room.restore(file, overwrite),
      })),
    deleteRoom: (roomId) =>
      inRoom(
        'deleteRoom',
        roomId,
        {},
        async (room) => void (await ignoreMissingRoom(config, env, room.id, room.ask('delete'))),
      ),
    deleteRooms: (which) =>
      allBatches((cursor) => batches.deleteRooms(check(adminInputs.purge, { ...which, cursor }))),
    removeUser: (userId) =>
      allBatches((cursor) => batches.removeUser(check(adminInputs.user, { userId, cursor }))),
    eraseUser: (userId) =>
      allBatches((cursor) => batches.eraseUser(check(adminInputs.user, { userId, cursor }))),
    listReports: ({ cursor } = {}) =>
      inDatabase('listReports', {}, (database) => listReports(database, cursor)),
    dismissReport: (reportId) =>
      inDatabase('dismissReport', { reportId }, (database) => deleteReport(database, reportId)),
    ban: (userId, as) =>
      allBatches((cursor) => batches.ban(check(adminInputs.ban, { ...as, userId, cursor }))),
    unban: (userId) => inDatabase('unban', { userId }, (database) => deleteBan(database, userId)),
    listBans: ({ cursor } = {}) =>
      inDatabase('listBans', {}, (database) => listBans(database, cursor)),
    exportPeople: ({ cursor } = {}) =>
      inDatabase('exportPeople', {}, (database) => exportPage(database, cursor)),
    restorePeople: (page, options) =>
      inDatabase('restorePeople', { table: page.table }, async (database) => {
        const directory = new Directory(config, env)
        check(adminInputs.restorePeople, { savedAt: String(options.savedAt) })
        return {
          rows: await restorePage(database, directory, check(tableRowsSchema, page), options),
        }
      }),
    async gamesPerDay({ days = 30 } = {}) {
      check(adminInputs.days, { days: String(days) })
      const counts = await new Directory(config, env).days(Date.now() - (days - 1) * DAY_MS)
      log('gamesPerDay')
      return counts
    },
  }
}
