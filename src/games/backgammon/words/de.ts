// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Backgammon',
  summary: 'Bring deine Steine heim und schlage alle, die allein stehen.',
  howToPlay: [
    'Ziehe mit jedem Würfel einen Stein in Pfeilrichtung, bei einem Pasch viermal. Du musst so viele Würfel nutzen wie möglich.',
    'Zwei oder mehr Steine halten einen Punkt. Ein einzelner kann geschlagen werden und muss von der Bar wieder einsetzen, bevor ein anderer zieht.',
    'Sind alle fünfzehn im Heimfeld, würfelst du sie aus. Wer zuerst fertig ist, gewinnt: doppelt, wenn der andere keinen draußen hat, und dreifach, wenn zudem einer auf der Bar oder in deinem Heimfeld steht.',
    'In einem Match darfst du vor dem Würfeln den Einsatz verdoppeln, sofern er dir nicht schon zum Matchgewinn reicht. Dein Gegner nimmt an oder gibt das Spiel auf.',
    'Du darfst ein einzelnes Spiel eines Matches aufgeben. Das kostet so viel, wie du darin höchstens noch verlieren könntest.',
    'Bis du bestätigst, kannst du deine Züge zurücknehmen.',
  ],
  phase: {
    roll: 'Würfle oder verdopple den Einsatz',
    move: '{diceCount, plural, =0 {Bestätige deine Züge} other {Ziehe und bestätige dann}}',
  },
  ask: {
    double: '{doubler} verdoppelt auf {cube}. Annehmen?',
  },
  action: {
    MOVE: 'Von {from} nach {to} ziehen',
    'MOVE.from': 'Wähle einen Stein',
    'MOVE.to': 'Wähle sein Ziel',
    ROLL: 'Würfeln',
    DOUBLE: 'Verdoppeln',
    CONFIRM: 'Bestätigen',
    TAKE: 'Annehmen',
    DROP: 'Spiel aufgeben',
    CONCEDE: 'Für {points, plural, one {# Punkt} other {# Punkte}} aufgeben',
  },
  event: {
    ROLLED: '{playerId, select, you {Du würfelst} other {{playerId} würfelt}} {dice}',
    MOVED:
      '{playerId, select, you {Du} other {{playerId}}}: {from} → {to}{hit, select, true {, geschlagen} other {}}',
    DOUBLED: '{playerId, select, you {Du verdoppelst} other {{playerId} verdoppelt}} auf {cube}',
    CONCEDED: '{playerId, select, you {Du gibst} other {{playerId} gibt}} das Spiel auf',
    GAME_WON:
      '{playerId, select, you {Du gewinnst} other {{playerId} gewinnt}} {points, plural, one {# Punkt} other {# Punkte}}',
  },
  card: {
    checker: 'Stein',
  },
  zone: {
    bar: 'Bar',
    off: 'Draußen',
  },
  value: {
    dice: 'Würfel',
    cube: 'Einsatz',
    score: 'Punkte',
  },
  option: {
    matchTo: 'Punkte zum Matchgewinn',
  },
  denial: {
    DICE_LEFT: 'Du hast noch einen Würfel zu ziehen',
  },
  reason: {
    'borne-off': 'Alle fünfzehn Steine sind ausgewürfelt',
    'double-dropped': 'Eine Verdopplung wurde abgelehnt',
    conceded: 'Das letzte Spiel wurde aufgegeben',
  },
}
