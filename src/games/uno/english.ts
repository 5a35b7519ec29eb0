import type { Words } from '../../index.ts'

/** The game's words in English. */
export const en: Words = {
  phase: {
    play: '{currentColor, select, wild {Choose the colour to match} other {{pendingDraw, plural, =0 {{hasDrawn, select, true {Play the drawn card, or pass} other {Match the colour or sign, or draw}}} other {{challengeable, select, null {Draw {pendingDraw}, or stack the same card} other {Draw {pendingDraw}, or challenge it as a bluff}}}}}}',
  },
  action: {
    PLAY_CARD: '{uno, select, true {Call UNO and play} other {Play}} {cardId}',
    'PLAY_CARD.uno': 'One card will be left. Call UNO, or you may be caught',
    'PLAY_CARD.target': 'Choose whose hand to take',
    DRAW_CARD: 'Draw',
    CHOOSE_COLOR: '{color}',
    CATCH_UNO: 'Catch! No UNO was called',
    CHALLENGE: 'Challenge',
    PASS: 'Pass',
  },
  event: {
    ROUND_STARTED: '{round, plural, =1 {} other {Round # began}}',
    CARD_TURNED: 'The first card is {card}',
    CARD_PLAYED: '{playerId, select, you {You} other {{playerId}}} played {card}',
    COLOR_CHOSEN: '{playerId, select, you {You} other {{playerId}}} chose {color}',
    PLAYER_PASSED: '{playerId, select, you {You} other {{playerId}}} passed',
    PLAYER_SKIPPED: '{playerId, select, you {You} other {{playerId}}} lost a turn',
    UNO_CALLED: '{playerId, select, you {You} other {{playerId}}} called UNO!',
    UNO_CAUGHT:
      '{playerId, select, you {You} other {{playerId}}} caught {target, select, you {you} other {{target}}} not calling UNO',
    DRAW_FOUR_CHALLENGED:
      '{playerId, select, you {You} other {{playerId}}} challenged {target, select, you {you} other {{target}}}: it was {guilty, select, true {a} other {no}} bluff',
    HANDS_SWAPPED:
      '{playerId, select, you {You} other {{playerId}}} swapped hands with {target, select, you {you} other {{target}}}',
    HANDS_PASSED: 'Everyone passed their hand along',
    ROUND_WON:
      '{playerId, select, you {You} other {{playerId}}} went out and scored {points, plural, one {# point} other {# points}}',
  },
  cardText: {
    skip: 'The next player loses a turn.',
    reverse: 'Play changes direction. With two players, you go again.',
    draw2: 'The next player draws two cards and loses a turn.',
    wild: 'It goes on any card, and you choose the colour.',
    wild_draw4:
      'You choose the colour, and the next player draws four cards and loses a turn. It needs a hand without the current colour.',
  },
  zone: {
    deck: 'Deck',
    discard: 'Pile',
    hand: 'Hand',
  },
  value: {
    currentColor: 'Colour',
    direction: 'Direction',
    pendingDraw: 'To draw',
    catchable: 'No call!',
    score: 'Points',
  },
  term: {
    draw: 'Draw{count, plural, =1 {} other { #}}',
    match: 'Round {round} · first to {targetScore}',
    next: '{playerId, select, you {You are} other {{playerId} is}} next',
    toMatch: '{color, select, wild {No colour yet} other {Match {color}}}',
    direction: '{direction, plural, =1 {↻ Clockwise} other {↺ Anticlockwise}}',
  },
  reason: {
    'went-out': 'The winner played their last card',
    'target-score': 'The target score has been reached',
  },
}
