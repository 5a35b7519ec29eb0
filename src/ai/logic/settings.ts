/** Throws unless a limit is a whole number of at least `min`, or `Infinity`. */
export function checkLimit(name: string, value: number, min: number): void {
  if (value === Infinity || (Number.isInteger(value) && value >= min)) return
  throw new RangeError(`${name} must be a whole number from ${min}, not ${value}`)
}

/** Passes on what a `heuristicFn` returned, unless it would spoil every comparison. */
export function checkEstimate(value: number): number {
  if (typeof value === 'number' && !Number.isNaN(value)) return value
  throw new TypeError(`heuristicFn must give a number, not ${value}`)
}
