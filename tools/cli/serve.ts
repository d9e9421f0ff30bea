import { readFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { UsageError } from '../common/exit';
import { PAGE_FILE } from '../page-file';
import { addressToShare, announcement, qrCode } from '../server/announcement';
import { GameServer } from '../server/GameServer';

const DEFAULT_PORT = 8080;
/** SIGHUP comes when the terminal is closed. */
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'];

interface ServeOptions {
  host?: string;
  port: number;
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function readHost(text: string): string {
  // Node takes an empty host for all interfaces, and an unset shell variable gives one.
  if (text.trim() === '') throw new InvalidArgumentError('It is empty.');
  return text.trim().replace(/^\[(.*)\]$/, '$1');
}

function whyNot({ code, message }: NodeJS.ErrnoException, { host, port }: ServeOptions): string {
  const advice = 'Choose another with --port, or a free one with --port 0.';
  if (code === 'EADDRINUSE') return `port ${port} is in use. ${advice}`;
  if (code === 'EACCES') return `you are not allowed to listen on port ${port}. ${advice}`;
  if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND')
    return `${host} is not an address of this computer.`;
  return message;
}

async function serve(options: ServeOptions): Promise<void> {
  const server = new GameServer(readFileSync(PAGE_FILE));
  const address = await server.listen(options.port, options.host).catch((error) => {
    throw new UsageError(whyNot(error, options));
  });
  // Listened for before anything is printed, since a script may stop the server straight after.
  const stopped = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.once(signal, resolve);
  });
  const interfaces = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const lines = announcement(address, interfaces);
  const code = qrCode(addressToShare(address, interfaces), process.stdout.isTTY);
  console.log([...lines, '', code, 'Press Ctrl+C to stop.'].join('\n'));
  await stopped;
  await server.close();
}

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve the page, and host online games')
    .option('--host <address>', 'the address to listen on (default: all interfaces)', readHost)
    .option('--port <number>', 'the port; 0 picks a free one', readPort, DEFAULT_PORT)
    .action(serve);
}
