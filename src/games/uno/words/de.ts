// Model-translated.
import { withNumbers, withRules } from '../../translated-rules.ts'
import { TARGETS } from './numbers.ts'

/** The game's words in German. */
export const de = withRules({
  name: 'UNO',
  summary: 'Bediene Farbe oder Zahl und werde als Erster alle Karten los.',
  rules: {
    'Play a card that matches the top one by colour, number or symbol, or play a wild card.':
      'Leg eine Karte, die in Farbe, Zahl oder Symbol zur obersten passt, oder eine Farbenwahlkarte.',
    'Or draw one card. You may then play that card, or pass.':
      'Oder zieh eine Karte. Du darfst sie gleich legen oder passen.',
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four needs a hand without the current colour.':
      'Aussetzen, Retour und Zieh Zwei treffen den Nächsten. Zieh Vier darfst du nur legen, wenn du die gefragte Farbe nicht hast.',
    'Call UNO as you go down to one card. If you forget and someone catches you, you draw two.':
      'Ruf UNO, wenn du deine vorletzte Karte legst. Vergisst du es und wirst erwischt, ziehst du zwei.',
    'The first with no cards wins, and scores the cards that the others hold.':
      'Wer zuerst keine Karten mehr hat, gewinnt und erhält Punkte für die Karten der anderen.',
  },
  phase: {
    play: '{currentColor, select, wild {Wähle die gefragte Farbe} other {{pendingDraw, plural, =0 {{hasDrawn, select, true {Leg die gezogene Karte, wenn sie passt, oder passe} other {Bediene Farbe oder Zeichen, oder zieh}}} other {{challengeable, select, null {Zieh {pendingDraw} oder leg nach} other {Zieh {pendingDraw} oder zweifle an}}}}}}',
  },
  action: {
    PLAY_CARD: '{uno, select, true {UNO rufen und } other {}}{cardId} legen',
    'PLAY_CARD.uno': 'Dir bleibt eine Karte. Ruf UNO, sonst droht Strafe',
    'PLAY_CARD.target': 'Wähle, wessen Karten du nimmst',
    DRAW_CARD: 'Ziehen',
    CHOOSE_COLOR: '{color}',
    CATCH_UNO: 'Erwischt! Kein UNO-Ruf',
    CHALLENGE: 'Anzweifeln',
    PASS: 'Passen',
  },
  event: {
    ROUND_STARTED: '{round, plural, =1 {} other {Runde # hat begonnen}}',
    CARD_TURNED: 'Die erste Karte ist {card}',
    CARD_PLAYED: '{playerId, select, you {Du hast} other {{playerId} hat}} {card} gelegt',
    COLOR_CHOSEN: '{playerId, select, you {Du hast} other {{playerId} hat}} {color} gewählt',
    PLAYER_PASSED: '{playerId, select, you {Du hast} other {{playerId} hat}} gepasst',
    PLAYER_SKIPPED: '{playerId, select, you {Du hast} other {{playerId} hat}} ausgesetzt',
    UNO_CALLED: '{playerId, select, you {Du hast} other {{playerId} hat}} UNO gerufen!',
    UNO_CAUGHT:
      '{playerId, select, you {Du hast} other {{playerId} hat}} {target, select, you {dich} other {{target}}} ohne UNO-Ruf erwischt',
    DRAW_FOUR_CHALLENGED:
      '{playerId, select, you {Du hast} other {{playerId} hat}} {target, select, you {dich} other {{target}}} angezweifelt: Es war {guilty, select, true {ein} other {kein}} Bluff',
    HANDS_SWAPPED:
      '{playerId, select, you {Du hast} other {{playerId} hat}} mit {target, select, you {dir} other {{target}}} die Karten getauscht',
    HANDS_PASSED: 'Alle haben ihre Karten weitergegeben',
    ROUND_WON:
      '{playerId, select, you {Du bist} other {{playerId} ist}} fertig: {points, plural, one {# Punkt} other {# Punkte}}',
  },
  card: {
    number: '{color} {rank}',
    skip: '{color} Aussetzen',
    reverse: '{color} Retour',
    draw2: '{color} Zieh Zwei',
    wild: 'Farbenwahl',
    wild_draw4: 'Zieh Vier',
  },
  cardText: {
    skip: 'Der Nächste setzt aus.',
    reverse: 'Die Richtung wechselt. Zu zweit bist du noch einmal dran.',
    draw2: 'Der Nächste zieht zwei Karten und setzt aus.',
    wild: 'Passt auf jede Karte, und du wählst die Farbe.',
    wild_draw4:
      'Du wählst die Farbe, und der Nächste zieht vier Karten und setzt aus. Du darfst die gefragte Farbe nicht haben.',
  },
  zone: {
    deck: 'Stapel',
    discard: 'Ablage',
    hand: 'Hand',
  },
  value: {
    currentColor: 'Farbe',
    direction: 'Richtung',
    pendingDraw: 'Zu ziehen',
    catchable: 'Kein Ruf!',
    score: 'Punkte',
  },
  option: {
    targetScore: 'Punkteziel',
    challenge: 'Anzweifeln',
    stacking: 'Nachlegen',
    sevenZero: '7-0-Regel',
  },
  term: {
    draw: '{count, plural, =1 {Ziehen} other {Zieh #}}',
    match: 'Runde {round} · Ziel: {targetScore}',
    next: 'Danach: {playerId, select, you {du} other {{playerId}}}',
    toMatch: '{color, select, wild {Farbe offen} other {Gefragt: {color}}}',
    direction: '{direction, plural, =1 {↻ Im Uhrzeigersinn} other {↺ Gegen den Uhrzeigersinn}}',
    red: 'Rot',
    yellow: 'Gelb',
    green: 'Grün',
    blue: 'Blau',
  },
  reason: {
    'went-out': 'Die letzte Karte ist abgelegt',
    'target-score': 'Die Zielpunktzahl ist erreicht',
  },
  denial: {
    COLOR_NOT_CHOSEN: 'Wähle zuerst eine Farbe',
    NOT_IN_HAND: 'Diese Karte hast du nicht',
    NOT_DRAWN_CARD: 'Leg die gezogene Karte oder passe',
    DRAW_PENDING: 'Diese Karte wehrt die Ziehkarte nicht ab',
    NO_MATCH: 'Leg dieselbe Farbe, Zahl oder dasselbe Symbol, oder eine Farbenwahlkarte',
    HOLDS_COLOR: 'Du hast noch eine Karte der gefragten Farbe',
    BAD_TARGET: 'Nur eine 7 tauscht, und nur mit jemand anderem',
    ALREADY_DRAWN: 'Du hast in diesem Zug schon gezogen',
    NOT_DRAWN: 'Passen darfst du erst nach dem Ziehen',
    NO_COLOR_TO_CHOOSE: 'Es ist keine Farbe zu wählen',
    NOBODY_TO_CATCH: 'Du kannst niemanden erwischen',
    NOTHING_TO_CHALLENGE: 'Es liegt keine Zieh Vier zum Anzweifeln',
  },
  text: {
    'Skip, Reverse and Draw Two hit the next player. A Wild Draw Four may be played at any time, but the next player may challenge it. If you held the current colour, you draw the cards instead. If not, they draw two more.':
      'Aussetzen, Retour und Zieh Zwei treffen den Nächsten. Zieh Vier geht immer, aber der Nächste darf anzweifeln. Hattest du die gefragte Farbe, ziehst du die Karten selbst. Sonst zieht er zwei mehr.',
    'You may answer a Draw Two with a Draw Two, or a Wild Draw Four with a Wild Draw Four. The sum moves on to the next player.':
      'Auf Zieh Zwei darfst du Zieh Zwei legen, auf Zieh Vier eine Zieh Vier. Die Summe geht an den Nächsten.',
    'A 7 swaps your hand with that of a player you choose. A 0 passes every hand on in the direction of play.':
      'Mit einer 7 tauschst du deine Karten mit jemandem deiner Wahl. Bei einer 0 geben alle ihre Karten in Spielrichtung weiter.',
    ...withNumbers(
      TARGETS,
      'The first with no cards wins the round, and scores the cards that the others hold. The first to {n} points wins the match.',
      'Wer zuerst keine Karten mehr hat, gewinnt die Runde und erhält Punkte für die Karten der anderen. Wer zuerst {n} Punkte hat, gewinnt die Partie.',
    ),
    'Points that win the match: 500 for a full one, 0 for a single round':
      'Punkte zum Sieg: 500 für eine ganze Partie, 0 für eine Runde',
    'A Wild Draw Four may be bluffed, and challenged':
      'Zieh Vier darf geblufft und angezweifelt werden',
    'Answer a draw card with one of its kind, and the sum moves on':
      'Leg eine gleiche Ziehkarte nach, und die Summe wandert weiter',
    'A 7 swaps your hand with a chosen player’s, and a 0 passes all hands along':
      'Eine 7 tauscht deine Karten mit jemandem, eine 0 gibt alle weiter',
  },
})
