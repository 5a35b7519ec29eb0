import { defineConfig } from 'vite'

export default defineConfig({
  // With this, the page and the tests can import a CSV file's text, as the Worker can.
  plugins: [
    {
      name: 'csv',
      transform: {
        filter: { id: /\.csv$/i },
        handler: (text) => `export default ${JSON.stringify(text)}`,
      },
    },
  ],
  build: {
    outDir: '.wrangler/web',
    // The oldest browsers that have all that the page's styles use.
    target: ['chrome122', 'edge122', 'firefox128', 'safari16.4', 'ios16.4'],
    // The page's Content-Security-Policy refuses `data:` URLs, so nothing is inlined.
    assetsInlineLimit: 0,
    // What the home page needs is one file, which compresses better than many small ones.
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: 'index', tags: ['$initial'] }] } },
    },
  },
})
