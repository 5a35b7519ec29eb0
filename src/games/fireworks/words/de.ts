// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Feuerwerk',
  summary: 'Zündet gemeinsam ein Feuerwerk. Du siehst alle Karten außer deinen.',
  howToPlay: [
    'Zündet gemeinsam die Raketen jeder Farbe der Reihe nach von 1 bis 5. Du siehst jede Hand außer deiner.',
    'Spiel in deinem Zug eine Karte, wirf eine ab oder gib einen Hinweis aus: Zeig auf alle Karten einer Farbe oder Zahl in einer anderen Hand.',
    'Abwerfen bringt einen Hinweis zurück, eine gezündete 5 auch. Solange ihr alle acht Hinweise habt, darfst du nicht abwerfen.',
    'Eine Karte, die nicht an der Reihe ist, kostet eine Lunte. Sind alle drei abgebrannt, gibt es keine Punkte.',
    'Ist der Stapel leer, hat jeder noch einen Zug. Jede Rakete am Himmel zählt einen von 25 Punkten.',
  ],
  phase: {
    building:
      '{clues, plural, =0 {Spiel eine Karte oder wirf für einen Hinweis ab} =8 {Spiel eine Karte oder gib einen Hinweis} other {Spiel eine Karte, wirf ab oder gib einen Hinweis}}',
    finale: 'Dein letzter Zug: Spiel, wirf ab oder gib einen Hinweis',
  },
  action: {
    PLAY: 'Spielen',
    DISCARD: 'Abwerfen',
    CLUE: 'An {target}: {suit}{rank}',
    'CLUE.target': 'Gib einen Hinweis',
    'CLUE.suit': 'Wähle eine Farbe oder Zahl für den Hinweis',
  },
  event: {
    CLUE_GIVEN:
      '{playerId, select, you {Du gibst} other {{playerId} gibt}} {target, select, you {dir} other {{target}}} einen Hinweis: {indexesCount, plural, one {# Karte zeigt} other {# Karten zeigen}} {suit}{rank}',
    ROCKET_LAUNCHED: '{playerId, select, you {Du zündest} other {{playerId} zündet}} {suit} {rank}',
    ROCKET_MISFIRED:
      '{playerId, select, you {Du spielst} other {{playerId} spielt}} {suit} {rank}: Fehlzündung, eine Lunte brennt ab',
    ROCKET_DISCARDED:
      '{playerId, select, you {Du wirfst} other {{playerId} wirft}} {suit} {rank} ab',
  },
  card: { rocket: '{suit} {rank}' },
  zone: { sky: 'Raketen in {name}', deck: 'Stapel', discard: 'Ablage', hand: 'Hand' },
  value: { clues: 'Hinweise', fuses: 'Lunten', turnsLeft: 'Restzüge' },
  term: { red: 'Rot', yellow: 'Gelb', green: 'Grün', blue: 'Blau', white: 'Weiß' },
  denial: {
    CLUES_FULL: 'Mit allen acht Hinweisen darfst du nicht abwerfen',
    NO_CLUES: 'Es ist kein Hinweis mehr übrig',
    EMPTY_CLUE: 'Ein Hinweis muss auf eine Karte zeigen',
  },
  reason: {
    'fuses-burnt': 'Alle drei Lunten sind abgebrannt',
    'full-show': 'Alle Raketen sind gestartet',
    'deck-empty': 'Der Stapel ist aufgebraucht',
  },
}
