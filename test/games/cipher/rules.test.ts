import { describe, expect, test } from 'vitest'
import { cipher } from '../../../src/games/cipher/index.ts'
import { LISTS } from '../../../src/games/cipher/lists/index.ts'
import { isOneWord, spelling } from '../../../src/games/cipher/spelling.ts'
import { startGame } from '../../../src/index.ts'

const OWN_WORDS = 'Ice cream, Löwe, Straße, カメラ, Café'

/** A game in which `us` starts. Each team's first member gives its clues. */
function begin(count = 6, options = {}, seed = 1) {
  const players = Array.from({ length: count }, (_, at) => ({
    id: `p${at + 1}`,
    name: `P${at + 1}`,
    team: at % 2 ? 'blue' : 'red',
    role: at < 2 ? 'giver' : 'guesser',
  }))
  const engine = startGame(cipher, { players, seed, options, validate: true })
  const state = () => engine.getState()
  const { team } = state().variables
  const side = (name) => {
    const [giver, ...guessers] = engine.viewFor(null).teams[name]
    return { name, giver, guessers, guesser: guessers[0] }
  }
  const [us, them] = [side(team), side(team === 'red' ? 'blue' : 'red')]
  const denial = (playerId, type, payload) => engine.dispatch({ type, payload, playerId }).denyCode
  const move = (...parts) => expect(denial(...parts)).toBeUndefined()
  const cards = () => state().zones.words.cards
  const word = (identity) => cards().find(({ id }) => state().variables.key[id] === identity)
  return {
    ...{ engine, state, us, them, denial, move, cards, word },
    clue: (side, number) => move(side.giver, 'GIVE_CLUE', { clue: 'riddling', number }),
    guess(side, identity, times = 1) {
      for (let n = 0; n < times; n++) move(side.guesser, 'GUESS', { cardId: word(identity).id })
    },
    turn: () => [state().variables.team, state().phase],
    leave: (playerId) => move(undefined, '@resign', { playerId, reason: 'resigned' }),
    setAway: (playerId, isAway) => move(undefined, '@away', { playerId, isAway }),
    join(playerId) {
      move(undefined, '@join', { playerId })
      const { teams, players } = engine.viewFor(null)
      const inTeams = Object.keys(teams).filter((name) => teams[name].includes(playerId))
      return [...inTeams, players.find(({ id }) => id === playerId).role]
    },
    seesKey: (playerId) => 'key' in engine.viewFor(playerId).variables,
  }
}

describe('the deal', () => {
  test('has 25 words: 9 for the team that starts, 8, 7 neutral and the assassin', () => {
    const starters = [1, 2, 3, 4, 5, 6].map((seed) => {
      const { state, cards, us, them } = begin(4, {}, seed)
      const count = (identity) =>
        Object.values(state().variables.key).filter((each) => each === identity).length
      expect(new Set(cards().map(({ name }) => name)).size).toBe(25)
      expect([us.name, them.name, 'neutral', 'assassin'].map(count)).toEqual([9, 8, 7, 1])
      expect(state().variables.left).toEqual({ [us.name]: 9, [them.name]: 8 })
      return us.name
    })
    expect(new Set(starters).size).toBe(2)
  })

  test.each(Object.keys(LISTS))('in %s comes from over 250 different words', (language) => {
    const list = LISTS[language]
    expect(list.length).toBeGreaterThan(250)
    expect(new Set(list.map(spelling)).size).toBe(list.length)
    expect(list.filter((word) => !isOneWord(word))).toEqual([])
    for (const { name } of begin(4, { language }).cards()) expect(list).toContain(name)
  })

  test('has all of a room’s own words, once each and as they were typed', () => {
    const names = begin(4, { ownWords: `${OWN_WORDS}, Löwe` })
      .cards()
      .map(({ name }) => name)
    expect(new Set(names).size).toBe(25)
    expect(names).toEqual(expect.arrayContaining(OWN_WORDS.split(', ')))
    expect(() => begin(4, { ownWords: 'a long line of words with no commas' })).toThrow(/commas/)
  })

  test('shows the key to the clue-givers alone, until the end', () => {
    const { us, them, seesKey, clue, guess } = begin()
    const seats = [us.giver, them.giver, us.guesser, them.guesser, null]
    expect(seats.map(seesKey)).toEqual([true, true, false, false, false])
    clue(us, 1)
    guess(us, 'assassin')
    expect(seats.every(seesKey)).toBe(true)
  })
})

