import { Option, type Command } from 'commander';
import type { ExportOptions } from '../course/export/export-command';
import { ASSIGNMENTS } from './assignments';

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description("fill a course system's grade sheet with a class's marks")
    .argument('<dir>', "the folder of breaker mark's --out")
    .addOption(
      new Option('--to <system>', 'the course system')
        .choices(['canvas', 'moodle', 'blackboard'])
        .makeOptionMandatory(),
    )
    .requiredOption('--roster <file>', "the system's own grade sheet")
    .option('--column <name>', "the assignment's column, if the sheet has several")
    .option('--members <file>', 'a CSV file that maps groups and GitHub usernames to students')
    .requiredOption('--out <folder>', 'where to write grades.csv and feedback.zip')
    .option('--yes', 'say that a Moodle download with no upload times came with the worksheet')
    .action(async (folder: string, options: ExportOptions) => {
      const { exportGrades } = await import('../course/export/export-command');
      console.log((await exportGrades(folder, options, ASSIGNMENTS)).join('\n'));
    });
}
