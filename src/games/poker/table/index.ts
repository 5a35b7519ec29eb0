// Hold'em's own parts of the generic table.
import './poker.css'

export { Controls } from './controls.tsx'
export { describeEvent } from './describe-event.ts'
export { Area } from './middle.tsx'
export { Place } from './place.tsx'
