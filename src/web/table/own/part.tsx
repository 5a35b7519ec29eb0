import { type ComponentChildren, type ComponentType, createContext, h } from 'preact'
import { useContext, useErrorBoundary } from 'preact/hooks'
import type { PartProps, Parts, Picker } from './part-props.ts'
import './own.css'

/** The game's own parts, and what they are handed. */
export interface OwnParts {
  readonly parts: Parts
  readonly picker: Picker
  /** A part has thrown. */
  onError(error: unknown): void
}

/** There are none outside the generic table. */
export const PartsContext = createContext<OwnParts | undefined>(undefined)

/** Whether the game has a part of its own. */
export function useHasPart(name: keyof Parts): boolean {
  return useContext(PartsContext)?.parts[name] !== undefined
}

interface SlotProps<Own> {
  /** Picks the part, as in `({ Face }) => Face`. */
  of(parts: Parts): ComponentType<PartProps & Own> | undefined
  /** What this kind of part gets beyond the picker. */
  props: Own
  /** The default part. */
  children: ComponentChildren
}

/** The game's own part if it has one, and otherwise the default. */
export function Part<Own>({ of, props, children }: SlotProps<Own>): ComponentChildren {
  const own = useContext(PartsContext)
  const component = own && of(own.parts)
  if (!component) return children
  return <Guard onError={own.onError}>{h(component, { ...own.picker, ...props, children })}</Guard>
}

function Guard(
  props: Pick<OwnParts, 'onError'> & { children: ComponentChildren },
): ComponentChildren {
  const [error] = useErrorBoundary(props.onError)
  return error ? null : props.children
}
