import { InvalidArgumentError, type Command } from 'commander';
import type { MarkOptions } from '../course/marking/mark-command';
import { markOnSave } from '../starter/watch';
import type { Assignments } from '../course/rubric/criteria';

const MOST_JOBS = 32;

function jobCount(text: string): number {
  const jobs = Number(text);
  if (Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) return jobs;
  throw new InvalidArgumentError(`It must be a whole number from 1 to ${MOST_JOBS}.`);
}

export function addMarkCommand(program: Command, assignments: Assignments): void {
  program
    .command('mark')
    .description('play games in a browser, and mark them against an assignment’s checklist')
    .argument('[path...]', 'submissions: each an HTML file, a folder or an archive')
    .option('--class <download>', "mark a class: a course system's download, or a folder of ports")
    .option('--out <dir>', 'keep the marks there, with an HTML report, marks.csv and feedback')
    .option('--rubric <file>', 'your rubric’s JSON file, or "brief" for the brief\'s own scheme')
    .option('--assignment <id>', `the brief: ${assignments.map(({ id }) => id).join(', ')}`)
    .option('--yes', 'agree to a change of rubric, or to replacing most of a class’s work')
    .option('--without <record...>', 'go on without records of the store that are lost for good')
    .option('--roster <file>', "the course system's grade sheet, which says who was late")
    .option('--members <file>', 'with --roster: a CSV file of groups or of GitHub names')
    .option('--column <name>', "with --roster: the assignment's column")
    .option('--student <id>', 'whose submission this is, such as one that came by mail')
    .option('--late', 'note that what is new in this run was handed in late')
    .option('--again', 'also play the submissions that have not changed')
    .option('--entry <page>', 'the page to play, for a submission that has several')
    .option('--json', 'print the results as JSON')
    .option('--jobs <count>', 'how many submissions to play at once', jobCount)
    .option('--watch', 'mark again each time a file is saved')
    .action(async (paths: string[], options: MarkOptions & { watch?: boolean }) => {
      if (options.watch) {
        return markOnSave([...paths, ...(options.class ? [options.class] : [])], options.out);
      }
      // Loaded here, so that the other commands do not wait for it.
      const { markCommand } = await import('../course/marking/mark-command');
      process.exitCode = await markCommand(paths, options, assignments);
    });
}
