import { useOutsideValue } from '../ui/use-outside-value.ts'
import { load, onSavedElsewhere, save } from './storage.ts'

/** The longest name that a server takes, unless its operator says otherwise. */
export const NAME_LENGTH = 40

/** The name that was last typed in this browser. */
export function lastName(): string {
  return load('name') ?? ''
}

/** That name, and a way to change it. It is kept as it is typed, for every screen and tab. */
export function useName(): [string, (name: string) => void] {
  const [name, setName] = useOutsideValue(lastName, (onChange) =>
    onSavedElsewhere((key) => key === 'name' && onChange()),
  )
  const change = (typed: string) => {
    save('name', typed)
    setName(typed)
  }
  return [name, change]
}
