import type { VNode } from 'preact'
import type { KnownGoods } from '../../../engine/knowledge/visible-goods.ts'
import type { ValueLook } from '../../../engine/rules/table.ts'
import { isRecord, own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { nameOf } from '../../text/names.ts'
import { words } from '../../text/phrases.ts'
import { isCard } from '../../text/wording.ts'
import { CardPicture } from '../cards/card-picture.tsx'
import { asColor, type DrawContext, faceOf, suitLook } from '../cards/face.ts'
import { hasCounted } from '../counted.ts'
import { Avatar } from '../parts/avatar.tsx'
import { Goods, HiddenGoods } from './goods.tsx'
import type { Contents } from './plan.ts'

const MAX_PIPS = 12
/** By face, which of a die's nine spots are drawn. */
const SPOTS = ['', '4', '26', '246', '0268', '02468', '023568']

/** A game's variables, or a player's data. */
export function Values({
  context,
  values,
}: {
  context: DrawContext
  values: Contents['values']
}): VNode | null {
  if (values.length === 0) return null
  return (
    <dl class="values">
      {values.map(([name, value, goods]) => {
        const look = own<ValueLook | undefined>(context.table.values ?? {}, name) ?? {}
        const { kind, picture } = goods
          ? drawGoods(context, goods, value !== undefined)
          : draw(context, name, value, look)
        const label =
          kind === 'banner' ? t('Now') : context.wording.label(name).replace(/ ids?$/, '')
        const icon = kind === 'pips' ? undefined : look.icon
        return (
          <div
            key={name}
            data-kind={kind}
            data-icon={icon}
            data-has-icon={look.icon !== undefined || undefined}
            title={label}
          >
            <dt>{label}</dt>
            <dd>{picture}</dd>
          </div>
        )
      })}
    </dl>
  )
}

interface TermProps {
  context: DrawContext
  term: string
  /** In place of the term's own label. */
  text?: string | undefined
  [mark: `data-${string}`]: true | undefined
}

/** A word of the game's, such as a role or a team, in its colour. */
export function Term({ context, term, text, ...marks }: TermProps): VNode {
  const { color, icon } = own(context.table.terms ?? {}, term) ?? {}
  return (
    <span class="term" style={{ '--hue': asColor(color) }} data-icon={icon} {...marks}>
      {text ?? context.wording.value(term)}
    </span>
  )
}

interface Drawing {
  readonly kind: string
  readonly picture: VNode | VNode[] | string
}

function drawGoods(context: DrawContext, goods: KnownGoods, isSeen: boolean): Drawing {
  return isSeen
    ? { kind: 'goods', picture: <Goods context={context} goods={goods} /> }
    : { kind: 'number', picture: <HiddenGoods context={context} goods={goods} /> }
}

function draw(context: DrawContext, name: string, value: unknown, look: ValueLook): Drawing {
  const { table, wording } = context
  const as =
    look.as ??
    (wording.isTyped(name) && typeof value === 'string'
      ? 'text'
      : /\b(dice|die|roll)$/.test(words(name))
        ? 'dice'
        : undefined)
  if (as === 'banner') {
    const { phase, variables } = context.doc.view
    const text =
      wording.message('value', name, { phase, ...variables }) ?? wording.value(value, name)
    return { kind: 'banner', picture: <Term context={context} term={String(value)} text={text} /> }
  }
  const faces = [value].flat()
  if (as === 'dice' && faces.every((face) => typeof face === 'number')) {
    return {
      kind: 'dice',
      picture: faces.map((face, at) => (
        <Die
          key={at}
          face={face}
          color={dieColor(context, look.colors?.[at])}
          isCounted={hasCounted(context, face)}
        />
      )),
    }
  }
  if (as === 'dice' && isRecord(value) && typeof value.face === 'number') {
    const picture = (
      <>
        {wording.value(value.count)} × <Die face={value.face} />
      </>
    )
    return { kind: 'dice', picture }
  }
  const count = Array.isArray(value) ? value.length : value
  if (as === 'pips' && typeof count === 'number' && count >= 0 && count <= MAX_PIPS) {
    return {
      kind: 'pips',
      picture: <Pips context={context} value={value} count={count} look={look} />,
    }
  }
  if (value === true) return { kind: 'flag', picture: '✓' }
  // The turn plugin's variable. Seats are drawn clockwise, in seat order.
  if (name === 'direction' && (value === 1 || value === -1)) {
    return { kind: 'text', picture: value === 1 ? t('↻ clockwise') : t('↺ anticlockwise') }
  }
  if (as === undefined && typeof value === 'string' && own(table.terms ?? {}, value)) {
    return { kind: 'term', picture: <Term context={context} term={value} /> }
  }
  if (as === undefined && typeof value === 'string' && /colou?r|suit|trump/i.test(name)) {
    const { color, icon } = suitLook(table, value)
    const picture = (
      <span class="term" style={{ '--hue': color }} data-icon={icon}>
        {wording.value(value)}
      </span>
    )
    return { kind: 'text', picture }
  }
  if (as === undefined && faces.every(isCard)) {
    const picture = faces.map((card) => (
      <span key={card.id} role="img" aria-label={wording.card(card)}>
        <CardPicture face={faceOf(context, card)} />
      </span>
    ))
    return { kind: 'cards', picture }
  }
  const rows = as === undefined ? rowsOf(name, value) : undefined
  if (rows) return { kind: 'grid', picture: <Grid context={context} name={name} rows={rows} /> }
  return {
    kind: typeof value === 'number' ? 'number' : 'text',
    picture: textOf(context, value, name),
  }
}

/** An object keeps its keys: without them, `{ p1: 10, p2: 20 }` would say nothing. */
function textOf(context: DrawContext, value: unknown, field: string): string {
  const { wording } = context
  if (Array.isArray(value)) {
    const items = value.map((item) => textOf(context, item, field)).filter(Boolean)
    return items.join(value.some(isRecord) ? ' · ' : ', ')
  }
  if (!isRecord(value) || isCard(value) || wording.isBundle(value))
    return wording.value(value, field)
  return Object.entries(value)
    .flatMap(([key, each]) => {
      const text = textOf(context, each, wording.fieldOf(key, field))
      const label = wording.key(key, field)
      return text || each === true ? `${label} ${text}`.trim() : []
    })
    .join(', ')
}

interface DieProps {
  face: number
  color?: { hue: string | undefined; name: string } | undefined
  isCounted?: boolean | undefined
}

function dieColor({ table, wording }: DrawContext, word: string | undefined): DieProps['color'] {
  if (word === undefined) return undefined
  const hue = asColor(own(table.terms ?? {}, word)?.color ?? word)
  return { hue, name: wording.value(word) }
}

function Die({ face, color, isCounted }: DieProps): VNode {
  const spots = SPOTS[face]
  return (
    <svg
      class="die"
      viewBox="0 0 40 40"
      role="img"
      aria-label={color ? `${color.name} ${face}` : String(face)}
      style={color?.hue && { background: `color-mix(in srgb, ${color.hue} 62%, #fff)` }}
      aria-description={isCounted ? t('It counted') : undefined}
      data-counted={isCounted}
    >
      {spots ? (
        [...spots]
          .map(Number)
          .map((at) => (
            <circle
              key={at}
              cx={10.5 + (at % 3) * 9.5}
              cy={10 + Math.floor(at / 3) * 9.5}
              r="3.7"
            />
          ))
      ) : (
        <text x="20" y="28">
          {face}
        </text>
      )}
    </svg>
  )
}

interface PipsProps {
  context: DrawContext
  value: unknown
  count: number
  look: ValueLook
}

function Pips({ context, value, count, look }: PipsProps): VNode {
  const items: unknown[] = Array.isArray(value) ? value : []
  const length = Math.max(count, Math.min(look.max ?? 0, MAX_PIPS))
  return (
    <span
      class="pips"
      data-track={Array.isArray(value) || undefined}
      role="img"
      aria-label={context.wording.value(value) || '0'}
    >
      {Array.from({ length }, (_, at) => {
        const term = own(context.table.terms ?? {}, String(items[at]))
        const icon = at < count ? (term?.icon ?? look.icon) : undefined
        return (
          <span
            key={at}
            data-full={at < count}
            data-print={icon ?? (at >= count && Array.isArray(value) ? at + 1 : undefined)}
            style={{ '--hue': asColor(term?.color) }}
          />
        )
      })}
    </span>
  )
}

function Grid({
  context,
  name,
  rows,
}: {
  context: DrawContext
  name: string
  rows: unknown[][]
}): VNode {
  const { doc, wording } = context
  const cell = (value: unknown) => {
    const seat = doc.room.seats.find(({ playerId }) => playerId === value)
    if (!seat || wording.isTyped(name)) return value === true ? '●' : wording.value(value, name)
    return (
      <span role="img" aria-label={nameOf(doc, value)}>
        <Avatar playerId={seat.playerId} name={seat.name} />
      </span>
    )
  }
  return (
    <table class="value-grid" aria-label={wording.label(name)}>
      <tbody>
        {rows.map((row, y) => (
          <tr key={y}>
            {row.map((value, x) => (
              <td key={x}>{cell(value)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

function rowsOf(key: string, value: unknown): unknown[][] | undefined {
  if (!Array.isArray(value) || value.length < 2) return undefined
  const isPlain = (cell: unknown) => cell === null || typeof cell !== 'object'
  const isBoard = /\b(board|grid|cells)$/.test(words(key))
  const side = Math.sqrt(value.length)
  if (isBoard && Number.isInteger(side) && value.every(isPlain)) {
    return Array.from({ length: side }, (_, y) => value.slice(y * side, (y + 1) * side))
  }
  const isRow = (row: unknown) =>
    Array.isArray(row) && row.length > 0 && row.length === value[0].length && row.every(isPlain)
  return value.every(isRow) ? value : undefined
}
