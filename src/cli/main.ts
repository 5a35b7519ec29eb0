#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander'
import { isRecord } from '../engine/utils/json.ts'
import { check } from './check.ts'
import { newProject, TEMPLATES } from './new.ts'
import { ownPackage } from './own-package.ts'
import { list, wholeNumber } from './parse-flags.ts'
import { addRoomsCommand } from './rooms/command.ts'
import { runSimulation } from './simulate/command.ts'
import { authorsStackLines } from './stack-lines.ts'
import { train } from './train/command.ts'
import { UsageError } from './usage-error.ts'
import { verify } from './verify.ts'

const GAME = "a bundled game's id, such as uno, or the path of your game's file"

function jsonObject(text: string): object {
  try {
    const value: unknown = JSON.parse(text)
    if (isRecord(value)) return value
  } catch {}
  throw new InvalidArgumentError(`It must be a JSON object, such as '{"handSize":3}'.`)
}

const program = new Command('decklet')
  .description("Write a game's rules once, and get a server, bots, replays and a page.")
  .version(ownPackage.version)
  .showHelpAfterError('Add --help to see how it is used.')
  .exitOverride()

program
  .command('new')
  .description('make a project with a small game, its tests, a Worker and a page')
  .argument('<dir>', 'a folder that is empty, or does not exist yet')
  .option(
    '--from <spec>',
    'where npm gets decklet: a git URL or the path of a tarball (default: a copy of this one)',
  )
  .addOption(
    new Option('--template <name>', 'the kind of game to start from')
      .choices(TEMPLATES)
      .default('cards'),
  )
  .action(newProject)

program
  .command('check')
  .description('play a game at random, and hold it to every promise of the engine')
  .argument('<game>', GAME)
  .option('--games <count>', 'how many games to play', wholeNumber, 10)
  .option('--players <count>', 'how many play (default: every number that it seats)', wholeNumber)
  .option('--seed <number>', "the first game's seed", wholeNumber, 1)
  .option('--options <json>', "the game's options", jsonObject)
  .option('--reveals <types>', 'actions that may tell of hidden cards', (text) =>
    text.split(/[\s,]+/),
  )
  .option(
    '--strict',
    'fail if an action was never played, or a name in the table or the words never came up',
  )
  .action(check)

program
  .command('simulate')
  .description('play bots against each other, to compare them or to balance a game')
  .argument('<game>', GAME)
  .option(
    '--bots <levels>',
    'random, easy, basic or strong for each seat; the last fills the rest',
    list,
    ['basic'],
  )
  .option(
    '--players <count>',
    'how many play (default: as many as bots, or the fewest)',
    wholeNumber,
  )
  .option('--games <count>', 'how many games to play', wholeNumber, 100)
  .option('--seed <text>', 'the same seed gives the same games', '1')
  .option('--options <json>', "the game's options", jsonObject)
  .option('--threads <count>', 'how many cores to use (default: all)', wholeNumber)
  .option('--json', 'print the result as JSON')
  .option('--report [file]', 'also write a page of plots (default: <id>.report.html)')
  .action(runSimulation)

program
  .command('train')
  .description('have a game play itself, and write a bot that has learned it')
  .argument('<game>', GAME)
  .option('--players <count>', 'how many play (default: every number that it seats)', wholeNumber)
  .option('--out <file>', 'where the policy goes (default: <id>.policy.json)')
  .option('--from <file>', 'a policy to go on from')
  .option('--seconds <count>', 'how long to train', wholeNumber, 120)
  .option('--rounds <count>', 'how much to train, in place of --seconds', wholeNumber)
  .option('--threads <count>', 'how many cores to use (default: all, up to 8)', wholeNumber)
  .option('--seed <text>', 'the same seed and rounds give the same policy', '1')
  .option('--options <json>', "the game's options", jsonObject)
  .option('--games <count>', 'how many games the result plays against each bot', wholeNumber, 200)
  .action(train)

program
  .command('verify')
  .description('check that a finished game was dealt fairly, and played by the rules')
  .argument('<replay>', "a replay's file or URL, a room's link, or - for standard input")
  .option('--game <game>', "the path of the game's file, unless it is a bundled one")
  .option('--commitment <hex>', 'the commitment that you saw before the deal')
  .option('--entropy <text>', 'the entropy that you sent on joining')
  .action(verify)

addRoomsCommand(program)

try {
  await program.parseAsync()
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && 2
  else {
    console.error(`error: ${error instanceof Error ? error.message : error}`)
    for (const line of authorsStackLines(error instanceof Error && error.cause)) console.error(line)
    process.exitCode = error instanceof UsageError ? 2 : 1
  }
}
