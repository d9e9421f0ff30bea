import { Option, type Command } from 'commander';
import type { AutograderOptions } from '../course/systems/gradescope/autograder/pack';
import { ASSIGNMENTS } from './assignments';

export function addAutograderCommand(program: Command): void {
  program
    .command('autograder')
    .description('write an autograder that marks games on Gradescope as students hand them in')
    .requiredOption('--out <file>', 'the zip to write')
    .addOption(
      new Option('--assignment <id>', 'the brief, unless the rubric names it').choices(
        ASSIGNMENTS.map(({ id }) => id),
      ),
    )
    .option('--rubric <file>', 'your rubric’s JSON file, or "brief" for the brief\'s own scheme')
    .action(async (options: AutograderOptions) => {
      const { packAutograder } = await import('../course/systems/gradescope/autograder/pack');
      console.log((await packAutograder(options, ASSIGNMENTS)).join('\n'));
    });

  // What the autograder's run_autograder calls, on Gradescope's machine.
  program.command('gradescope <root>', { hidden: true }).action(async (root: string) => {
    const { gradeOnGradescope } = await import('../course/systems/gradescope/autograder/grade');
    await gradeOnGradescope(root, ASSIGNMENTS);
  });
}
