import type { VNode } from 'preact'
import type { ChatMessage, SeatDocument } from '../../client/index.ts'
import { wordingOf } from '../site/game-details.ts'
import { language, t } from '../text/language.ts'
import { enumerated } from '../text/phrases.ts'
import { Problem } from '../ui/fields.tsx'
import { fillSlots, slot } from '../ui/slots.tsx'
import { useTask } from '../ui/use-task.ts'
import { ChatForm } from './chat-form.tsx'
import { Feed } from './feed.tsx'
import { SeatName } from './seat-list.tsx'
import { useMuted } from './use-muted.ts'
import type { Visit } from './visit.ts'

/** The messages that this seat may read, and a way to write one. */
export function Chat(visit: Visit): VNode {
  const { doc, connection } = visit
  const loading = useTask()
  const { isMuted } = useMuted(doc)
  const messages = connection.chat.filter(({ from }) => !isMuted(from))
  const hidden = connection.chat.length - messages.length
  return (
    <div class="room-chat">
      <Feed label={t('Chat')}>
        {connection.hasEarlierChat && (
          <button
            type="button"
            class="link"
            onClick={() => loading.run(connection.loadEarlierChat)}
          >
            {t('Earlier messages')}
          </button>
        )}
        {connection.chat.length === 0 && <small>{t('Nobody has said anything yet.')}</small>}
        {messages.map((message) => (
          <Message key={`${message.from} ${message.id}`} doc={doc} message={message} />
        ))}
      </Feed>
      {hidden > 0 && (
        <small>
          {t('{count, plural, one {# muted message is} other {# muted messages are}} hidden.', {
            count: hidden,
          })}
        </small>
      )}
      <Problem text={loading.error} />
      {doc.you === null ? (
        <small>{t('Only players can write here.')}</small>
      ) : (
        <ChatForm {...visit} />
      )}
    </div>
  )
}

function Message({ doc, message }: { doc: SeatDocument; message: ChatMessage }): VNode {
  const { from, to, team, text, at } = message
  // Before the start a seat can change hands, and a line must not take the newcomer's name.
  const hasLeft = (id: string) =>
    !doc.room.seats.some(({ playerId, since = 0 }) => playerId === id && since <= at)
  const name = (id: string) =>
    hasLeft(id) ? t('someone who left') : <SeatName doc={doc} playerId={id} />
  // German needs another case of "you" here, so this is a different message from the plain "you".
  const readers = (to ?? []).map((id) =>
    id === doc.you && !hasLeft(id) ? t('{reader, select, other {you}}') : name(id),
  )
  const given = { from: slot(0), to: enumerated(readers.map((_, index) => slot(index + 1))) }
  const heading =
    team !== undefined
      ? t('{from}, to the team: {team}', { ...given, team: wordingOf(doc).value(team) })
      : to?.length
        ? t('{from}, privately to {to}', given)
        : given.from
  return (
    <p
      class="room-message"
      data-own={from === doc.you && !hasLeft(from)}
      data-private={to !== undefined}
      data-team={team !== undefined}
    >
      <small title={new Date(at).toLocaleString(language())}>
        {fillSlots(heading, [name(from), ...readers])}
      </small>
      <bdi>{text}</bdi>
    </p>
  )
}
