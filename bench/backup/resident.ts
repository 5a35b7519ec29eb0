// What Linux says of a process's memory. Elsewhere the figures are `NaN`.
import { readFileSync } from 'node:fs'

function read(pid: number | undefined, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, 'utf8')
  } catch {
    return ''
  }
}

/** The most bytes that a process has had in memory so far. It is `NaN` once it has ended. */
export function peakBytes(pid: number | undefined): number {
  return 1024 * Number(/VmHWM:\s+(\d+)/.exec(read(pid, 'status'))?.[1])
}

/** The id of the workerd that this process is running. */
export function workerdPid(): number | undefined {
  const children = read(process.pid, `task/${process.pid}/children`).split(' ').map(Number)
  return children.find((pid) => read(pid, 'comm').trim() === 'workerd')
}
