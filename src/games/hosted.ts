import { type GameDefinition, withWords } from '../index.ts'
import { abbey } from './abbey/index.ts'
import * as abbeyWords from './abbey/words/index.ts'
import { ages } from './ages/index.ts'
import * as agesWords from './ages/words/index.ts'
import { backgammon } from './backgammon/index.ts'
import * as backgammonWords from './backgammon/words/index.ts'
import { chess } from './chess/index.ts'
import * as chessWords from './chess/words/index.ts'
import { cipher } from './cipher/index.ts'
import * as cipherWords from './cipher/words/index.ts'
import { connectFour } from './connect-four/index.ts'
import * as connectFourWords from './connect-four/words/index.ts'
import { court } from './court/index.ts'
import * as courtWords from './court/words/index.ts'
import { diplomacy } from './diplomacy/index.ts'
import * as diplomacyWords from './diplomacy/words/index.ts'
import { doudizhu } from './doudizhu/index.ts'
import * as doudizhuWords from './doudizhu/words/index.ts'
import { fireworks } from './fireworks/index.ts'
import * as fireworksWords from './fireworks/words/index.ts'
import { hearts } from './hearts/index.ts'
import * as heartsWords from './hearts/words/index.ts'
import { hex } from './hex/index.ts'
import * as hexWords from './hex/words/index.ts'
import { isles } from './isles/index.ts'
import * as islesWords from './isles/words/index.ts'
import { kingdom } from './kingdom/index.ts'
import * as kingdomWords from './kingdom/words/index.ts'
import { liarsDice } from './liars-dice/index.ts'
import * as liarsDiceWords from './liars-dice/words/index.ts'
import { melds } from './melds/index.ts'
import * as meldsWords from './melds/words/index.ts'
import { nim } from './nim/index.ts'
import * as nimWords from './nim/words/index.ts'
import { poker } from './poker/index.ts'
import * as pokerWords from './poker/words/index.ts'
import { rotatebox } from './rotatebox/index.ts'
import * as rotateboxWords from './rotatebox/words/index.ts'
import { simple } from './simple/index.ts'
import * as simpleWords from './simple/words/index.ts'
import { tictactoe } from './tictactoe/index.ts'
import * as tictactoeWords from './tictactoe/words/index.ts'
import { traitors } from './traitors/index.ts'
import * as traitorsWords from './traitors/words/index.ts'
import { uno } from './uno/index.ts'
import * as unoWords from './uno/words/index.ts'

/** The games that this repository's site hosts, each in every language that it has. */
export const hosted: readonly GameDefinition[] = [
  withWords(uno, unoWords),
  withWords(doudizhu, doudizhuWords),
  withWords(poker, pokerWords),
  withWords(diplomacy, diplomacyWords),
  withWords(abbey, abbeyWords),
  withWords(ages, agesWords),
  withWords(backgammon, backgammonWords),
  withWords(chess, chessWords),
  withWords(cipher, cipherWords),
  withWords(court, courtWords),
  withWords(fireworks, fireworksWords),
  withWords(hearts, heartsWords),
  withWords(hex, hexWords),
  withWords(isles, islesWords),
  withWords(kingdom, kingdomWords),
  withWords(liarsDice, liarsDiceWords),
  withWords(melds, meldsWords),
  withWords(traitors, traitorsWords),
  withWords(connectFour, connectFourWords),
  withWords(tictactoe, tictactoeWords),
  withWords(nim, nimWords),
  withWords(rotatebox, rotateboxWords),
  withWords(simple, simpleWords),
]
