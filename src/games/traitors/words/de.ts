// Model-translated.
import type { Words } from '../../../index.ts'

/** The game's words in German. */
export const de: Words = {
  name: 'Verräter',
  summary: 'Schickt Gruppen auf Missionen und findet heraus, wer sie sabotiert.',
  howToPlay: [
    'Ein Drittel von euch sind Verräter, die einander kennen. Von den Getreuen weiß nur der Seher, wer sie sind.',
    'Der Anführer schlägt eine Gruppe vor, und alle stimmen ab. Nach fünf Ablehnungen in Folge gewinnen die Verräter.',
    'Auf einer Mission handelt jedes Mitglied geheim. Eine Sabotage lässt sie scheitern. Ab sieben Spielern braucht es bei der vierten Mission zwei.',
    'Nach drei Fehlschlägen gewinnen die Verräter. Nach drei Erfolgen gewinnen die Getreuen, außer der Attentäter errät dann den Seher.',
  ],
  phase: { proposal: 'Du führst an. Schlag eine Gruppe für die Mission vor' },
  ask: {
    vote: '{leader, select, you {Du schlägst} other {{leader} schlägt}} vor: {party}. Zustimmen?',
    mission: 'Du bist auf der Mission. Niemand sieht, was du wählst',
    assassinate: 'Errätst du den Seher, gewinnen die Verräter doch noch',
  },
  action: {
    PROPOSE: 'Vorschlagen',
    APPROVE: 'Zustimmen',
    REJECT: 'Ablehnen',
    SUPPORT: 'Helfen',
    SABOTAGE: 'Sabotieren',
  },
  event: {
    PARTY_PROPOSED: '{playerId, select, you {Du schlägst} other {{playerId} schlägt}} vor: {party}',
    VOTES_COUNTED:
      '{approved, select, true {Angenommen} other {Abgelehnt}}, {ayesCount} zu {noesCount}{noesCount, plural, =0 {} other {. Dagegen: {noes, select, you {du} other {{noes}}}}}',
    MISSION_ENDED:
      'Die Mission {succeeded, select, true {gelingt} other {scheitert}}: {sabotages, plural, =0 {keine Sabotage} one {# Sabotage} other {# Sabotagen}}',
    SEER_NAMED:
      '{playerId, select, you {Du hältst} other {{playerId} hält}} {target, select, you {dich} other {{target}}} für den Seher, {wasRight, select, true {zu Recht} other {zu Unrecht}}',
  },
  value: { missions: 'Missionen', rejections: 'Ablehnungen', role: 'Rolle' },
  term: {
    success: 'Erfolg',
    failure: 'Fehlschlag',
    loyal: 'Getreue',
    traitors: 'Verräter',
    Seer: 'Seher',
    Loyalist: 'Getreuer',
    Assassin: 'Attentäter',
    Traitor: 'Verräter',
    leader: 'Anführer',
    party: 'Gruppe',
  },
  denial: {
    LOYAL: 'Getreue müssen der Mission helfen',
  },
  reason: {
    'five-rejections': 'Fünf Gruppen in Folge wurden abgelehnt',
    'three-failures': 'Drei Missionen sind gescheitert',
    'seer-named': 'Der Attentäter hat den Seher erkannt',
    'seer-safe': 'Drei Missionen sind gelungen, und der Seher blieb unerkannt',
  },
}
