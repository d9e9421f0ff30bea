// Marks all the submissions of one call, and hands each result on as soon as it is there.
import { availableParallelism, constants } from 'node:os';
import { CallError, FALLS_SHORT } from '../exit';
import { Chromium } from './browser/Chromium';
import { mark } from './mark';
import { OutFolder } from './report/OutFolder';
import { readRubric, scoreOf } from './report/rubric';
import { describeClass, describeResult, progressLine } from './report/terminal';
import { itemsWith, type Result } from './Result';
import { listSubmissions } from './submission/list';

export interface RunOptions {
  class?: string;
  entry?: string;
  json?: boolean;
  out?: string;
  rubric?: string;
  jobs?: number;
}

const MOST_JOBS_UNASKED = 4;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export async function run(paths: string[], options: RunOptions): Promise<void> {
  const submissions = listSubmissions(paths, options.class, options.out);
  if (submissions.length === 0) throw new CallError('Name a submission, or a class with --class.');
  const rubric = readRubric(options.rubric);
  const chromium = new Chromium();
  await chromium.get();

  // In the order given, whichever finishes first.
  const slots: (Result | undefined)[] = submissions.map(() => undefined);
  const finished = (): Result[] => slots.filter((result) => result !== undefined);
  let signal: (typeof SIGNALS)[number] | undefined;
  const interrupted = new Promise<void>((resolve) => {
    for (const name of SIGNALS) process.once(name, () => resolve(void (signal = name)));
  });

  try {
    const names = submissions.map(({ name }) => name);
    const out = options.out === undefined ? undefined : new OutFolder(options.out, names, rubric);
    const queue = submissions.entries();
    const work = async (): Promise<void> => {
      for (const [index, submission] of queue) {
        const marked = await mark(chromium, submission, { entry: options.entry, pictures: !!out });
        if (signal) return;
        slots[index] = marked.result;
        out?.add(index, marked);
        if (submissions.length > 1)
          console.error(progressLine(marked.result, finished().length, submissions.length));
      }
    };
    const jobs = options.jobs ?? Math.min(MOST_JOBS_UNASKED, availableParallelism());
    await Promise.race([Promise.all(Array.from({ length: jobs }, work)), interrupted]);
    out?.writeReport();

    const results = finished();
    if (options.json) {
      const scored = results.map((result) => ({ ...result, ...scoreOf(result, rubric) }));
      console.log(JSON.stringify({ version: 1, complete: !signal, submissions: scored }, null, 2));
    } else {
      const lines = options.class
        ? describeClass(results, rubric)
        : results.flatMap((result) => describeResult(result, rubric));
      console.log([...lines, ...(out ? [out.describe()] : [])].join('\n'));
    }
    if (signal)
      console.error(`Interrupted, with ${results.length} of ${submissions.length} marked.`);
    const fallsShort = results.some((result) => itemsWith(result, 'fail').length > 0);
    process.exitCode = signal ? 128 + constants.signals[signal] : fallsShort ? FALLS_SHORT : 0;
  } finally {
    await chromium.close();
  }
}
