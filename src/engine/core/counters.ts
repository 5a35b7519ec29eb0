/** A number after a gain or a payment. It throws rather than go below zero, or count backwards. */
export function changedCount(name: string, count: unknown, sign: 1 | -1, amount: number): number {
  const verb = sign > 0 ? 'gain' : 'pay'
  if (typeof count !== 'number')
    throw new TypeError(`Cannot ${verb} ${name}, which is not a number`)
  if (!(amount >= 0 && Number.isFinite(amount)))
    throw new RangeError(`Cannot ${verb} ${amount} of ${name}`)
  if (sign < 0 && amount > count) {
    throw new RangeError(
      `Cannot pay ${amount} of ${name}, which is ${count}: refuse the move in validate`,
    )
  }
  return count + sign * amount
}
