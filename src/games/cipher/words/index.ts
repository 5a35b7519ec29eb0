export { de } from './de.ts'
export { ja } from './ja.ts'
export { zh } from './zh.ts'