describe('a clue', () => {
  test.each([
    'ICE CREAM',
    ' icecream ',
    'ice-cream',
    'ＩＣＥＣＲＥＡＭ',
    'loewe',
    'STRASSE',
    'かめら',
    'ｶﾒﾗ',
    'cafe',
  ])('may not be a word that is showing, typed as %j', (clue) => {
    const { us, denial } = begin(4, { ownWords: OWN_WORDS })
    expect(denial(us.giver, 'GIVE_CLUE', { clue, number: 1 })).toBe('SHOWING')
  })

  test.each(['', ' ', '-', 'two words', '二つ\u3000単語', 'top,left'])(
    'is one word, and not %j',
    (clue) => {
      const { us, denial } = begin()
      expect(denial(us.giver, 'GIVE_CLUE', { clue, number: 1 })).toBe('NOT_ONE_WORD')
    },
  )

  test('may be a word that has been covered', () => {
    const { us, them, clue, guess, word, move } = begin()
    const { name } = word('neutral')
    clue(us, 1)
    guess(us, 'neutral')
    move(them.giver, 'GIVE_CLUE', { clue: name, number: 1 })
  })

  test('that is disputed and kept stands, and is not disputed twice', () => {
    const { us, them, clue, move, denial, turn } = begin()
    clue(us, 2)
    move(them.giver, 'DISPUTE')
    expect(turn()).toEqual([us.name, 'dispute'])
    move(us.giver, 'KEEP_CLUE')
    expect(turn()).toEqual([us.name, 'guess'])
    expect(denial(them.giver, 'DISPUTE')).toBe('CANNOT_DISPUTE')
  })

  test('that is disputed and withdrawn ends the turn, and lets the others cover one word', () => {
    const { us, them, clue, move, denial, word, turn, state } = begin()
    clue(us, 2)
    expect(denial(us.giver, 'WITHDRAW')).toBe('NOT_YOUR_TURN')
    expect(denial(them.guesser, 'DISPUTE')).toBe('CANNOT_DISPUTE')
    move(them.giver, 'DISPUTE')
    move(us.giver, 'WITHDRAW')
    expect(turn()).toEqual([them.name, 'clue'])
    expect(denial(them.giver, 'COVER', { cardId: word('neutral').id })).toBeDefined()
    move(them.giver, 'COVER', { cardId: word(them.name).id })
    expect(state().variables.left[them.name]).toBe(7)
    expect(denial(them.giver, 'COVER', { cardId: word(them.name).id })).toBeDefined()
  })
})

describe('guessing', () => {
  test('is for any one of the team’s guessers, who must guess once before they stop', () => {
    const { us, them, clue, guess, word, denial, move, turn, state } = begin()
    clue(us, 2)
    expect(state()).toMatchObject({ waitingFor: us.guessers, anyOne: true })
    for (const id of [us.giver, them.giver, them.guesser])
      expect(denial(id, 'GUESS', { cardId: word(us.name).id })).toBe('NOT_YOUR_TURN')
    expect(denial(us.guesser, 'END_TURN')).toBe('MUST_GUESS')
    guess(us, us.name)
    move(us.guessers[1], 'END_TURN')
    expect(turn()).toEqual([them.name, 'clue'])
  })

  test('goes on to the number plus one', () => {
    const { us, them, clue, guess, turn, state } = begin()
    clue(us, 2)
    guess(us, us.name, 2)
    expect(turn()).toEqual([us.name, 'guess'])
    guess(us, us.name)
    expect(turn()).toEqual([them.name, 'clue'])
    expect(state().variables.earlier).toEqual({ [us.name]: ['riddling 2'], [them.name]: [] })
  })

  test.each([0, 'unlimited'])('has no limit after %s, and the last word wins', (number) => {
    const { us, clue, guess, state } = begin()
    clue(us, number)
    guess(us, us.name, 9)
    expect(state().result).toMatchObject({ team: us.name, reason: 'all-found' })
  })

  test('ends at a neutral word, or at the other team’s, which counts for them', () => {
    const { us, them, clue, guess, turn, state } = begin()
    clue(us, 3)
    guess(us, 'neutral')
    clue(them, 3)
    guess(them, us.name)
    expect(turn()).toEqual([us.name, 'clue'])
    expect(state().variables.left).toEqual({ red: 8, blue: 8 })
  })

  test('the assassin loses at once', () => {
    const { us, them, clue, guess, state } = begin()
    clue(us, 1)
    guess(us, 'assassin')
    const winners = [them.giver, ...them.guessers]
    expect(state().result).toMatchObject({ team: them.name, winners, reason: 'assassin' })
  })

  test('the other team’s last word wins the game for them', () => {
    const { us, them, clue, guess, move, state } = begin()
    clue(us, 0)
    guess(us, us.name, 8)
    move(us.guesser, 'END_TURN')
    clue(them, 1)
    guess(them, us.name)
    expect(state().result).toMatchObject({ team: us.name, reason: 'all-found' })
  })

  test('a clock passes the turn, and says and guesses nothing', () => {
    const { engine, us, them, clue, turn, state } = begin()
    engine.timeout()
    expect(turn()).toEqual([them.name, 'clue'])
    clue(them, 1)
    engine.timeout()
    expect(turn()).toEqual([us.name, 'clue'])
    expect(state().variables).toMatchObject({ found: {}, left: { [us.name]: 9, [them.name]: 8 } })
  })
})

