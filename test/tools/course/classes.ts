// Classes as each course system delivers them, and a marker that needs no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import type { BatchMarker } from '../../../tools/course/marking/Batch';
import { markCommand, type MarkOptions } from '../../../tools/course/marking/mark-command';
import { pass, unsure, type Finding } from '../../../tools/marker/Result';
import { openSubmission } from '../../../tools/submission/open';
import { resultOf, zipOf } from '../marker/samples';

/** A game that tells the stand-in its verdicts: `game('win:fail loss:unsure')`. The rest pass. */
export const game = (verdicts = '') => `<canvas></canvas><script>// ${verdicts}</script>`;
export const zippedGame = (verdicts = '') => zipOf({ 'port/index.html': game(verdicts) });
export const moodleFile = (name: string, id: number, file = 'breaker.zip') =>
  `${name}_${id}_assignsubmission_file/${file}`;

/** It reads the page and its scripts as a browser would, and notes each submission's files. */
export function standIn() {
  const played = new Map<string, string[]>();
  const playedItems = new Map<string, string[]>();
  const marker: BatchMarker = {
    start: async () => {},
    async mark(submission, { items: ids }) {
      const { name } = submission;
      const files = await openSubmission(submission).catch(() => undefined);
      played.set(name, files?.paths.toSorted() ?? []);
      playedItems.set(name, ids);
      const forEachItem = (find: (id: string) => Finding) =>
        Object.fromEntries(ids.map((id) => [id, find(id)]));
      const page = files?.paths.find((path) => path.endsWith('.html'));
      let text = page ? String(await files!.read(page)) : '';
      for (const [, script] of text.matchAll(/src="(.*?)"/g)) {
        text += (await files!.read(page!.replace(/[^/]*$/, script))) ?? 'window:fail';
      }
      files?.close();
      if (!page) {
        const items = forEachItem(() => unsure('No page.'));
        return {
          result: { ...resultOf(name), items, page: null, cause: 'No page.' },
          pictures: {},
        };
      }
      const items = forEachItem((id) => {
        const verdict = new RegExp(`(?:${id}|all):(pass|fail|unsure)`).exec(
          text,
        )?.[1] as Finding['verdict'];
        return verdict ? { verdict, reason: `Seen to be ${verdict}.` } : pass('Seen.');
      });
      const sources = files!.paths.filter((path) => /\.(html|[jt]s)$/.test(path));
      const result = { ...resultOf(name), items, page, sources };
      return { result, pictures: {}, transient: text.includes('transient') };
    },
  };
  return { marker, played, playedItems };
}

/** `breaker mark --json` with the stand-in. */
export async function markWith(options: MarkOptions, ...paths: string[]) {
  const { marker, played, playedItems } = standIn();
  const { log, error } = console;
  const [stdout, stderr]: string[][] = [[], []];
  console.log = (text) => stdout.push(text);
  console.error = (text) => stderr.push(text);
  try {
    const status = await markCommand(paths, { json: true, ...options }, ASSIGNMENTS, marker);
    const json: { system: string; submissions: any[] } = JSON.parse(stdout.join(''));
    return { status, ...json, stderr: stderr.join('\n'), played, playedItems };
  } finally {
    Object.assign(console, { log, error });
  }
}

export function csvRows(...path: string[]): Record<string, string>[] {
  return parse(readFileSync(join(...path)), { bom: true, columns: true });
}

/** Each name in marks.csv with its score. */
export const scoresIn = (out: string) =>
  Object.fromEntries(csvRows(out, 'marks.csv').map(({ name, score }) => [name, Number(score)]));
