// The scripts of a project that `breaker new` has written. It carries them as .breaker/main.cjs.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { UsageError, FALLS_SHORT, WRONG_USAGE } from '../../common/exit';
import type { Started } from '../../marker/started';
import { openInBrowser } from '../../common/open-page';
import { serveOnSave, SOURCES } from '../serve';
import { markOnSave } from '../watch';
import { faultFromDisk } from './from-disk';
import { HAND_IN, readmeGap, writeHandIn } from './hand-in';
import { typeErrors } from './type-errors';

const PAGE = 'dist/index.html';

/** What the scripts take from Breaker's own build and its command. */
export interface Tools {
  sketchPage(): Promise<string>;
  addMark(program: Command): void;
}

async function build({ sketchPage }: Tools): Promise<void> {
  const page = await sketchPage();
  mkdirSync('dist', { recursive: true });
  writeFileSync(PAGE, page);
}

function startedAsRubric(): string {
  const { breaker } = JSON.parse(new TextDecoder().decode(readFileSync('package.json'))) as {
    breaker?: Started;
  };
  if (!breaker) throw new UsageError('package.json has lost its field "breaker". Put it back.');
  const { assignment, settings, points } = breaker;
  return JSON.stringify({ assignment, settings, ...points });
}

/** `mark` and `hand-in` agree, because both do this. Only `hand-in` keeps the zip. */
async function markZip(tools: Tools, flags: string[], keepsZip: boolean): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), 'breaker-'));
  process.once('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const rubric = join(scratch, 'package.json');
  writeFileSync(rubric, startedAsRubric());

  await build(tools);
  const zip = keepsZip ? HAND_IN : join(scratch, HAND_IN);
  const contents = await writeHandIn(zip);
  // Standard error, so that `--json` prints only JSON.
  if (keepsZip) console.error(`Wrote ${HAND_IN}, which holds: ${contents.join(', ')}\n`);
  const fault = await faultFromDisk(PAGE);
  if (fault?.hangs)
    throw new Error(`${fault.message}\nNothing was marked. Mend this, and run it again.`);

  const program = new Command('npm run').exitOverride(({ exitCode }) =>
    process.exit(exitCode === 0 ? 0 : WRONG_USAGE),
  );
  tools.addMark(program);
  await program.parseAsync(['mark', zip, '--rubric', rubric, ...flags], { from: 'user' });
  // Last, since it would scroll out of sight above the marks.
  if (fault) console.error(fault.message);
}

const SCRIPTS: Record<string, (flags: string[], tools: Tools) => Promise<void>> = {
  async start(flags, tools) {
    const address = await serveOnSave(
      () => build(tools),
      (path) => (path === '/' ? PAGE : undefined),
      typeErrors,
    );
    console.log(`Your game is at ${address} and reloads when you save. Press Ctrl+C to stop.`);
    if (!flags.includes('--no-open')) await openInBrowser(address);
  },

  async build(_, tools) {
    await build(tools);
    console.log(`Built ${PAGE}, which opens with a double click.`);
  },

  async mark(flags, tools) {
    await (flags.includes('--watch') ? markOnSave(SOURCES) : markZip(tools, flags, false));
  },

  async 'hand-in'(flags, tools) {
    await markZip(tools, flags, true);
    const gap = readmeGap();
    if (gap) console.error(`${gap} Write it, and run this again.`);
  },
};

/** Runs the script that the command line names. */
export function runScript(tools: Tools): void {
  const [name = '', ...flags] = process.argv.slice(2);
  SCRIPTS[name]!(flags, tools).catch((error: Error) => {
    console.error(`error: ${error.message}`);
    process.exitCode = error instanceof UsageError ? WRONG_USAGE : FALLS_SHORT;
  });
}
