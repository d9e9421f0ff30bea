import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';

export const CLI = join(__dirname, '../../../dist/cli.js');

/** Runs the built `breaker serve` on loopback, and waits for it to print its address. */
export async function serve(port = 0) {
  const args = [CLI, 'serve', '--host', '127.0.0.1', '--port', String(port)];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const exited = once(child, 'exit');
  const printed = String((await once(child.stdout, 'data'))[0]);
  const [url, chosenPort] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(printed)!;
  /** Gives the exit status. */
  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    child.kill(signal);
    return (await exited)[0];
  }
  return { url, port: Number(chosenPort), printed, stop };
}
