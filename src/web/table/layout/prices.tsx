import type { VNode } from 'preact'
import { knownGoods } from '../../../engine/knowledge/visible-goods.ts'
import type { Area } from '../../../engine/rules/table.ts'
import { addBundles, type Bundle, covers } from '../../../engine/state/bundle.ts'
import { own } from '../../../engine/utils/json.ts'
import type { Scene } from '../scene.ts'

/** Up to this many of a good are drawn one by one. */
const MAX_ICONS = 4

interface PricesProps {
  scene: Scene
  prices: NonNullable<Area['prices']>
}

/** What things cost in goods. Those that the reader can pay for stand out. */
export function Prices({ scene, prices }: PricesProps): VNode {
  const { table, wording } = scene
  const purse = ownGoods(scene)
  const draw = ([kind, count = 0]: [string, number | undefined]) => {
    const icon = own(table.terms ?? {}, kind)?.icon
    if (!icon) return ` ${wording.bundle({ [kind]: count })} `
    return count > MAX_ICONS ? ` ${wording.value(count)}${icon}` : icon.repeat(count)
  }
  return (
    <dl class="prices">
      {Object.entries(prices).map(([name, price]) => (
        <div key={name} data-affordable={covers(purse, price) || undefined}>
          <dt>{wording.message('card', name) ?? wording.value(name)}</dt>
          <dd title={wording.bundle(price)}>
            <span role="img" aria-label={wording.bundle(price)}>
              {Object.entries(price).map(draw)}
            </span>
          </dd>
        </div>
      ))}
    </dl>
  )
}

function ownGoods({ doc: { view, you } }: Scene): Bundle {
  const held = (view.goods?.holdings ?? [])
    .filter(({ holder }) => typeof holder !== 'string' && holder[0] === you)
    .map(({ holder }) => knownGoods(view, holder).atLeast)
  return addBundles(...held)
}
