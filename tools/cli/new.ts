import type { Command } from 'commander';
import type { NewOptions } from '../starter/new-project';

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('start a port of your own: a project with staged tests, ready to hand in')
    .argument('<dir>', 'the folder to write it in')
    .option('--from <project>', 'bring the sprites and levels of a Java project, sketch or zip')
    .option('--solution', 'write the finished game in place of the exercise')
    .action(async (folder: string, options: NewOptions) => {
      // Loaded here, so that the other commands do not wait for it.
      const { newProject } = await import('../starter/new-project');
      await newProject(folder, options);
    });
}
