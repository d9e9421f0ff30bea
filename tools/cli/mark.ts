import { InvalidArgumentError, type Command } from 'commander';
import type { RunOptions } from '../marker/run';

const MOST_JOBS = 32;

function jobCount(text: string): number {
  const jobs = Number(text);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) return jobs;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_JOBS}.`);
}

export function addMarkCommand(program: Command): void {
  program
    .command('mark')
    .description('play ports of Breaker in a browser, and mark them against the checklist')
    .argument('[path...]', 'submissions: each an HTML file, a folder or a zip')
    .option('--class <dir>', 'mark each entry of this folder as one submission')
    .option('--entry <page>', 'the page to play, for a submission that has several')
    .option('--json', 'print the results as JSON')
    .option('--out <dir>', 'write an HTML report, marks.csv and Gradescope results there')
    .option('--rubric <file>', 'a JSON file of the points for each item (1 unless given)')
    .option('--jobs <count>', 'how many submissions to play at once', jobCount)
    .action(async (paths: string[], options: RunOptions) => {
      // Loaded here, so that the other commands do not wait for it.
      const { run } = await import('../marker/run');
      await run(paths, options);
    });
}
