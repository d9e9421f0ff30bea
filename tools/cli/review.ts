import { InvalidArgumentError, type Command } from 'commander';
import type { ReviewOptions } from '../course/review/review-command';
import { ASSIGNMENTS } from './assignments';
import { AGAINST } from './similar';

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) < 65_536) return Number(text);
  throw new InvalidArgumentError('It must be a whole number from 0 to 65535.');
}

export function addReviewCommand(program: Command): void {
  program
    .command('review')
    .description("finish a class's marks in your browser")
    .argument('<dir>', "the folder of breaker mark's --out")
    .option('--tutor <name>', 'the name on your decisions (your user name unless given)')
    .option('--rubric <file>', 'change the rubric: a JSON file, or "brief"')
    .option('--yes', 'change the rubric without asking')
    .option('--roster <file>', "the course system's grade sheet, to show who is late")
    .option('--members <file>', 'with --roster: the students in each group or GitHub account')
    .option('--column <name>', "with --roster: the assignment's column in the sheet")
    .option(
      '--port <number>',
      'the port on this computer (the same each time unless given)',
      portNumber,
    )
    .option(...AGAINST)
    .option('--no-open', 'only print the address')
    .action(async (folder: string, options: ReviewOptions) => {
      const { review } = await import('../course/review/review-command');
      const { givenTo, published } = await import('./published');
      await review(folder, options, ASSIGNMENTS, givenTo, published);
    });
}
