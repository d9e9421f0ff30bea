import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from '../../tools/run';

const TELL_TIME = `process.on('message', () => process.send(process.cpuUsage())); process.channel?.unref()`;

/** Starts the built `breaker review`. `stop` ends it as Ctrl+C does, and gives its exit status. */
export async function startReview(folder: string, tutor: string, ...more: string[]) {
  const node = [
    '--import',
    `data:text/javascript,${encodeURIComponent(TELL_TIME)}`,
    join(ROOT, 'dist/cli.js'),
  ];
  const args = [...node, 'review', folder, '--tutor', tutor, '--no-open', ...more];
  // The key to the review's address goes into the home folder, which must not be the user's.
  const env = { ...process.env, HOME: folder, USERPROFILE: folder };
  const child = spawn(process.execPath, args, { env, stdio: ['ignore', 'pipe', 'inherit', 'ipc'] });
  const ended = once(child, 'exit');
  const [printed] = await Promise.race([once(child.stdout!, 'data'), ended]);
  child.stdout!.resume();
  return {
    url: /http:\S+/.exec(String(printed))![0],
    stop: async () => (child.kill('SIGINT'), (await ended)[0] as number),
    /** The milliseconds of processor time that it has used. */
    async used() {
      child.send('');
      const [{ user, system }] = await once(child, 'message');
      return (user + system) / 1000;
    },
  };
}
