/** A share from 0 to 1, as in "12.5%". */
export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`
}
