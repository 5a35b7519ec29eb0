import { type Admin, allBatches, type DayCount } from '../protocol/admin.ts'
import { createHttp, createSend, type HttpOptions, roomPath, withQuery } from './http.ts'

/** The operator's operations over HTTP. `restoreRoom` also takes a Blob, since a browser cannot stream a request over HTTP/1.1. */
export interface AdminClient extends Admin {
  restoreRoom(
    roomId: string,
    file: ReadableStream<Uint8Array> | Blob,
    options?: { readonly overwrite?: boolean | undefined },
  ): Promise<{ readonly restored: boolean }>
}

/** The operator's routes of a server, for the console and the command. `token` is its ADMIN_TOKEN. */
export function createAdminClient(options: HttpOptions & { readonly token: string }): AdminClient {
  const server = { ...options, headers: { Authorization: `Bearer ${options.token}` } }
  const http = createHttp(server)
  const send = createSend(server)
  const room = (roomId: string) => `/admin${roomPath(roomId)}`
  const post = async (path: string, body: object) => void (await http(path, { body }))
  const remove = async (path: string) => void (await http(path, { method: 'DELETE' }))
  const inBatches = (path: string, body: object) =>
    allBatches((cursor) => http(path, { body: { ...body, cursor } }))
  return {
    listRooms: (filter) => http(withQuery('/admin/rooms', { ...filter })),
    showRoom: (roomId, chat) => http(withQuery(room(roomId), { ...chat })),
    kick: (roomId, seat) => post(`${room(roomId)}/kick`, seat),
    mute: (roomId, seat) => post(`${room(roomId)}/mute`, seat),
    deleteChatLine: (roomId, { from, id }) =>
      remove(withQuery(`${room(roomId)}/chat`, { from, line: id })),
    end: (roomId, ending) => post(`${room(roomId)}/end`, ending),
    async exportRoom(roomId) {
      const { body } = await send(`${room(roomId)}/export`)
      return body ?? new ReadableStream()
    },
    restoreRoom: (roomId, file, { overwrite } = {}) =>
      http(withQuery(room(roomId), { overwrite: overwrite ? 'true' : undefined }), {
        method: 'PUT',
        file,
      }),
    deleteRoom: (roomId) => remove(room(roomId)),
    deleteRooms: (which) => inBatches('/admin/purge', which),
    removeUser: (userId) => inBatches('/admin/users/remove', { userId }),
    eraseUser: (userId) => inBatches('/admin/users/erase', { userId }),
    listReports: (page) => http(withQuery('/admin/reports', { ...page })),
    dismissReport: (reportId) => remove(`/admin/reports/${encodeURIComponent(reportId)}`),
    ban: (userId, as) => inBatches('/admin/users/ban', { ...as, userId }),
    unban: (userId) => post('/admin/users/unban', { userId }),
    listBans: (page) => http(withQuery('/admin/bans', { ...page })),
    exportPeople: (page) => http(withQuery('/admin/people', { ...page })),
    restorePeople: ({ table, rows }, { savedAt, overwrite }) =>
      http(withQuery('/admin/people', { savedAt, overwrite: overwrite ? 'true' : undefined }), {
        method: 'PUT',
        file: new Blob([JSON.stringify({ table, rows })]),
      }),
    gamesPerDay: async (period) =>
      (await http<{ days: DayCount[] }>(withQuery('/admin/days', { ...period }))).days,
  }
}
