import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { DeckletError } from '../../client/index.ts'
import { client } from '../session/api.ts'
import { navigate, roomLink } from '../site/router.ts'
import { whyNoWatching } from '../text/failures.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'

const LINK = /\/r\/([\w-]+)(\S*)/

/** Goes to a room by its code, however it is typed, or by a pasted link. */
export function JoinForm(): VNode {
  const [typed, setTyped] = useState('')
  const finding = useTask()
  const find = async () => {
    // What follows the id is kept: a private link carries its seat there.
    const [, code = typed.replace(/[^\p{L}\p{N}]/gu, ''), rest = ''] = LINK.exec(typed) ?? []
    navigate(roomLink(await roomIdOf(code)) + (/^[/?#]/.test(rest) ? rest : ''))
  }
  return (
    <form
      class="home-join"
      onSubmit={(event) => {
        event.preventDefault()
        finding.run(find)
      }}
    >
      <label class="field">
        <span>{t('Room code or link')}</span>
        <input
          value={typed}
          required
          placeholder="xxxx-xxxx-xxxx"
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <button type="submit" aria-busy={finding.isBusy}>
        {t('Join')}
      </button>
      <Problem text={finding.error} />
    </form>
  )
}

// The server forgives case and look-alike letters, and seats are kept under its spelling.
async function roomIdOf(code: string): Promise<string> {
  try {
    if (code) return (await client.room(code)).room.id
  } catch (error) {
    // A room that may not be watched may still have a seat.
    if (whyNoWatching(error)) return code
    if (!(error instanceof DeckletError && error.code === 'ROOM_NOT_FOUND')) throw error
  }
  throw new Error(t('No room has that code. Check it, or ask for the link.'))
}
