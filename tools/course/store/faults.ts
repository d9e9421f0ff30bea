// What is wrong with a store. No grade is given from one that has a fault.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'csv-parse/sync';
import { LATE_LINE, OVERALL_LINE } from '../rubric/Rubric';
import { FIRST_ITEM_IDS } from './migrations';
import type { StoredRubric } from './records';

export interface Fault {
  /** The file within the store, as `--without` takes it. */
  record: string;
  /** Completes "The file …". */
  cause: string;
}

export const isOfRubric = ({ record }: Fault): boolean => record.startsWith('rubrics');

/** The rubrics that none has taken the place of, oldest first. In version 1 the latest did so unsaid. */
export function currentRubrics(all: StoredRubric[]): StoredRubric[] {
  const replaced = new Set(all.flatMap(({ replaces }) => replaces));
  const inOrder = all.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const lastOfVersion1 = inOrder.findLast(({ folder }) => folder === undefined);
  return inOrder.filter(
    (each) => !replaced.has(each.id) && (each.folder !== undefined || each === lastOfVersion1),
  );
}

/** Two copies of a store may each have been given a rubric before they were merged. */
export function rivalRubrics([first, ...others]: StoredRubric[]): Fault[] {
  return others
    .filter(({ rubric }) => !isDeepStrictEqual(rubric, first!.rubric))
    .map(({ id }) => ({
      record: `rubrics/${id}.json`,
      cause: `and ${first!.id}.json are different rubrics, given to two copies of the folder`,
    }));
}

/** Version 1 wrote no rubric unless it was given one, so only its traces show that one is lost. */
export function showsLostRubric(folder: string, rubrics: string, decidedLines: string[]): boolean {
  const usual = [...FIRST_ITEM_IDS, LATE_LINE, OVERALL_LINE, ''];
  if (existsSync(rubrics) || decidedLines.some((line) => !usual.includes(line))) return true;
  try {
    const text = readFileSync(join(folder, 'marks.csv'));
    const [row] = parse<Record<string, string>>(text, { bom: true, columns: true, to: 1 });
    return Number(row!.max_score ?? 8) !== FIRST_ITEM_IDS.length || 'late_penalty' in row!;
  } catch {
    return false;
  }
}
