import type { Config } from '../config.ts'
import type { ServerEnv } from '../env.ts'
import { requireDatabase } from './binding.ts'
import { SCHEMA } from './schema.ts'

/** What a statement's parameter may be. */
export type Value = string | number | null

/** SQL, and the values of its parameters. */
export type Statement = readonly [sql: string, ...values: Value[]]

/** The site's D1 database. It makes its tables when it first misses one, so it needs no set-up. */
export class Database {
  readonly #d1: D1Database

  /** It throws UNAVAILABLE if the Worker has none. */
  constructor(config: Config, env: ServerEnv) {
    this.#d1 = requireDatabase(config, env)
  }

  /** Runs one statement, and returns its rows. */
  query<Row>(...statement: Statement): Promise<Row[]> {
    return this.#withTables(async () => (await this.#prepare(statement).all<Row>()).results)
  }

  /** Runs statements so that all take effect or none does, and returns the rows of each. */
  batch<Row>(statements: readonly Statement[]): Promise<Row[][]> {
    return this.#withTables(async () => {
      const answers = await this.#d1.batch<Row>(statements.map((each) => this.#prepare(each)))
      return answers.map(({ results }) => results)
    })
  }

  #prepare([sql, ...values]: Statement): D1PreparedStatement {
    return this.#d1.prepare(sql).bind(...values)
  }

  async #withTables<Result>(run: () => Promise<Result>): Promise<Result> {
    try {
      return await run()
    } catch (error) {
      if (!/no such table/.test(String(error))) throw error
      await this.#d1.batch(SCHEMA.map((each) => this.#d1.prepare(each)))
      return run()
    }
  }
}
