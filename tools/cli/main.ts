#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { ASSIGNMENTS } from './assignments';
import { addAutograderCommand } from './autograder';
import { addCheckCommand } from './check';
import { UsageError, WRONG_USAGE } from '../common/exit';
import { addExportCommand } from './export';
import { addMarkCommand } from './mark';
import { addNewCommand } from './new';
import { addPlayCommand } from './play';
import { addReplayCommand } from './replay';
import { addReviewCommand } from './review';
import { addServeCommand } from './serve';
import { addSimilarCommand } from './similar';
import { printable } from '../common/terminal';

const program = new Command('breaker')
  .description('Play Breaker, start a port, check level files, host online games and mark a class.')
  .version(version)
  .showHelpAfterError('(add --help for usage)')
  .exitOverride();

addPlayCommand(program);
addCheckCommand(program);
addReplayCommand(program);
addServeCommand(program);
addMarkCommand(program, ASSIGNMENTS);
addNewCommand(program);
addReviewCommand(program);
addSimilarCommand(program);
addExportCommand(program);
addAutograderCommand(program);

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) {
    // Commander has printed its message already.
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof UsageError) {
    console.error(`error: ${printable(error.message)}`);
    process.exitCode = WRONG_USAGE;
  } else {
    throw error;
  }
});
