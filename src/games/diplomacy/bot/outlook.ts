import { provinceOf, type UnitType } from '../map/board.ts'
import type { Situation } from '../orders/situation.ts'
import type { Unit } from '../position.ts'
import { distancesFrom, type Way } from './distances.ts'

/** What it is worth to stand on a centre. The fall counts for more, since centres change hands then. */
const PRIZE = { spring: 3, fall: 6 }
const GUARD_PER_THREAT = { spring: 0.3, fall: 2 }
/** How much of a centre's pull is left after each step away from it. */
const FADE = 0.45
/** How much of it is felt by an army that may need a convoy. */
const OVERSEAS = 0.3
/** What a fleet gains by waiting off the coast of a stranded army. */
const FERRY = 1

/** What the places on the board are worth to one power. */
export class Outlook {
  readonly situation: Situation
  readonly own: readonly Unit[]
  readonly #power: string
  readonly #centres: ReadonlySet<string>
  /** The centres that the power neither owns nor stands on. */
  readonly #targets: string[] = []
  readonly #threats = new Map<string, number>()
  readonly #pulls = new Map<string, number>()
  readonly #stranded: ReadonlySet<string>

  constructor(situation: Situation, power: string) {
    const { board, units, position } = situation
    this.situation = situation
    this.own = [...units.values()].filter((unit) => unit.power === power)
    this.#power = power
    this.#centres = new Set(position.centres[power])
    for (const [id, { centre }] of board.provinces) {
      const isTaken = this.#centres.has(id) ? !this.isHostile(id) : units.get(id)?.power === power
      if (centre && !isTaken) this.#targets.push(id)
    }
    for (const unit of units.values()) {
      if (unit.power === power) continue
      for (const id of new Set(board.neighbours(unit.type, unit.location).map(provinceOf)))
        this.#threats.set(id, this.threatsTo(id) + 1)
    }
    const stranded = this.own.filter(
      ({ type, location }) =>
        type === 'A' && this.#pull('A', location) < OVERSEAS * this.#pull('any', location),
    )
    this.#stranded = new Set(stranded.map((unit) => unit.province))
  }

  /** Whether another power's unit stands in a province. */
  isHostile(province: string): boolean {
    const unit = this.situation.units.get(province)
    return unit !== undefined && unit.power !== this.#power
  }

  /** Whether the power has an army here with little to march on. */
  isStranded(province: string): boolean {
    return this.#stranded.has(province)
  }

  /** How many of the other powers' units could step into a province. */
  threatsTo(province: string): number {
    return this.#threats.get(province) ?? 0
  }

  /** What standing in a province would win or save. */
  stake(province: string): number {
    const { board, position } = this.situation
    if (!board.provinces.get(province)?.centre) return 0
    const season = position.season === 'fall' ? 'fall' : 'spring'
    if (!this.#centres.has(province) || this.isHostile(province)) return PRIZE[season]
    return GUARD_PER_THREAT[season] * Math.min(2, this.threatsTo(province))
  }

  /** How well placed a unit would be here for the turns to come. */
  prospects(type: UnitType, location: string): number {
    const { board } = this.situation
    const pull = this.#pull(type, location)
    if (type === 'A') return Math.max(pull, OVERSEAS * this.#pull('any', location))
    const isAtSea = board.provinces.get(location)?.kind === 'sea'
    const isFerry = isAtSea && board.around(location).some((id) => this.isStranded(id))
    return isFerry ? pull + FERRY : pull
  }

  /** What it is worth to end the turn here. */
  worth(type: UnitType, location: string): number {
    return this.stake(provinceOf(location)) + this.prospects(type, location)
  }

  #pull(way: Way, location: string): number {
    const key = `${way} ${location}`
    let pull = this.#pulls.get(key)
    if (pull === undefined) {
      const distances = distancesFrom(this.situation.board, way, location)
      pull = 0
      for (const id of this.#targets) {
        const steps = distances.get(id)
        if (steps !== undefined) pull += FADE ** Math.max(1, steps)
      }
      this.#pulls.set(key, pull)
    }
    return pull
  }
}
