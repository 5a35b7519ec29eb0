/** A CSV file's text, as `import text from './cards.csv' with { type: 'text' }` gives it. */
declare module '*.csv' {
  const text: string
  export default text
}

// This build needs nothing of Node's. The published types would bring Node's globals into a Worker.
declare module 'papaparse/papaparse.min.js' {
  const papa: {
    parse(
      text: string,
      settings: { delimiter: string; newline: '\n' },
    ): { data: string[][]; errors: { row: number }[] }
  }
  export default papa
}
