// Before there was a store, `--out` held only a results.json and a feedback.html for each
// submission. Everything that the marker found can be read back from those two.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { UsageError } from '../../common/exit';
import { leastBy } from '../../common/lists';
import { itemsWith, type Pictures, type Result } from '../../marker/Result';
import { FIRST_ASSIGNMENT, FIRST_ITEM_IDS, firstRubric, forEachFirstItem } from './migrations';
import { plainKey } from './records';
import type { Store } from './Store';

const TestSchema = v.object({
  score: v.number(),
  max_score: v.number(),
  output: v.string(),
  extra_data: v.object({
    id: v.picklist(FIRST_ITEM_IDS),
    verdict: v.picklist(['pass', 'fail', 'unsure']),
  }),
});
const ResultsSchema = v.object({ output: v.string(), tests: v.array(v.unknown()) });
const UNSURE_PREFIX = /^Unsure, awaiting the instructor: .*? no points yet\. /;

interface OldFiles {
  folder: string;
  tests: Record<string, v.InferOutput<typeof TestSchema>>;
  output: string;
  feedback: string;
  writtenAt: string;
}

/** Nothing for an entry that is not a submission's folder. */
function readOldFiles(out: string, folder: string): OldFiles | undefined {
  try {
    const read = (name: string): string =>
      new TextDecoder().decode(readFileSync(join(out, folder, name)));
    const { output, tests } = v.parse(ResultsSchema, JSON.parse(read('results.json')));
    const ours = tests.filter((test) => v.is(TestSchema, test));
    return {
      folder,
      tests: forEachFirstItem((id) =>
        v.parse(
          TestSchema,
          ours.find((test) => test.extra_data.id === id),
        ),
      ),
      output,
      feedback: read('feedback.html'),
      writtenAt: statSync(join(out, folder, 'feedback.html')).mtime.toISOString(),
    };
  } catch {
    return undefined;
  }
}

/** Such reports leave out what tutors decided, so no marks may be read back from them. */
function isFromStore(out: string, folder: string): boolean {
  const [results, feedback] = ['results.json', 'feedback.html'].map((name) => {
    const file = join(out, folder, name);
    return existsSync(file) ? readFileSync(file, 'utf8') : '';
  }) as [string, string];
  const ids = [...results.matchAll(/"extra_data":\s*\{\s*"id":\s*"(.*?)"/g)].map(([, id]) => id!);
  const isOldPage = feedback.includes('<p>Points: ') && !feedback.includes('’s hash starts ');
  const isOldList = ids.every((id) => FIRST_ITEM_IDS.includes(id));
  return ids.length > 0 && feedback !== '' && !(isOldPage && isOldList);
}

function resultOf({ folder, tests, output, feedback }: OldFiles): Result {
  const inFeedback = (pattern: RegExp): string | undefined =>
    pattern.exec(feedback)?.[1]?.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
  const inOutput = (pattern: RegExp): string[] =>
    [...output.matchAll(pattern)].map(([, text]) => text!);
  const items = forEachFirstItem((id) => ({
    verdict: tests[id]!.extra_data.verdict,
    reason: tests[id]!.output.replace(UNSURE_PREFIX, ''),
  }));
  return {
    name: inFeedback(/<h2><bdi>([^<]*)/) ?? folder,
    page: inFeedback(/<p>Points: [^<]*? Page: ([^<]*)/) ?? null,
    items,
    awaitingInstructor: itemsWith({ items }, 'unsure'),
    advice: inOutput(/^Advice: (.*)/gm),
    notes: inOutput(/^Note: (.*)/gm),
    sources: inOutput(/^Repetition .*?, in: (.*)/gm).flatMap((list) => list.split(', ')),
    details: {
      returns: [...feedback.matchAll(/<circle cx="([\d.]+)" cy="([\d.-]+)"/g)].map(([, x, y]) => ({
        offset: Number(((Number(x) - 215) / 145).toFixed(2)),
        angle: Math.round((125 - Number(y)) / 1.15),
      })),
    },
  };
}

function picturesOf({ feedback }: OldFiles): Pictures {
  const images = feedback.matchAll(/when ([\w-]+) was judged"[^>]*base64,([^"]*)/g);
  return Object.fromEntries([...images].map(([, id, picture]) => [id, picture]));
}

/** Instructors were told to add an unsure item's points by hand. Those become decisions. */
async function importEdits(store: Store, key: string, { tests }: OldFiles): Promise<void> {
  for (const line of FIRST_ITEM_IDS) {
    const { score, max_score: max, extra_data: found } = tests[line]!;
    if (score === (found.verdict === 'pass' ? max : 0) || !(score >= 0 && max > 0)) continue;
    // A score above the maximum is kept as a doubt, which holds the grade until a tutor has seen it.
    const edit =
      score <= max
        ? { value: score / max, comment: '', hash: '' }
        : { value: 1, comment: `It was edited to ${score} of ${max}.`, hash: 'above the maximum' };
    const made = { by: 'an edit of results.json', at: new Date().toISOString() };
    await store.decisions.add({ keys: [key], line, replaces: [], ...edit, ...made });
  }
}

export async function importOldFolder(store: Store): Promise<void> {
  const isFolder = statSync(store.folder, { throwIfNoEntry: false })?.isDirectory();
  const folders = isFolder ? readdirSync(store.folder).sort() : [];
  if (folders.some((folder) => isFromStore(store.folder, folder))) {
    if (store.hasRubric) return;
    throw new UsageError(
      `${store.path()} is missing, and the reports beside it do not hold all the marks. Copy it back, or mark into a new folder.`,
    );
  }
  const olds = folders.flatMap((folder) => readOldFiles(store.folder, folder) ?? []);
  const latest = leastBy(olds, ({ writtenAt }) => -Date.parse(writtenAt));
  if (latest && !store.hasRubric) {
    await store.addRubric(firstRubric((id) => latest.tests[id]!.max_score));
  }
  for (const old of olds) {
    const { folder } = old;
    if (store.keys.some((key) => store.attemptsOf(key)[0]!.folder === folder)) continue;
    const result = resultOf(old);
    const { name } = result;
    const key = plainKey(store.attemptsOf(plainKey(name)).length > 0 ? `${name}/${folder}` : name);
    await importEdits(store, key, old);
    await store.attempts.add({
      key,
      group: [key],
      student: { id: name, name, late: false },
      system: 'plain',
      origin: '',
      inClass: true,
      receivedAt: old.writtenAt,
      ...FIRST_ASSIGNMENT,
      markedAt: old.writtenAt,
      markerVersion: 'unknown',
      isTransient: false,
      hash: '',
      alsoRead: [],
      pictures: await store.addJson('pictures', picturesOf(old)),
      isLoose: false,
      texts: [],
      folder,
      result,
    });
  }
}
