import { useEffect, useState } from 'preact/hooks'
import { withQuery } from '../../client/http.ts'
import { http } from '../session/api.ts'
import { whenKnown } from '../session/me.ts'
import { useTask } from '../ui/use-task.ts'

/** The pages of a route that have been read so far. */
export interface Pages<Page> {
  readonly pages: readonly Page[]
  readonly error: string | undefined
  /** Reads the next page, or the one that failed. It is absent at the end. */
  readonly more: (() => void) | undefined
}

/** Reads the first page of a route, and then one more at each request. Key its component by the path. */
export function usePages<Page extends { cursor?: string | undefined }>(path: string): Pages<Page> {
  const [pages, setPages] = useState<readonly Page[]>([])
  const task = useTask()
  const cursor = pages.at(-1)?.cursor
  const more = () =>
    task.run(async () => {
      await whenKnown()
      setPages([...pages, await http<Page>(withQuery(path, { cursor }))])
    })
  useEffect(more, [])
  return { pages, error: task.error, more: cursor !== undefined || task.error ? more : undefined }
}
