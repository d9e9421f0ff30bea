// The scripts of a project that `breaker new` has written. It carries this as .breaker/main.cjs.
import { mkdirSync, writeFileSync } from 'node:fs';
import { Command } from 'commander';
import { sketchPage } from '../../build/assignment';
import { ASSIGNMENTS } from '../../cli/assignments';
import { addMarkCommand } from '../../cli/mark';
import { UsageError, FALLS_SHORT, WRONG_USAGE } from '../../common/exit';
import { openInBrowser } from '../open-page';
import { serveOnSave, SOURCES } from '../serve';
import { markOnSave } from '../watch';
import { HAND_IN, readmeGap, writeHandIn } from './hand-in';

const PAGE = 'dist/index.html';

async function build(): Promise<void> {
  const page = await sketchPage();
  mkdirSync('dist', { recursive: true });
  writeFileSync(PAGE, page);
}

/** Runs `breaker mark` with these arguments. */
async function mark(...args: string[]): Promise<void> {
  const breaker = new Command('npm run').exitOverride(({ exitCode }) =>
    process.exit(exitCode === 0 ? 0 : WRONG_USAGE),
  );
  addMarkCommand(breaker, ASSIGNMENTS);
  await breaker.parseAsync(['mark', ...args], { from: 'user' });
}

const SCRIPTS: Record<string, (flags: string[]) => Promise<void>> = {
  async start(flags) {
    const address = await serveOnSave(build, (path) => (path === '/' ? PAGE : undefined));
    console.log(`Your game is at ${address} and reloads when you save. Press Ctrl+C to stop.`);
    if (!flags.includes('--no-open')) await openInBrowser(address);
  },

  async build() {
    await build();
    console.log(`Built ${PAGE}, which opens with a double click.`);
  },

  async mark(flags) {
    if (flags.includes('--watch')) return markOnSave(SOURCES);
    await build();
    await mark('.', '--entry', PAGE, ...flags);
  },

  async 'hand-in'(flags) {
    await build();
    const contents = await writeHandIn();
    // Standard error, so that `--json` prints only JSON.
    console.error(`Wrote ${HAND_IN}, which holds: ${contents.join(', ')}\n`);
    await mark(HAND_IN, ...flags);
    // Last, since it would scroll out of sight above the marks.
    const gap = readmeGap();
    if (gap) console.error(`${gap} The brief asks for it, so write it and run this again.`);
  },
};

const [name = '', ...flags] = process.argv.slice(2);
SCRIPTS[name]!(flags).catch((error: Error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = error instanceof UsageError ? WRONG_USAGE : FALLS_SHORT;
});