describe('people come and go', () => {
  test('a guesser may take the key only once its holder has gone, and never guesses again', () => {
    const { us, leave, move, denial, seesKey, state } = begin()
    expect(denial(us.guesser, 'TAKE_KEY')).toBeDefined()
    leave(us.giver)
    expect(seesKey(us.guesser)).toBe(false)
    move(us.guesser, 'TAKE_KEY')
    expect(us.guessers.map(seesKey)).toEqual([true, false])
    move(us.guesser, 'GIVE_CLUE', { clue: 'riddling', number: 1 })
    expect(state().waitingFor).toEqual([us.guessers[1]])
  })

  test('a clue-giver who comes back gives clues again, beside whoever took over', () => {
    const { us, setAway, move, clue, turn, state } = begin()
    setAway(us.giver, true)
    expect(turn()).toEqual([us.name, 'vacancy'])
    move(us.guesser, 'TAKE_KEY')
    setAway(us.giver, false)
    expect(state().waitingFor).toEqual([us.giver, us.guesser])
    clue(us, 1)
    expect(state().waitingFor).toEqual([us.guessers[1]])
  })

  test('a team’s last guesser cannot take the key, and may wait or pass', () => {
    const { engine, us, them, leave, move, turn } = begin(4)
    leave(us.giver)
    expect(engine.legalActions(us.guesser).map(({ type }) => type)).toEqual(['END_TURN'])
    move(us.guesser, 'END_TURN')
    expect(turn()).toEqual([them.name, 'clue'])
  })

  test('a clue waits for a newcomer when nobody is left to guess', () => {
    const { us, clue, leave, join, turn, state } = begin(4)
    clue(us, 2)
    leave(us.guesser)
    expect(turn()).toEqual([us.name, 'shortage'])
    expect(join('p5')).toEqual([us.name, 'guesser'])
    expect(state()).toMatchObject({ waitingFor: ['p5'], variables: { number: 2 } })
  })

  test('a newcomer guesses for the smaller team, or else for the one behind', () => {
    const { us, them, join, seesKey } = begin(4)
    expect(join('p5')).toEqual([us.name, 'guesser'])
    expect(join('p6')).toEqual([them.name, 'guesser'])
    expect(['p5', 'p6'].map(seesKey)).toEqual([false, false])
  })

  test('whoever takes a clue-giver’s seat gives the clues, unless a teammate has taken over', () => {
    const { us, them, leave, join, move, seesKey } = begin()
    leave(them.giver)
    expect([...join(them.giver), seesKey(them.giver)]).toEqual([them.name, 'giver', true])
    leave(us.giver)
    move(us.guesser, 'TAKE_KEY')
    expect([...join(us.giver), seesKey(us.giver)]).toEqual([us.name, 'guesser', false])
  })
})
