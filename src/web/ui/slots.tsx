// Elements inside a sentence, whose place in it differs by language.
import { type ComponentChildren, Fragment, type VNode } from 'preact'

const MARK = '\ufffc'

/** What to give a message in place of the element with this index. */
export function slot(index: number): string {
  return `${MARK}${index}${MARK}`
}

/** A message, with the elements in its slots. */
export function fillSlots(text: string, elements: readonly ComponentChildren[]): VNode[] {
  return text
    .split(MARK)
    .map((part, at) => <Fragment key={at}>{at % 2 ? elements[Number(part)] : part}</Fragment>)
}
