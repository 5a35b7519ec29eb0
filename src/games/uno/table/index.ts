// UNO's parts of the generic table.
import './table.css'

export { Controls } from './controls.tsx'
export { Face } from './face.tsx'
export { Area } from './piles.tsx'
export { Place } from './place.tsx'
