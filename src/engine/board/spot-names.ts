/** The spots that every tile has, besides those that its look names. */
export const COMMON_SPOTS: readonly string[] = [
  'centre',
  'north',
  'north-east',
  'east',
  'south-east',
  'south',
  'south-west',
  'west',
  'north-west',
]
