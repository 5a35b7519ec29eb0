import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { useMe } from '../session/me.ts'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import { useTask } from '../ui/use-task.ts'
import { hasPush, renewNotices, startNotices, stopNotices, wantsNotices } from './subscription.ts'

/** Turns this browser's notices on and off, on a site that can send them. */
export function NotifySwitch(): VNode | null {
  const me = useMe()
  const [isOn, setOn] = useState(wantsNotices)
  const task = useTask()
  const isOffered = me?.hasDatabase && me.kind !== 'nobody' && !me.isBanned
  useEffect(() => {
    if (isOffered) renewNotices().catch(() => setOn(false))
  }, [isOffered])
  if (!isOffered) return null
  if (!hasPush()) {
    // Safari on a phone gives push only to a site that has been installed.
    return 'standalone' in navigator && isSecureContext ? (
      <small>{t('To be told of your turn, add this site to your Home Screen.')}</small>
    ) : null
  }
  const toggle = () =>
    task.run(() => (isOn ? stopNotices() : startNotices()).then(() => setOn(!isOn)))
  return (
    <>
      <label class="field switch">
        <span>{t('Notify me')}</span>
        <input type="checkbox" checked={isOn !== task.isBusy} onChange={toggle} />
        <small>{t('Of a start, your turn and a rematch, when you are not looking.')}</small>
      </label>
      <Problem text={task.error} />
    </>
  )
}
