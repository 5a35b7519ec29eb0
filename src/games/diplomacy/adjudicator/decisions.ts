/** A yes-or-no question whose answer may rest on others. */
export interface Decision {
  answer: boolean | undefined
  /** The answer if every open question goes for it (`optimistic`), or if every one goes against it. */
  judge(optimistic: boolean): boolean
}

/** Settles questions that rest on each other, in a way that does not depend on their order. */
export class Decisions {
  #consulted: Set<Decision> | undefined

  /** A question's answer, or the given guess while it is open. */
  ask(decision: Decision, guess: boolean): boolean {
    if (decision.answer !== undefined) return decision.answer
    this.#consulted?.add(decision)
    return guess
  }

  /** Answers all that follow from the rest. `breakCycle` must answer some of those that rest only on each other. */
  settle(all: readonly Decision[], breakCycle: (cycle: Decision[]) => void): void {
    let open = all
    while (open.length > 0) {
      for (const decision of open) {
        if (!decision.judge(true)) decision.answer = false
        else if (decision.judge(false)) decision.answer = true
      }
      if (open.every(({ answer }) => answer === undefined)) breakCycle(this.#innermostCycle(open))
      open = open.filter(({ answer }) => answer === undefined)
    }
  }

  /** The smallest set of open questions that rests on nothing outside itself. */
  #innermostCycle(open: readonly Decision[]): Decision[] {
    const closures = open.map((first) => {
      // A Set's loop also visits what is added to it on the way.
      this.#consulted = new Set([first])
      for (const decision of this.#consulted)
        for (const optimistic of [true, false]) decision.judge(optimistic)
      return [...this.#consulted]
    })
    this.#consulted = undefined
    return closures.reduce((a, b) => (b.length < a.length ? b : a))
  }
}
