// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Hearts',
  summary: 'Meide alle Herzen und die Pik-Dame, oder hol sie dir alle.',
  howToPlay: [
    'Gib drei Karten weiter: nach links, in den nächsten Runden nach rechts, ans Gegenüber und dann gar nicht.',
    'Die Kreuz-2 eröffnet. Bediene, wenn du kannst. Wer die höchste Karte der angespielten Farbe legt, macht den Stich und spielt aus.',
    'Spiel im ersten Stich keine Punktkarte, und spiel Herz erst an, wenn schon eines gefallen ist, außer du hast nichts anderes.',
    'Jedes Herz in deinen Stichen zählt 1 Punkt, die Pik-Dame 13. Holst du alle 26, bekommt sie stattdessen jeder andere.',
    'Erreicht jemand die Punktegrenze, gewinnt, wer die wenigsten Punkte hat.',
  ],
  phase: {
    passing:
      'Gib drei Karten {pass, select, left {nach links} right {nach rechts} other {an dein Gegenüber}} weiter',
    playing: 'Spiel eine Karte und bediene, wenn du kannst',
  },
  action: { PASS_CARDS: 'Weitergeben', PLAY_CARD: '{cardId} spielen' },
  event: {
    NEW_DEAL:
      'Neue Runde: {pass, select, left {nach links weitergeben} right {nach rechts weitergeben} across {ans Gegenüber weitergeben} other {kein Weitergeben}}',
    CARDS_RECEIVED: '{from} gibt dir {cards}',
    CARD_PLAYED: '{playerId, select, you {Du spielst} other {{playerId} spielt}} {card}',
    DEAL_SCORED:
      '{isMoon, select, true {Einer hat alles geholt, also bekommen die anderen 26} other {Die Runde ist vorbei}}',
    TRICK_TAKEN:
      '{playerId, select, you {Du machst} other {{playerId} macht}} den Stich{points, plural, =0 {} one { mit # Punkt} other { mit # Punkten}}',
  },
  card: {
    standard: '{suit}-{rank, select, 11 {Bube} 12 {Dame} 13 {König} 14 {Ass} other {{rank}}}',
  },
  term: { clubs: 'Kreuz', diamonds: 'Karo', hearts: 'Herz', spades: 'Pik' },
  zone: { trick: 'Stich', hand: 'Hand' },
  value: { score: 'Punkte', taken: 'Punkte der Runde', heartsBroken: 'Herz ist gebrochen' },
  option: { target: 'Punktegrenze' },
  denial: {
    TWO_OF_CLUBS: 'Die Kreuz-2 eröffnet',
    FIRST_TRICK: 'Im ersten Stich sind keine Punktkarten erlaubt',
    FOLLOW_SUIT: 'Du musst Farbe bedienen',
    NOT_BROKEN: 'Herz ist noch nicht gebrochen',
  },
  reason: { 'target-reached': 'Die Zielpunktzahl ist erreicht, und die wenigsten Punkte gewinnen' },
}
