// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Schach',
  summary: 'Greife den anderen König so an, dass er nicht entkommt.',
  howToPlay: [
    'Wer beginnt, spielt Weiß. Ziehe pro Zug eine Figur. Du schlägst, indem du auf das Feld einer gegnerischen Figur ziehst.',
    'Der Turm zieht gerade, der Läufer diagonal, die Dame auf beide Arten. Der König geht ein Feld weit, der Springer springt im L.',
    'Der Bauer geht ein Feld vor, im ersten Zug auch zwei, und schlägt diagonal, auch en passant. Auf der letzten Reihe wird er umgewandelt.',
    'Für die Rochade ziehst du den König zwei Felder auf einen Turm zu. Beide dürfen noch nicht gezogen haben, und der König darf kein angegriffenes Feld verlassen oder überqueren.',
    'Dein König darf nie im Schach bleiben. Steht er im Schach und du hast keinen Zug, verlierst du.',
    'Remis gibt es durch Patt, zu wenig Material, dreifache Stellungswiederholung, fünfzig Züge ohne Schlagen oder Bauernzug oder durch Einigung.',
  ],
  phase: {
    play: '{check, select, null {Ziehe eine Figur} other {Du stehst im Schach}}{drawOfferedBy, select, null {} you {} other {. {drawOfferedBy} bietet Remis an}}',
  },
  action: {
    MOVE: 'Von {from} nach {to} ziehen',
    'MOVE.from': 'Wähle eine Figur',
    'MOVE.to': 'Wähle ihr Zielfeld',
    'MOVE.promotion': 'Bauer umwandeln in',
    OFFER_DRAW: 'Remis anbieten',
    ACCEPT_DRAW: 'Remis annehmen',
    DECLINE_DRAW: 'Weiterspielen',
  },
  event: {
    PIECE_MOVED:
      '{playerId, select, you {Du} other {{playerId}}}: {special, select, kingside {kurze Rochade} queenside {lange Rochade} enPassant {Bauer {from}–{to} schlägt en passant} other {{piece} {from}–{to}{captured, select, pawn { schlägt {captured}} knight { schlägt {captured}} bishop { schlägt {captured}} rook { schlägt {captured}} queen { schlägt {captured}} other {}}{promotion, select, q { = {promotion}} r { = {promotion}} b { = {promotion}} n { = {promotion}} other {}}}}',
    KING_CHECKED:
      '{isMate, select, true {Schachmatt} other {{playerId, select, you {Du stehst} other {{playerId} steht}} im Schach}}',
    DRAW_OFFERED: '{playerId, select, you {Du bietest} other {{playerId} bietet}} Remis an',
    DRAW_DECLINED: '{playerId, select, you {Du spielst} other {{playerId} spielt}} weiter',
    GAME_DRAWN: 'Remis durch {reason}',
  },
  card: {
    king: 'König',
    queen: 'Dame',
    rook: 'Turm',
    bishop: 'Läufer',
    knight: 'Springer',
    pawn: 'Bauer',
  },
  term: {
    captures: '{playerId, select, you {Du hast} other {{playerId} hat}} geschlagen',
    q: '♕ Dame',
    r: '♖ Turm',
    b: '♗ Läufer',
    n: '♘ Springer',
    stalemate: 'Patt',
    repetition: 'Stellungswiederholung',
    agreement: 'Einigung',
    'fifty moves': 'die 50-Züge-Regel',
    'insufficient material': 'zu wenig Material',
  },
  option: {
    fen: 'Ausgangsstellung als FEN',
  },
  denial: {
    NO_PIECE: 'Dort steht keine Figur von dir',
    OUT_OF_REACH: 'Dorthin kann diese Figur nicht ziehen',
    KING_IN_CHECK: 'Dein König stünde im Schach',
    BAD_PROMOTION: 'Diese Umwandlung geht nicht',
    NO_OFFER: 'Dir wurde kein Remis angeboten',
    OFFER_OPEN: 'Ein Remis ist schon angeboten',
    OFFERED_ALREADY: 'Ziehe erst, bevor du es wieder anbietest',
  },
  reason: {
    checkmate: 'Schachmatt',
    stalemate: 'Patt',
    'insufficient-material': 'Zu wenig Material zum Mattsetzen',
    repetition: 'Dreifache Stellungswiederholung',
    'fifty-moves': 'Die 50-Züge-Regel',
    agreement: 'Remis vereinbart',
  },
}
