import type { VNode } from 'preact'
import { t } from '../text/language.ts'
import { Problem } from '../ui/fields.tsx'
import type { Pages } from './use-pages.ts'
import './ratings.css'

/** A rating, with a question mark while it rests on few games. */
export function Rating(props: { rating: number; isProvisional: boolean }): VNode {
  return (
    <b>
      {props.rating}
      {props.isProvisional && <abbr title={t('Too few games to be sure')}>?</abbr>}
    </b>
  )
}

/** A rating after a game, and what the game did to it. */
export function Change({ before, after }: { before: number; after: number }): VNode {
  const sign = after < before ? '−' : '+'
  return (
    <span class="rating-change" data-sign={sign}>
      {after} <b>{sign + Math.abs(after - before)}</b>
    </span>
  )
}

/** The end of a list: why it failed, and the way to more of it. */
export function More({ error, more }: Pages<unknown>): VNode {
  return (
    <>
      <Problem text={error} />
      {more && (
        <button type="button" onClick={more}>
          {error ? t('Try again') : t('Show more')}
        </button>
      )}
    </>
  )
}
