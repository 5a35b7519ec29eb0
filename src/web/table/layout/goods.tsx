import type { VNode } from 'preact'
import type { KnownGoods } from '../../../engine/knowledge/visible-goods.ts'
import { totalOf } from '../../../engine/state/bundle.ts'
import { own } from '../../../engine/utils/json.ts'
import { t } from '../../text/language.ts'
import { asColor, type DrawContext } from '../cards/face.ts'

interface GoodsProps {
  context: DrawContext
  goods: KnownGoods
}

/** Goods whose kinds are seen. A kind of which there is none keeps its place, so that the others stay put. */
export function Goods({ context: { table, wording }, goods }: GoodsProps): VNode {
  return (
    <>
      {Object.entries(goods.atLeast).map(([kind, count]) => {
        const { color, icon } = own(table.terms ?? {}, kind) ?? {}
        const name = wording.kind(kind, count)
        return (
          <span
            key={kind}
            class="term good"
            style={{ '--hue': asColor(color) }}
            data-icon={icon}
            data-none={count === 0 || undefined}
            title={name}
          >
            {wording.value(count)} <span class="good-name">{name}</span>
          </span>
        )
      })}
    </>
  )
}

/** Goods whose kinds are hidden: the total, with what is remembered of them as its title. */
export function HiddenGoods({
  context: { wording },
  goods: { total, atLeast },
}: GoodsProps): VNode {
  const sure = totalOf(atLeast)
  const goods = wording.bundle(atLeast)
  const title = sure === 0 ? undefined : sure === total ? goods : t('At least {goods}', { goods })
  return <span title={title}>{wording.value(total)}</span>
}
