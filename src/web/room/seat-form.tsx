import type { VNode } from 'preact'
import { SignInLink } from '../account/sign-in-link.tsx'
import { useName } from '../session/use-name.ts'
import { t } from '../text/language.ts'
import { NameField, Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'

interface SeatFormProps {
  onJoin(name: string): Promise<void>
  note?: string
}

/** Asks for a name, and takes a seat under it. */
export function SeatForm({ onJoin, note }: SeatFormProps): VNode {
  const [name, setName] = useName()
  const joining = useTask()
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault()
        joining.run(() => onJoin(name))
      }}
    >
      <NameField name={name} onChange={setName} />
      <Problem text={joining.error} />
      <button type="submit" class="primary" disabled={joining.isBusy}>
        {t('Take a seat')}
      </button>
      {note && <small>{note}</small>}
      <SignInLink class="text-link" />
    </form>
  )
}
