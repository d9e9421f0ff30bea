import type { Command } from 'commander';
import type { SimilarOptions } from '../course/similarity/similar-command';
import { ASSIGNMENTS } from './assignments';

export const AGAINST = [
  '--against <path...>',
  "also look for copies of this: last year's marks folder, or any code",
] as const;

export function addSimilarCommand(program: Command): void {
  program
    .command('similar')
    .description('find the submissions of a class that look like copies')
    .argument('<dir>', "the folder of breaker mark's --out")
    .option(...AGAINST)
    .option('--json', 'print the pairs as JSON')
    .action(async (folder: string, options: SimilarOptions) => {
      const { similar } = await import('../course/similarity/similar-command');
      const { published } = await import('./published');
      await similar(folder, options, ASSIGNMENTS, published);
    });
}
