// Dou Dizhu's parts of the generic table.
import './table.css'

export { Area } from './areas.tsx'
export { Controls } from './controls.tsx'
export { Place } from './place.tsx'
