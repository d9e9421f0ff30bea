import { Option, type Command } from 'commander';
import type { NewOptions } from '../starter/new-project';
import { ASSIGNMENTS } from './assignments';

/** What a student may know of a rubric. Its checks, its lines by hand and its late policy stay behind. */
async function publicPart(file: string, assignment?: string): Promise<NewOptions> {
  const { chooseRubric } = await import('../course/rubric/rubric-file');
  const rubric = await chooseRubric({ rubric: file, assignment }, ASSIGNMENTS);
  const items = rubric.items.filter(({ id }) => !rubric.checks.some((check) => check.id === id));
  const points = Object.fromEntries(items.map(({ id, points }) => [id, points]));
  return { assignment: rubric.assignment, settings: rubric.settings, points };
}

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('start a port of your own: a project with staged tests, ready to hand in')
    .argument('<dir>', 'the folder to write it in')
    .addOption(
      new Option('--assignment <name>', 'the brief, unless a rubric or --from tells it').choices(
        ASSIGNMENTS.map(({ id }) => id),
      ),
    )
    .option('--from <project>', 'bring the sprites and levels of a Java project, sketch or zip')
    .option(
      '--rubric <file>',
      "write a course's own version, with that rubric's settings and items",
    )
    .option('--solution', 'write the finished game in place of the exercise')
    .addOption(
      new Option('--bare', 'write only the build, the assets and an empty sketch').conflicts(
        'solution',
      ),
    )
    .action(async (folder: string, { rubric, ...options }: NewOptions & { rubric?: string }) => {
      // Loaded here, so that the other commands do not wait for it.
      const { newProject } = await import('../starter/new-project');
      const course = rubric === undefined ? {} : await publicPart(rubric, options.assignment);
      await newProject(folder, ASSIGNMENTS, { ...options, ...course });
    });
}
