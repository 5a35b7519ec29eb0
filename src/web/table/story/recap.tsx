import type { VNode } from 'preact'
import { isRecord, own } from '../../../engine/utils/json.ts'
import { title } from '../../text/phrases.ts'
import type { Scene } from '../scene.ts'
import { recapIn } from './tricks.ts'
import './story.css'

/** How a deal ended: its event's words, and a row for each of its fields that has a number a player. */
export function Recap({ scene }: { scene: Scene }): VNode | null {
  const { doc, table, events, wording } = scene
  const event = recapIn(table, events)
  if (!event || doc.room.status !== 'playing') return null
  const ids = doc.view.players.map(({ id }) => id)
  const rows = Object.entries(event.payload).flatMap(([name, value]) => {
    const numbers = ids.map((id) => (isRecord(value) ? own(value, id) : undefined))
    return numbers.some((each) => typeof each === 'number') ? [{ name, numbers }] : []
  })
  return (
    <table class="recap">
      <caption>{wording.message('event', event.type, event.payload) || title(event.type)}</caption>
      <thead>
        <tr>
          <td />
          {ids.map((id) => (
            <th key={id} scope="col">
              {wording.value(id)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, numbers }) => (
          <tr key={name}>
            <th scope="row">{wording.label(name)}</th>
            {numbers.map((each, at) => (
              <td key={at}>{wording.value(each) || '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}
