import type { VNode } from 'preact'
import { Fragment } from 'preact'
import { useState } from 'preact/hooks'
import type { ChatMessage, SeatDocument } from '../../client/index.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { ChatForm } from './chat-form.tsx'
import { Feed } from './feed.tsx'
import { SeatName } from './seat-list.tsx'
import type { Visit } from './visit.ts'

/** The messages that this seat may read, and a way to write one. */
export function Chat(visit: Visit): VNode {
  const { doc, connection } = visit
  const [mayHaveEarlier, setMayHaveEarlier] = useState(connection.chat.length > 0)
  const loading = useTask()
  const loadEarlier = () => connection.loadEarlierChat().then(setMayHaveEarlier)
  return (
    <div class="room-chat">
      <Feed label="Chat">
        {mayHaveEarlier && (
          <button type="button" class="link" onClick={() => loading.run(loadEarlier)}>
            Earlier messages
          </button>
        )}
        {connection.chat.length === 0 && <small>Nobody has said anything yet.</small>}
        {connection.chat.map((message) => (
          <Message key={`${message.from} ${message.id}`} doc={doc} message={message} />
        ))}
      </Feed>
      <Problem text={loading.error} />
      {doc.you === null ? <small>Only players can write here.</small> : <ChatForm {...visit} />}
    </div>
  )
}

function Message({ doc, message }: { doc: SeatDocument; message: ChatMessage }): VNode {
  const { from, to, text, at } = message
  // Before the start a seat can change hands, and a line must not take the newcomer's name.
  const hasLeft = (id: string) =>
    !doc.room.seats.some(({ playerId, since = 0 }) => playerId === id && since <= at)
  const name = (id: string) =>
    hasLeft(id) ? 'someone who left' : <SeatName doc={doc} playerId={id} />
  return (
    <p
      class="room-message"
      data-own={from === doc.you && !hasLeft(from)}
      data-private={to !== undefined}
    >
      <small title={new Date(at).toLocaleString()}>
        {name(from)}
        {to?.map((playerId, index) => (
          <Fragment key={playerId}>
            {index === 0 ? ', privately to ' : ', '}
            {playerId === doc.you && !hasLeft(playerId) ? 'you' : name(playerId)}
          </Fragment>
        ))}
      </small>
      <bdi>{text}</bdi>
    </p>
  )
}
