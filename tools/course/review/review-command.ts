// `breaker review`: serves the page, and keeps the reports in step with the decisions.
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UsageError } from '../../common/exit';
import { openInBrowser } from '../../starter/open-page';
import { interruption } from '../interruption';
import { OutFolder } from '../reports/OutFolder';
import type { Assignments } from '../rubric/criteria';
import { openMarks } from '../grading/open';
import { warn } from '../warn';
import { Review } from './Review';
import { ReviewServer } from './ReviewServer';

export interface ReviewOptions {
  tutor?: string;
  rubric?: string;
  port?: number;
  open: boolean;
}

/** The built page lies beside the built command. */
const PAGE_FOLDER = join(__dirname, 'review');
const SHORTEST_REST_MS = 1000;
const FIRST_REST_MS = 3000;
/** Writing a large class's report takes seconds, so the server rests this many times as long. */
const REST_PER_WORK = 5;

export async function review(
  folder: string,
  options: ReviewOptions,
  assignments: Assignments,
): Promise<void> {
  const store = await openMarks(folder, assignments, options);
  store.faults.forEach(warn);
  const server = new ReviewServer(
    new Review(store, options.tutor ?? userInfo().username),
    PAGE_FOLDER,
  );
  await server.listen(options.port).catch((error: NodeJS.ErrnoException) => {
    throw new UsageError(`Port ${options.port} cannot be used (${error.code}).`);
  });
  const interrupted = interruption();
  console.log(`The review is at ${server.url}\nEach decision is saved at once. Ctrl+C stops it.`);
  if (options.open) void openInBrowser(server.url);

  const out = new OutFolder(store);
  let written = -1;
  const writeChanges = async (): Promise<void> => {
    if (written === store.revision) return;
    written = store.revision;
    await out.writeAll();
  };
  let rest = FIRST_REST_MS;
  while (!(await Promise.race([interrupted.signal, sleep(rest, false, { ref: false })]))) {
    const start = performance.now();
    await writeChanges();
    rest = Math.max(SHORTEST_REST_MS, (performance.now() - start) * REST_PER_WORK);
  }
  interrupted.cancel();
  await server.close();
  console.log('Bringing the reports up to date.');
  await writeChanges();
  console.log(out.describe().join('\n'));
}
