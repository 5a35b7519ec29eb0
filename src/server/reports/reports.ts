// Players' reports and the operator's bans, in D1.
import type { BanPage, PlayerReport, ReportPage } from '../../protocol/admin.ts'
import { parseCursor } from '../database/cursor.ts'
import type { Database } from '../database/database.ts'

const PAGE_SIZE = 50

/** Stores a report, in place of any with the same id. */
export async function saveReport(database: Database, report: PlayerReport): Promise<void> {
  const { id, reportedAt, reporter, accused } = report
  await database.query(
    'INSERT OR REPLACE INTO decklet_reports VALUES (?, ?, ?, ?, ?)',
    ...[id, reportedAt, reporter.userId, accused.userId, JSON.stringify(report)],
  )
}

/** A page of reports, newest first. */
export async function listReports(database: Database, cursor?: string): Promise<ReportPage> {
  const rows = await database.query<{ report: string; cursor: string }>(
    `SELECT report, printf('%d.%s', reported_at, id) AS cursor FROM decklet_reports
      WHERE (reported_at, id) < (?, ?) ORDER BY reported_at DESC, id DESC LIMIT ?`,
    ...parseCursor(cursor),
    PAGE_SIZE + 1,
  )
  const reports = rows.slice(0, PAGE_SIZE).map(({ report }): PlayerReport => JSON.parse(report))
  return { reports, ...nextPage(rows) }
}

/** Deletes a report, if there is one with this id. */
export async function deleteReport(database: Database, id: string): Promise<void> {
  await database.query('DELETE FROM decklet_reports WHERE id = ?', id)
}

/** Bans someone, which settles the reports about them. Without a name it takes their account's. */
export async function saveBan(database: Database, userId: string, name?: string): Promise<void> {
  await database.batch([
    [
      `INSERT OR IGNORE INTO decklet_bans
        VALUES (?1, ?2, coalesce(?3, (SELECT name FROM decklet_accounts WHERE id = ?1), ''))`,
      ...[userId, Date.now(), name ?? null],
    ],
    ['DELETE FROM decklet_reports WHERE accused_id = ?', userId],
  ])
}

/** Lifts a ban, if there is one. */
export async function deleteBan(database: Database, userId: string): Promise<void> {
  await database.query('DELETE FROM decklet_bans WHERE user_id = ?', userId)
}

/** A page of bans, newest first. */
export async function listBans(database: Database, cursor?: string): Promise<BanPage> {
  const rows = await database.query<BanPage['bans'][number] & { cursor: string }>(
    `SELECT user_id AS userId, name, banned_at AS bannedAt,
      printf('%d.%s', banned_at, user_id) AS cursor FROM decklet_bans
      WHERE (banned_at, user_id) < (?, ?) ORDER BY banned_at DESC, user_id DESC LIMIT ?`,
    ...parseCursor(cursor),
    PAGE_SIZE + 1,
  )
  const bans = rows.slice(0, PAGE_SIZE).map(({ cursor: _, ...ban }) => ban)
  return { bans, ...nextPage(rows) }
}

function nextPage(rows: readonly { cursor: string }[]): { cursor?: string } {
  const last = rows.length > PAGE_SIZE ? rows[PAGE_SIZE - 1] : undefined
  return last ? { cursor: last.cursor } : {}
}
