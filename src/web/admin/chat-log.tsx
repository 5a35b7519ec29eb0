import type { VNode } from 'preact'
import type { ChatMessage } from '../../client/index.ts'
import type { RoomDetails } from '../../protocol/admin.ts'
import { Feed } from '../room/feed.tsx'
import { isolated, listed } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import type { ConsoleProps } from './console-props.ts'
import { Badge, Panel } from './controls.tsx'
import { formatTime } from './format.ts'

const QUOTED_CHARACTERS = 80

type ChatProps = ConsoleProps & { room: RoomDetails }

/** All that was said in a room, in private too, with a way to delete each line. */
export function ChatLog({
  onEarlier,
  ...props
}: ChatProps & { onEarlier(): Promise<void> }): VNode {
  const { chat, chatCursor } = props.room
  const loading = useTask()
  return (
    <Panel title="Chat">
      {chat.length === 0 && chatCursor === undefined ? (
        <p class="admin-note">Nobody has said anything.</p>
      ) : (
        <Feed label="Messages">
          {chatCursor !== undefined && (
            <button type="button" aria-busy={loading.isBusy} onClick={() => loading.run(onEarlier)}>
              Earlier messages
            </button>
          )}
          {chat.map((line) => (
            <Line key={`${line.from} ${line.id}`} {...props} line={line} />
          ))}
        </Feed>
      )}
      <Problem text={loading.error} />
    </Panel>
  )
}

function Line({ admin, ask, room, line }: ChatProps & { line: ChatMessage }): VNode {
  const { from, id, to, text, at } = line
  // A seat can change hands, and a line must not take the newcomer's name.
  function nameOf(playerId: string): string {
    const seat = room.seats.find((each) => each.playerId === playerId && each.since <= at)
    return `${seat ? isolated(seat.name) : 'Someone who left'} (${playerId})`
  }
  const remove = () =>
    ask({
      question: 'Delete this message?',
      consequence: `${nameOf(from)} wrote “${isolated(shorten(text))}”. It is deleted for good.`,
      yes: 'Yes, delete',
      run: () => admin.deleteChatLine(room.roomId, { from, id }).then(() => 'Deleted the message.'),
    })
  return (
    <div class="admin-message" data-private={to !== undefined}>
      <div>
        <small class="admin-line">
          <strong>{nameOf(from)}</strong>
          {to && <Badge word="private" />}
          {to && <span>to {listed(to.map(nameOf))}</span>}
          <span>{formatTime(at)}</span>
        </small>
        <bdi>{text}</bdi>
      </div>
      <button
        type="button"
        class="link admin-danger"
        aria-label={`Delete “${shorten(text)}”`}
        onClick={remove}
      >
        Delete
      </button>
    </div>
  )
}

function shorten(text: string): string {
  const characters = [...text]
  if (characters.length <= QUOTED_CHARACTERS) return text
  return `${characters.slice(0, QUOTED_CHARACTERS).join('')}…`
}
