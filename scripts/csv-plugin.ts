import type { Plugin } from 'vite'

/** Makes a CSV file a module that exports its text, as Wrangler does by itself. */
export const csvPlugin: Plugin = {
  name: 'csv',
  transform: {
    filter: { id: /\.csv$/i },
    handler: (text) => `export default ${JSON.stringify(text)}`,
  },
}
