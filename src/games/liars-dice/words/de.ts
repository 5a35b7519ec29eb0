// Model-translated.
import type { Words } from '../../../index.ts'

const GERMAN_BID =
  '{count, plural, one {eine {face, select, 1 {Eins} 2 {Zwei} 3 {Drei} 4 {Vier} 5 {Fünf} other {Sechs}}} other {# {face, select, 1 {Einsen} 2 {Zweien} 3 {Dreien} 4 {Vieren} 5 {Fünfen} other {Sechsen}}}}'

/** The game's words in German. */
export const de: Words = {
  name: 'Lügenwürfel',
  summary: 'Biete auf Würfel, die du nicht siehst, und entlarve den Bluff.',
  howToPlay: [
    'Alle würfeln verdeckt. Ein Gebot behauptet, dass eine Augenzahl am ganzen Tisch mindestens so oft liegt.',
    'Erhöhe die Anzahl oder bei gleicher Anzahl die Augenzahl, oder zweifle das letzte Gebot an.',
    'Beim Anzweifeln wird aufgedeckt. Wer unrecht hat, verliert einen Würfel und beginnt die nächste Runde.',
    'Wer als Letzter noch Würfel hat, gewinnt.',
  ],
  phase: {
    bidding:
      '{bid, select, null {Gib das erste Gebot ab} other {Erhöhe das Gebot oder zweifle es an}}{onesWild, select, true {. Einsen sind Joker} other {}}',
    showdown: 'Die Würfel sind aufgedeckt',
  },
  action: { BID: `Biete ${GERMAN_BID}`, CHALLENGE: 'Lüge!' },
  event: {
    BID_MADE: `{playerId, select, you {Du bietest} other {{playerId} bietet}} ${GERMAN_BID}`,
    BID_CHALLENGED:
      '{playerId, select, you {Du zweifelst} other {{playerId} zweifelt}} an: {found, plural, =0 {Kein Würfel passt} one {# Würfel passt} other {# Würfel passen}}',
    DIE_LOST: '{playerId, select, you {Du verlierst} other {{playerId} verliert}} einen Würfel',
  },
  value: {
    bid: 'Unter allen Würfeln mindestens',
    bidder: 'Geboten von',
    loser: 'Verliert einen Würfel',
    dice: 'Würfel',
    diceLeft: 'Würfel übrig',
    count: 'Anzahl',
    face: 'Augenzahl',
  },
  option: {
    dice: 'Würfel pro Person',
    onesWild: 'Einsen sind Joker und können nicht geboten werden',
  },
  denial: {
    NO_BID: 'Noch hat niemand geboten',
  },
  reason: { elimination: 'Nur einer hat noch Würfel' },
}
