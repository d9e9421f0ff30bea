import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../tools/run';

/** Starts the built `breaker review`. `stop` ends it as Ctrl+C does, and gives its exit status. */
export async function startReview(folder: string, tutor: string) {
  const args = [join(ROOT, 'dist/cli.js'), 'review', folder, '--tutor', tutor, '--no-open'];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const ended = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout, 'data'), ended]);
  child.stdout.resume();
  return {
    url: /http:\S+/.exec(String(printed))![0],
    stop: async () => (child.kill('SIGINT'), (await ended)[0] as number),
  };
}
