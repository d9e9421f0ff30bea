// `breaker review`: serves the page, and keeps the reports in step with the decisions.
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../../common/exit';
import type { Files } from '../../submission/Files';
import { openInBrowser } from '../../common/open-page';
import type { MarksFolder } from '../grading/MarksFolder';
import { openMarks, type OpenOptions } from '../grading/open';
import { interruption } from '../interruption';
import { OutFolder } from '../reports/OutFolder';
import { takeRoster } from '../rosters/roster';
import type { Assignments } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';
import { earlierWork } from '../similarity/authors';
import { Copies, type Published } from '../similarity/Copies';
import { warn } from '../warn';
import { addressFor } from './address';
import type { Given } from './reading/own-work';
import { Review } from './Review';
import { ReviewServer } from './ReviewServer';

export interface ReviewOptions extends Pick<OpenOptions, 'rubric' | 'yes'> {
  tutor?: string;
  against?: string[];
  roster?: string;
  members?: string;
  column?: string;
  port?: number;
  open: boolean;
}

/** The built page lies beside the built command. */
const BUILT_FOLDER = join(__dirname, 'review');
const TICK_MS = 500;
/** The class's own files take longer to write in a larger class, so they are written less often. */
const ATTEMPTS_PER_TICK = 100;

async function keepInStep(out: OutFolder, stopped: Promise<unknown>): Promise<void> {
  const { store } = out;
  let isStopped = false;
  void stopped.then(() => (isStopped = true));
  let students: Promise<void> | undefined;
  for (let tick = 1; !isStopped; tick++) {
    await sleep(TICK_MS);
    try {
      store.refresh();
    } catch {
      // A shared drive may be away for a moment. The page is told of it whenever it asks.
      continue;
    }
    // The first pass goes through the whole class, and nothing else waits for it.
    students ??= out.writeStudents().finally(() => (students = undefined));
    if (tick % Math.ceil(store.attempts.records.length / ATTEMPTS_PER_TICK) === 0)
      await out.writeClass();
  }
  await students;
}

export async function review(
  folder: string,
  options: ReviewOptions,
  assignments: Assignments,
  givenTo: (files: Files, rubric: Rubric) => Promise<Given>,
  published: (store: MarksFolder) => Published,
): Promise<void> {
  const { roster, members, column, port, tutor = userInfo().username } = options;
  const store = await openMarks(folder, assignments, options);
  if (roster !== undefined) (await takeRoster(store, { roster, members, column })).forEach(warn);
  const setup = {
    tutor,
    builtFolder: BUILT_FOLDER,
    givenTo: (files: Files) => givenTo(files, store.rubric),
    copies: new Copies(store, published, await earlierWork(options.against, assignments)),
  };
  const { secret, ports } = addressFor(folder);
  const server = new ReviewServer(new Review(store, setup), BUILT_FOLDER, secret);
  await server.listen(port === undefined ? ports : [port]).catch(({ code }) => {
    throw new UsageError(`Port ${port ?? ports[0]} cannot be used (${code}).`);
  });
  const interrupted = interruption();
  console.log(`The review is at ${server.url}\nEach decision is saved at once. Ctrl+C stops it.`);
  if (options.open) void openInBrowser(server.url);

  const out = new OutFolder(store);
  const writing = keepInStep(out, interrupted.signal);
  await Promise.race([interrupted.signal, writing]).finally(
    () => (interrupted.cancel(), server.close()),
  );
  console.log('Bringing the reports up to date.');
  await writing;
  await out.writeAll();
  console.log(out.describe().join('\n'));
}
