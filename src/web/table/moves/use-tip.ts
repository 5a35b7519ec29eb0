// Against bots, each thing that a player is asked to do is pointed out the first time.
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks'
import { load, save } from '../../session/storage.ts'
import type { TableProps } from '../../site/game-page.ts'
import { t } from '../../text/language.ts'
import type { Wording } from '../../text/wording.ts'
import type { Target } from '../scene.ts'
import { grouped } from './grouped.ts'
import { buttonLabels, describePurpose } from './move-words.ts'
import { type Narrowed, sheetRoutes } from './narrow.ts'
import { offersOf } from './offers.ts'
import { isMultiChoice, type Route } from './routes.ts'

/** How to do what is new to the player, and where. */
export interface Tip {
  readonly lines: readonly string[]
  readonly targets: readonly Target[]
  /** The routes whose buttons it points at. */
  readonly buttons: readonly Route[]
  /** What it teaches, each as a type of move and its step. */
  readonly lessons: readonly string[]
}

/** The tip for this moment, if anything in it is new. It is over once the player has chosen something. */
export function useTip(
  { doc, hint }: TableProps,
  now: Narrowed,
  wording: Wording,
  prompt: string,
  movesSent: number,
): Tip | undefined {
  const key = `taught:${doc.room.game}`
  const before = useRef<{ moment: string; taught: readonly string[] }>(undefined)
  const tip = useMemo(() => {
    if (!hint) return undefined
    // Where all play at once, a bot's move must not take a tip away before it is read.
    const moment = [doc.view.turn, movesSent, now.draft.taken.length].join()
    if (before.current?.moment !== moment)
      before.current = { moment, taught: load<string[]>(key) ?? [] }
    return tipOf(now, wording, prompt, before.current.taught)
  }, [doc.seq, now.draft.taken.length, hint === undefined])
  useLayoutEffect(() => {
    if (tip) save(key, [...new Set([...(load<string[]>(key) ?? []), ...tip.lessons])])
  }, [tip])
  return tip
}

function tipOf(
  now: Narrowed,
  wording: Wording,
  prompt: string,
  taught: readonly string[],
): Tip | undefined {
  const at = now.draft.taken.length
  const lessonOf = ({ action, steps }: Route) => `${action.type}.${steps[at]?.field ?? ''}`
  const fresh = now.routes.filter(
    (route) => !route.action.optional && !taught.includes(lessonOf(route)),
  )
  // A sheet has its own help.
  if (fresh.length === 0 || sheetRoutes(now)) return undefined
  const spotsOf = ({ steps }: Route) => {
    const step = steps[at]
    return (isMultiChoice(step) ? step.items : [step]).flatMap((choice) => choice?.spot ?? [])
  }
  const types = new Set(now.routes.flatMap(({ action }) => (action.optional ? [] : action.type)))
  const onTable = fresh.filter((route) => spotsOf(route).length > 0)
  const lines = [...grouped(onTable, (route) => spotsOf(route)[0]?.kind ?? '')].map(
    ([kind, routes]) => {
      if (now.multiChoice) return t('Tap each one that you want, then press the button')
      const how = t(
        '{kind, select, card {Tap a lit card} pile {Tap a lit pile} player {Tap a lit player} other {Tap a marked place on the board}}',
        { kind },
      )
      const why = types.size > 1 && describePurpose(wording, routes, at)
      return why && why !== prompt ? t('{move}: {details}', { move: how, details: why }) : how
    },
  )
  // One thing at a time: buttons wait until nothing on the table is new.
  if (lines.length === 0) {
    if (at > 0) return undefined
    const { buttons, forms } = offersOf(now)
    const isAllButtons = forms.length === 0 && now.routes.every((each) => !spotsOf(each)[0])
    if (!isAllButtons || buttons.length < 2) return buttonTip(now, wording, fresh, lessonOf)
    // Naming one answer to a question would read as advice.
    const lessons = [...new Set(fresh.map(lessonOf))]
    return { lines: [t('Choose with a button')], targets: [], buttons: fresh, lessons }
  }
  return {
    lines,
    targets: [...new Set(onTable.flatMap(spotsOf).flatMap(({ targets }) => targets))],
    buttons: [],
    lessons: [...new Set(onTable.map(lessonOf))],
  }
}

function buttonTip(
  now: Narrowed,
  wording: Wording,
  fresh: readonly Route[],
  lessonOf: (route: Route) => string,
): Tip | undefined {
  const { buttons, forms } = offersOf(now)
  const isFresh = (routes: readonly Route[]) => routes.some((route) => fresh.includes(route))
  const form = forms.find(isFresh)
  const at = buttons.findIndex(({ routes }) => isFresh(routes))
  const routes = form ?? buttons[at]?.routes
  if (!routes) return undefined
  const line = form
    ? t('Set it as you like, then press the gold button')
    : t('You can press “{button}”', { button: buttonLabels(wording, now, buttons)[at] ?? '' })
  return {
    lines: [line],
    targets: [],
    buttons: routes,
    lessons: [...new Set(routes.map(lessonOf))],
  }
}
