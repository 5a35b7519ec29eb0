import type { RefObject, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { GroupsField } from '../../../../engine/state/open-fields.ts'
import { t } from '../../../text/language.ts'
import { useArrowKeys } from '../../../ui/use-arrow-keys.ts'
import { useOrder } from '../../cards/order.ts'
import { SortButton } from '../../cards/sort-button.tsx'
import { type Destination, destinationAt, type Groups, moveItems, shiftItems } from './arrange.ts'
import type { FieldProps } from './field-props.ts'
import { itemsOf } from './items.tsx'
import { useFittedItems } from './use-fitted-items.ts'
import { useItemDrag } from './use-item-drag.ts'

/** Items to put into groups: by dragging, or by selecting some and then saying where they go. */
export function GroupsInput(props: FieldProps<GroupsField, Groups>): VNode {
  const { context, open, label, value: groups, start, onChange } = props
  const [tapped, setTapped] = useState<readonly string[]>([])
  const root = useRef<HTMLFieldSetElement>(null)
  const focusOn = useFocusAfterMove(root)
  useFittedItems(root)
  const items = itemsOf(context, open.from, useOrder(context))
  const selected = tapped.filter((id) => items.has(id))
  const placed = new Set(groups.flat())
  const placedAtStart = new Set(start.flat())
  const loose = [...items.keys()].filter((id) => !placed.has(id))
  const along = (id: string) => (selected.includes(id) ? selected : [id])

  function moved(ids: readonly string[], to: Destination): Groups | undefined {
    const after = moveItems(groups, ids, to)
    const isIdle = to === 'out' ? !ids.some((id) => placed.has(id)) : ids.length === 0
    return isIdle || after.length > open.max ? undefined : after
  }
  function move(ids: readonly string[], to: Destination): void {
    const after = moved(ids, to)
    if (!after) return
    onChange(after)
    setTapped([])
    focusOn(ids.at(-1))
  }
  function tap(id: string): void {
    const to = destinationAt(groups, selected, id)
    if (to) move(selected, to)
    else
      setTapped(selected.includes(id) ? selected.filter((each) => each !== id) : [...selected, id])
  }
  const { carried, handlers } = useItemDrag(tap, (id, to) => move(along(id), to))
  const lifted = carried ? along(carried.item) : []
  const over = carried?.to

  const itemButton = (id: string, gap?: 'before' | 'after') => (
    <button
      key={id}
      type="button"
      class="compose-item"
      aria-label={items.get(id)?.name}
      aria-pressed={selected.includes(id)}
      data-item={id}
      data-faulted={props.faulted.includes(id) || undefined}
      data-moved={placed.has(id) !== placedAtStart.has(id) || undefined}
      data-lifted={lifted.includes(id) || undefined}
      data-gap={gap}
      {...handlers(id)}
    >
      {items.get(id)?.picture}
    </button>
  )
  const placeButton = (to: 'new' | 'out', text: string) => (
    <button
      type="button"
      aria-disabled={!moved(carried ? lifted : selected, to)}
      data-drop={to}
      onClick={() => move(selected, to)}
    >
      {text}
    </button>
  )
  const shiftButton = (by: -1 | 1, sign: string, name: string) => {
    const after = shiftItems(groups, selected, by)
    return (
      <button
        type="button"
        aria-label={name}
        aria-disabled={!after}
        onClick={() => after && onChange(after)}
      >
        {sign}
      </button>
    )
  }

  return (
    <fieldset class="compose-field compose-groups" aria-label={label} ref={root}>
      <Tray name={t('Groups')} drop="new" isOver={over === 'new'}>
        {groups.map((group, at) => {
          const index = typeof over === 'object' && over.group === at ? over.index : -1
          const gapAt = (place: number) =>
            place === index ? 'before' : place === index - 1 ? 'after' : undefined
          return (
            // biome-ignore lint/a11y/useSemanticElements: a fieldset would be taken for the field's own
            <div
              key={at}
              class="compose-group"
              role="group"
              aria-label={t('Group {number}', { number: at + 1 })}
              data-drop={at}
            >
              {group.map((id, place) => itemButton(id, gapAt(place)))}
            </div>
          )
        })}
      </Tray>
      <p class="compose-help" role="status">
        {selected.length > 0
          ? t('{count} selected. Tap a group to add to it.', { count: selected.length })
          : groups.length < open.min
            ? t('{min, plural, one {Make a group} other {Make # groups}}: tap or drag.', {
                min: open.min,
              })
            : open.all && loose.length > 0
              ? t('{count} still to place', { count: loose.length })
              : t('Tap or drag. Only you see this draft.')}
      </p>
      <div class="compose-tools">
        {placeButton('new', t('New group'))}
        {shiftButton(-1, '←', t('Move earlier'))}
        {shiftButton(1, '→', t('Move later'))}
        {placeButton('out', t('Take out'))}
        <SortButton context={context} />
      </div>
      <Tray name={t('In no group')} drop="out" isOver={over === 'out'}>
        {loose.map((id) => itemButton(id))}
      </Tray>
      {carried && (
        <div class="compose-carried" style={carriedAt(root.current, carried)} aria-hidden="true">
          {lifted.map((id) => items.get(id)?.picture)}
        </div>
      )}
    </fieldset>
  )
}

interface TrayProps {
  name: string
  drop: 'new' | 'out'
  isOver: boolean
  children: VNode[]
}

/** Its items are one tab stop. */
function Tray({ name, drop, isOver, children }: TrayProps): VNode {
  const tray = useArrowKeys<HTMLElement>()
  return (
    <section
      class="compose-items compose-tray"
      aria-label={name}
      ref={tray}
      data-drop={drop}
      data-over={isOver || undefined}
    >
      {children}
    </section>
  )
}

/** An item that changes its group gets a new button, so the focus has to be handed on. */
function useFocusAfterMove(root: RefObject<HTMLElement | null>): (id: string | undefined) => void {
  const next = useRef<string>(undefined)
  useLayoutEffect(() => {
    if (next.current === undefined) return
    root.current?.querySelector<HTMLElement>(`[data-item="${CSS.escape(next.current)}"]`)?.focus()
    next.current = undefined
  })
  return (id) => {
    next.current = id
  }
}

function carriedAt(
  field: HTMLElement | null,
  { x, y }: { x: number; y: number },
): { left: string; top: string } {
  const { left = 0, top = 0 } = field?.getBoundingClientRect() ?? {}
  return { left: `${x - left}px`, top: `${y - top}px` }
}
