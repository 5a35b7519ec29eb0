// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Auslage',
  summary: 'Leg deine Steine in Reihen und Gruppen aus, und bau dafür den Tisch um.',
  howToPlay: [
    'Du beginnst mit 14 Steinen. Jede Zahl von 1 bis 13 gibt es zweimal in vier Farben, dazu zwei Joker.',
    'Eine Kombination hat mindestens drei Steine. Eine Reihe hat eine Farbe und fortlaufende Zahlen, eine Gruppe eine Zahl in verschiedenen Farben. Ein Joker ersetzt jeden Stein.',
    'Deine ersten Kombinationen kommen allein von deiner Bank und müssen zusammen mindestens 30 ergeben.',
    'In späteren Zügen darfst du den Tisch beliebig umbauen, auch die Joker. Du musst mindestens einen Stein auslegen, darfst keinen zurücknehmen, und jeder Stein muss am Ende in einer Kombination liegen.',
    'Legst du nichts aus, ziehst du einen Stein. Ist der Vorrat leer, passt du. Passen alle nacheinander, endet das Spiel.',
    'Wer seine Bank leert, gewinnt. Die anderen verlieren die Summe ihrer Zahlen und 30 je Joker, und der Sieger erhält alles. Schafft es niemand, gewinnt die niedrigste Bank, und nur die Unterschiede zählen.',
  ],
  phase: { play: 'Leg Steine aus oder zieh' },
  action: {
    ARRANGE: 'Zug beenden',
    'ARRANGE.melds': 'Steine legen',
  },
  event: {
    CARDS_DEALT: 'Alle nehmen {count} Steine',
    CARDS_DRAWN: '{playerId, select, you {Du ziehst {cards}} other {{playerId} zieht einen Stein}}',
    TILES_LAID:
      '{playerId, select, you {Du {how, select, first {eröffnest mit} rearranged {baust um und legst} other {legst}}} other {{playerId} {how, select, first {eröffnet mit} rearranged {baut um und legt} other {legt}}}} {tiles}',
    TURN_PASSED: '{playerId, select, you {Du} other {{playerId}}} passt',
  },
  card: { number: '{suit} {rank}', joker: 'Joker' },
  cardText: { joker: 'Ersetzt jeden Stein. Kostet 30, wenn er auf deiner Bank bleibt.' },
  term: { amber: 'Orange', black: 'Schwarz', blue: 'Blau', red: 'Rot' },
  zone: { deck: 'Vorrat', hand: 'Bank', meld: 'Kombination' },
  value: {
    hasMelded: 'Eröffnet',
    ownRack: 'Bank',
    lowestRack: 'Niedrigste',
    winnings: 'Gewinn',
  },
  denial: {
    TOO_SHORT: '{tiles}: Eine Kombination braucht mindestens drei Steine',
    MIXED: '{tiles}: Eine Kombination hat nur eine Zahl oder nur eine Farbe',
    SAME_COLOR: '{tiles}: Eine Gruppe hat jede der vier Farben nur einmal',
    SAME_NUMBER: '{tiles}: Eine Reihe hat jede Zahl nur einmal',
    GAP: '{tiles}: Eine Reihe hat keine Lücken, und auf 13 folgt keine 1',
    TAKEN_BACK: '{tiles} {tilesCount, plural, one {muss} other {müssen}} auf dem Tisch bleiben',
    FIRST_USES_TABLE:
      '{tiles}: Lass diese Kombination liegen, bis du von deiner eigenen Bank eröffnet hast',
    FIRST_TOO_LOW: '{tiles} ergeben {points}, zum Eröffnen brauchst du 30',
    NOTHING_LAID:
      '{tiles}: Stell diese Kombination wieder her, oder leg einen Stein deiner Bank aus',
  },
  reason: {
    'rack-empty': 'Eine Bank ist leer',
    'pool-empty': 'Der Vorrat ist leer, und alle haben gepasst',
  },
}
