import type { Words } from '../../index.ts'

/** The game's words in English. */
export const en: Words = {
  phase: {
    clue: '{mayCover, select, true {Cover one of your words if you like, then give a clue} other {Give one word and a number}}',
    guess:
      '{guesses, plural, =0 {Talk it over, then tap a word} other {Guess again, or end the turn}}',
    dispute: 'Your clue is disputed. Is it fair?',
    vacancy: 'Your clue-giver has gone. Wait, or take the key and stop guessing',
    shortage: 'Your team is a player short. Invite someone, or end the turn',
  },
  action: {
    GIVE_CLUE: 'Give clue',
    GUESS: 'Guess {cardId}',
    END_TURN: 'End turn',
    TAKE_KEY: 'Take the key',
    DISPUTE: 'Dispute the clue',
    KEEP_CLUE: 'Keep it',
    WITHDRAW: 'Withdraw my clue',
    COVER: 'Cover {cardId}',
  },
  event: {
    PLAYER_JOINED: '',
    CLUE_GIVEN: '{playerId, select, you {You} other {{playerId}}} gave the clue “{clue}” {number}',
    WORD_GUESSED: '{playerId, select, you {You} other {{playerId}}} guessed {cardId}: {identity}',
    WORD_COVERED: '{playerId, select, you {You} other {{playerId}}} covered {cardId}',
    TURN_PASSED: '{playerId, select, you {You} other {{playerId}}} ended the turn',
    TIME_RAN_OUT: '{team} ran out of time',
    CLUE_DISPUTED: '{playerId, select, you {You dispute} other {{playerId} disputes}} the clue',
    CLUE_KEPT: '{playerId, select, you {You} other {{playerId}}} kept the clue',
    CLUE_WITHDRAWN: '{playerId, select, you {You} other {{playerId}}} withdrew the clue',
    KEY_TAKEN: '{playerId, select, you {You} other {{playerId}}} took the key',
    TEAM_JOINED:
      '{playerId, select, you {You play} other {{playerId} plays}} for {team}, {role, select, giver {giving clues} other {guessing}}',
  },
  zone: {
    words: 'Words',
  },
  value: {
    team: '{phase, select, clue {A clue for {team}…} guess {{clue} · {number}} dispute {{clue} · {number} ?} vacancy {{team} has no clue-giver} other {{team} is a player short}}',
    found: 'Found',
    key: 'Key',
    earlier: 'Earlier clues',
    left: 'Words left',
    clue: 'Clue',
    number: 'Number',
    red: 'Red',
    blue: 'Blue',
    giver: 'Clue-giver',
    guesser: 'Guesser',
  },
  term: {
    neutral: 'Neutral',
    assassin: 'Assassin',
    unlimited: '∞',
  },
  option: {
    language: 'Language of the words',
    'language.en': 'English',
    'language.de': 'Deutsch',
    'language.ja': '日本語',
    'language.zh': '中文',
    ownWords: 'Your own words',
  },
  denial: {
    SHOWING: 'That word is still showing',
    NOT_ONE_WORD: 'A clue is one word',
    MUST_GUESS: 'Your team must guess at least once',
    CANNOT_DISPUTE: 'Only the other clue-giver may dispute a clue, and once',
    NO_WHISPERS: 'A clue-giver may not whisper',
  },
  reason: {
    assassin: 'The other team touched the assassin',
    'all-found': 'All their words were found',
  },
}
