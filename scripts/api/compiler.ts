// API Extractor's compiler, since TypeScript 7 has no stable interface to its checker.
export { default as ts } from '../../node_modules/@microsoft/api-extractor/node_modules/typescript/lib/typescript.js'
