import type { Command } from 'commander';

export function addMarkCommand(program: Command): void {
  program.command('mark');
}
