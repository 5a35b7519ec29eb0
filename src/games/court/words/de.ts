// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Hofstaat',
  summary: 'Berufe dich auf beliebige Verbündete und hoffe, dass der Bluff nicht auffliegt.',
  howToPlay: [
    'Du hast zwei geheime Verbündete. Verlierst du beide, scheidest du aus. Wer übrig bleibt, gewinnt.',
    'Jeder darf Pacht kassieren (1 Münze), einen Kredit nehmen (2) oder für 7 einen gegnerischen Verbündeten verbannen. Mit 10 Münzen musst du verbannen.',
    'Der Kämmerer erhebt Steuern (3 Münzen), der Korsar stiehlt 2, der Vergifter vergiftet für 3 einen Verbündeten, und der Herold tauscht mit dem Stapel.',
    'Der Kämmerer blockt einen Kredit, Korsar oder Herold einen Diebstahl und der Arzt einen Giftanschlag.',
    'Du darfst dich auf Verbündete berufen, die du nicht hast, und jeder darf das anzweifeln. Zeigst du die Karte, verliert der Zweifler einen Verbündeten. Kannst oder willst du das nicht, verlierst du einen.',
  ],
  ask: {
    challenge: '{claimant} gibt sich als {role} aus. Anzweifeln?',
    block:
      '{actor} will {deed, select, loan {einen Kredit nehmen} steal {dich bestehlen} other {deinen Verbündeten vergiften}}. Blocken?',
    show: '{challenger} zweifelt an. Zeig die Karte {role} oder verliere einen Verbündeten',
    exchange: 'Leg zwei Verbündete in den Stapel zurück',
    lose: 'Wähle, welchen Verbündeten du verlierst',
  },
  action: {
    DECLARE:
      '{deed, select, rent {Pacht +1} loan {Kredit +2} tax {Kämmerer: Steuer +3} exchange {Herold: tauschen} steal {Korsar: {target} bestehlen} poison {Vergifter: {target} vergiften −3} other {{target} verbannen −7}}',
    'DECLARE.deed': 'Wähle eine Aktion. Du darfst bluffen',
    'DECLARE.target': 'Wähle einen Gegner',
    CHALLENGE: 'Anzweifeln',
    SHOW: 'Zeigen',
    DECLINE: 'Nicht zeigen',
    BLOCK: 'Als {role} blocken',
    PASS: 'Zulassen',
  },
  event: {
    DEED_DECLARED:
      '{playerId, select, you {Du {deed, select, rent {kassierst} banish {verbannst} other {willst}}} other {{playerId} {deed, select, rent {kassiert} banish {verbannt} other {will}}}} {deed, select, rent {Pacht} loan {einen Kredit} tax {als Kämmerer Steuern erheben} exchange {als Herold tauschen} steal {{target, select, you {dich} other {{target}}} als Korsar bestehlen} poison {als Vergifter {target, select, you {einen deiner Verbündeten} other {einen Verbündeten von {target}}} vergiften} other {{target, select, you {einen deiner Verbündeten} other {einen Verbündeten von {target}}}}}',
    BLOCKED: '{playerId, select, you {Du blockst} other {{playerId} blockt}} als {role}',
    CHALLENGED:
      '{playerId, select, you {Du zweifelst} other {{playerId} zweifelt}} an: {claimant, select, you {Du zeigst} other {{claimant} zeigt}} die Karte {role}{wasTrue, select, true {} other { nicht}}',
    ALLY_LOST:
      '{playerId, select, you {Du verlierst} other {{playerId} verliert}} die Karte {role}',
  },
  card: {
    Treasurer: 'Kämmerer',
    Poisoner: 'Vergifter',
    Corsair: 'Korsar',
    Envoy: 'Herold',
    Physician: 'Arzt',
  },
  cardText: {
    Treasurer: 'Nimm 3 Münzen. Blockt Kredit.',
    Poisoner: 'Vergifte für 3 Münzen.',
    Corsair: 'Stiehl 2 Münzen. Blockt Diebstahl.',
    Envoy: 'Tausche Karten. Blockt Diebstahl.',
    Physician: 'Blockt Gift gegen dich.',
  },
  zone: { deck: 'Stapel', discard: 'Verloren', hand: 'Verbündete' },
  value: { coins: 'Münzen' },
  term: {
    rent: 'Pacht',
    loan: 'Kredit',
    tax: 'Steuer',
    exchange: 'Tauschen',
    steal: 'Stehlen',
    poison: 'Vergiften',
    banish: 'Verbannen',
  },
  option: { answerSeconds: 'Sekunden zum Anzweifeln oder Blocken; 0 für unbegrenzt' },
  denial: {
    MUST_BANISH: 'Mit zehn Münzen musst du verbannen',
    TOO_POOR: 'Das kannst du dir nicht leisten',
    NOT_HELD: 'Diesen Verbündeten hast du nicht',
  },
  reason: { elimination: 'Nur einer hat noch Verbündete' },
}
