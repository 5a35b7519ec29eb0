import { readFileSync } from 'node:fs'

/** Node's `load` hook, which makes a CSV file a module that exports its text. */
export function load<Context, Loaded>(
  url: string,
  context: Context,
  next: (url: string, context: Context) => Loaded,
): Loaded | { format: 'module'; source: string; shortCircuit: true } {
  if (!/^file:.*\.csv$/i.test(url)) return next(url, context)
  const source = `export default ${JSON.stringify(readFileSync(new URL(url), 'utf8'))}`
  return { format: 'module', source, shortCircuit: true }
}
