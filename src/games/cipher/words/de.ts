// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Chiffre',
  summary:
    'Führe dein Team mit je einem Wort zu seinen Begriffen, und halte es vom Attentäter fern.',
  howToPlay: [
    'Zwei Teams teilen sich 25 Wörter. Nur die Hinweisgeber sehen den Schlüssel: 9 Wörter für das Startteam, 8 für das andere, 7 neutrale und 1 Attentäter.',
    'Der Hinweisgeber nennt ein Wort und die Zahl der Wörter, die dazu passen. Der Hinweis muss die Bedeutung betreffen und darf keine Form und kein Teil eines offenen Wortes sein.',
    'Das Team rät mindestens einmal und darf weiterraten, solange es richtig liegt, höchstens einmal mehr als die Zahl. Nach 0 oder ∞ gibt es keine Grenze.',
    'Ein neutrales Wort oder eines des anderen Teams beendet den Zug. Wer den Attentäter trifft, verliert sofort.',
    'Ein Team gewinnt, sobald alle seine Wörter gefunden sind, auch im Zug des anderen.',
    'Ein Hinweisgeber darf den Hinweis des anderen anfechten. Wird er dann zurückgezogen, endet der Zug, und die Gegenseite darf ein eigenes Wort abdecken.',
    'Geht ein Hinweisgeber, darf jemand aus dem Team den Schlüssel nehmen und rät danach nie wieder. Wer später kommt, spielt dort, wo er am meisten fehlt.',
  ],
  phase: {
    clue: '{mayCover, select, true {Deck ein eigenes Wort ab, wenn du magst, und gib einen Hinweis} other {Nenne ein Wort und eine Zahl}}',
    guess:
      '{guesses, plural, =0 {Beratet euch und tippt auf ein Wort} other {Ratet weiter oder hört auf}}',
    dispute: 'Dein Hinweis wird angefochten. Ist er erlaubt?',
    vacancy: 'Euer Hinweisgeber ist weg. Warte, oder nimm den Schlüssel und rate nicht mehr',
    shortage: 'Eurem Team fehlt jemand. Lade jemanden ein oder beende den Zug',
  },
  action: {
    GIVE_CLUE: 'Senden',
    GUESS: '{cardId} raten',
    END_TURN: 'Zug beenden',
    TAKE_KEY: 'Schlüssel nehmen',
    DISPUTE: 'Hinweis anfechten',
    KEEP_CLUE: 'Dabei bleiben',
    WITHDRAW: 'Hinweis zurückziehen',
    COVER: '{cardId} abdecken',
  },
  event: {
    PLAYER_JOINED: '',
    CLUE_GIVEN:
      '{playerId, select, you {Du gibst} other {{playerId} gibt}} den Hinweis „{clue}“ {number}',
    WORD_GUESSED: '{playerId, select, you {Du rätst} other {{playerId} rät}} {cardId}: {identity}',
    WORD_COVERED: '{playerId, select, you {Du deckst} other {{playerId} deckt}} {cardId} ab',
    TURN_PASSED: '{playerId, select, you {Du beendest} other {{playerId} beendet}} den Zug',
    TIME_RAN_OUT: 'Die Zeit von {team} ist um',
    CLUE_DISPUTED: '{playerId, select, you {Du fichtst} other {{playerId} ficht}} den Hinweis an',
    CLUE_KEPT: '{playerId, select, you {Du bleibst} other {{playerId} bleibt}} beim Hinweis',
    CLUE_WITHDRAWN:
      '{playerId, select, you {Du ziehst} other {{playerId} zieht}} den Hinweis zurück',
    KEY_TAKEN: '{playerId, select, you {Du nimmst} other {{playerId} nimmt}} den Schlüssel',
    TEAM_JOINED:
      '{playerId, select, you {Du spielst} other {{playerId} spielt}} für {team}, {role, select, giver {als Hinweisgeber} other {als Ermittler}}',
  },
  zone: {
    words: 'Wörter',
  },
  value: {
    team: '{phase, select, clue {Hinweis für {team} …} guess {{clue} · {number}} dispute {{clue} · {number} ?} vacancy {{team} ohne Hinweisgeber} other {{team} fehlt jemand}}',
    found: 'Gefunden',
    key: 'Schlüssel',
    earlier: 'Frühere Hinweise',
    left: 'Übrig',
    clue: 'Hinweis',
    number: 'Zahl',
    red: 'Rot',
    blue: 'Blau',
    giver: 'Hinweisgeber',
    guesser: 'Ermittler',
  },
  term: {
    neutral: 'Neutral',
    assassin: 'Attentäter',
    unlimited: '∞',
  },
  option: {
    language: 'Sprache der Wörter',
    'language.en': 'English',
    'language.de': 'Deutsch',
    'language.ja': '日本語',
    'language.zh': '中文',
    ownWords: 'Eigene Wörter',
  },
  denial: {
    SHOWING: 'Dieses Wort liegt noch offen',
    NOT_ONE_WORD: 'Ein Hinweis ist ein einziges Wort',
    MUST_GUESS: 'Dein Team muss mindestens einmal raten',
    CANNOT_DISPUTE: 'Nur der andere Hinweisgeber darf einen Hinweis anfechten, und nur einmal',
    NO_WHISPERS: 'Hinweisgeber dürfen nicht flüstern',
  },
  reason: {
    assassin: 'Das andere Team hat den Attentäter getroffen',
    'all-found': 'Alle Wörter des Teams sind gefunden',
  },
  text: {
    'With commas between them. The list fills the rest of the 25 places.':
      'Mit Kommas getrennt. Die Liste füllt den Rest der 25 Plätze.',
  },
}
