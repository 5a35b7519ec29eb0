import { useLayoutEffect, useState } from 'preact/hooks'

/**
 * Follows a value that is kept outside the components, such as the address or what is stored.
 * `listen` returns the function that stops it. The setter is for changes that it does not report.
 */
export function useOutsideValue<Value>(
  read: () => Value,
  listen: (onChange: () => void) => () => void,
): [Value, (value: Value) => void] {
  const [value, setValue] = useState(read)
  // A plain effect waits for the next frame, and would miss a change that came before it.
  useLayoutEffect(() => listen(() => setValue(read)), [])
  return [value, setValue]
}
