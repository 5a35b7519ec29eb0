// Who moves and who is dislodged, by comparing strengths. While a question is open, each strength
// is taken at its most (`most`) or its least.
import type { Board } from '../map/board.ts'
import { type Decision, Decisions } from './decisions.ts'
import type { Force } from './forces.ts'

/** All the moves of one phase, resolved. */
export class Battle {
  /** The armies whose convoy was part of a paradox. */
  readonly paradoxes = new Set<Force>()
  readonly #board: Board
  readonly #forces: ReadonlyMap<string, Force>
  readonly #attackers = new Map<string, Force[]>()
  readonly #decisions = new Decisions()
  readonly #moves = new Map<Force, Decision>()
  readonly #paths = new Map<Force, Decision>()

  constructor(board: Board, forces: ReadonlyMap<string, Force>) {
    this.#board = board
    this.#forces = forces
    for (const force of forces.values()) {
      if (force.goal === undefined) continue
      this.#attackers.set(force.goal, [...this.attackersOf(force.goal), force])
      this.#moves.set(force, {
        answer: undefined,
        judge: (optimistic) => this.#prevails(force, optimistic),
      })
      if (!force.isConvoyed) continue
      this.#paths.set(force, {
        answer: undefined,
        judge: (optimistic) => this.#isCarried(force, optimistic),
      })
    }
    const all = [...this.#paths.values(), ...this.#moves.values()]
    this.#decisions.settle(all, (cycle) => this.#breakCycle(cycle))
  }

  attackersOf(province: string): readonly Force[] {
    return this.#attackers.get(province) ?? []
  }

  /** The unit that stood where this one is going. */
  defenderOf({ goal }: Force): Force | undefined {
    return goal === undefined ? undefined : this.#forces.get(goal)
  }

  moves(force: Force, optimistic = true): boolean {
    const decision = this.#moves.get(force)
    return decision !== undefined && this.#decisions.ask(decision, optimistic)
  }

  /** Whether a move gets as far as its destination: over land, or by an unbroken convoy. */
  arrives(force: Force, optimistic = true): boolean {
    const decision = this.#paths.get(force)
    return decision === undefined || this.#decisions.ask(decision, optimistic)
  }

  /** The unit that drives this one out. */
  dislodger(force: Force, optimistic = true): Force | undefined {
    if (this.moves(force, !optimistic)) return undefined
    return this.attackersOf(force.unit.province).find((attacker) =>
      this.moves(attacker, optimistic),
    )
  }

  /** The unit whose attack cuts a support. One from where the support is aimed does not. */
  cutter({ unit, order }: Force, optimistic = true): Force | undefined {
    const aim = order.kind === 'support' && this.#forces.get(order.target.province)?.goal
    return this.attackersOf(unit.province).find(
      (attacker) =>
        attacker.unit.power !== unit.power &&
        attacker.unit.province !== aim &&
        this.arrives(attacker, optimistic),
    )
  }

  /** The unit that comes the other way, with neither of the two convoyed. */
  opponentOf(force: Force): Force | undefined {
    const other = this.defenderOf(force)
    return other?.goal === force.unit.province && !force.isConvoyed && !other.isConvoyed
      ? other
      : undefined
  }

  /** A power neither dislodges its own unit, nor helps another to. */
  attackStrength(force: Force, most = true): number {
    if (!this.arrives(force, most)) return 0
    const defender = this.defenderOf(force)
    const isLeft = !defender || (!this.opponentOf(force) && this.moves(defender, most))
    if (isLeft) return this.#strength(force, most)
    return defender.unit.power === force.unit.power
      ? 0
      : this.#strength(force, most, defender.unit.power)
  }

  /** How hard a move keeps others out. One that has lost head to head has no effect there. */
  preventStrength(force: Force, most = true): number {
    const opponent = this.opponentOf(force)
    if (!this.arrives(force, most) || (opponent && this.moves(opponent, !most))) return 0
    return this.#strength(force, most)
  }

  /** What a move must overcome in the unit that it meets. */
  resistance(force: Force, most = true): number {
    const defender = this.defenderOf(force)
    if (!defender) return 0
    if (defender.goal === undefined || this.opponentOf(force)) return this.#strength(defender, most)
    return this.moves(defender, !most) ? 0 : 1
  }

  #strength({ supporters }: Force, most: boolean, excludedPower?: string): number {
    let strength = 1
    for (const supporter of supporters) {
      if (supporter.unit.power === excludedPower) continue
      if (!this.cutter(supporter, !most) && !this.dislodger(supporter, !most)) strength++
    }
    return strength
  }

  #prevails(force: Force, optimistic: boolean): boolean {
    const attack = this.attackStrength(force, optimistic)
    return (
      attack > this.resistance(force, !optimistic) &&
      this.attackersOf(force.goal ?? '').every(
        (rival) => rival === force || attack > this.preventStrength(rival, !optimistic),
      )
    )
  }

  #isCarried({ unit, goal = '', convoyers }: Force, optimistic: boolean): boolean {
    const afloat = convoyers.filter((fleet) => !this.dislodger(fleet, !optimistic))
    const reached = new Set([unit.province])
    for (const from of reached) {
      const around = this.#board.around(from)
      if (from !== unit.province && around.includes(goal)) return true
      for (const fleet of afloat)
        if (around.includes(fleet.unit.province)) reached.add(fleet.unit.province)
    }
    return false
  }

  /** In a paradox the convoys fail (the Szykman rule). Any other cycle is a ring, and all of it moves. */
  #breakCycle(cycle: Decision[]): void {
    const convoys = [...this.#paths].filter(([, path]) => cycle.includes(path))
    for (const [army, path] of convoys) {
      path.answer = false
      this.paradoxes.add(army)
    }
    if (convoys.length === 0) for (const move of cycle) move.answer = true
  }
}
