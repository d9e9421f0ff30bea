// What is wrong with a store. No grade is given from one that has a fault.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { unescape } from 'node:querystring';
import { isDeepStrictEqual } from 'node:util';
import { parse } from 'csv-parse/sync';
import { UsageError } from '../../common/exit';
import { LATE_LINE, OVERALL_LINE } from '../rubric/Rubric';
import { FIRST_ITEM_IDS } from './migrations';
import type { Store } from './Store';

export interface Fault {
  /** The file within the store, as `--without` takes it. */
  record: string;
  /** Completes "The file …". */
  cause: string;
}

export const isOfRubric = ({ record }: Fault): boolean => record.startsWith('rubrics');

/** Two copies of a store may each have been given a rubric before they were merged. */
function rivalRubrics({ rubrics, rubricsInForce: [first, ...others] }: Store): Fault[] {
  return others
    .filter(({ rubric }) => !isDeepStrictEqual(rubric, first!.rubric))
    .map(({ id }) => ({
      record: rubrics.nameOf(id),
      cause: `and ${first!.id}.json are different rubrics, given to two copies of the folder`,
    }));
}

/** Version 1 had no journal, but a student's decisions show that there was an attempt. */
function unlistedAttempts(store: Store): Fault[] {
  const keys = store.decisions.unlisted.flatMap((decision) => decision.keys);
  return [...new Set(keys)]
    .filter((key) => store.attemptsOf(key).length === 0)
    .map((key) => ({
      record: `attempts/${encodeURIComponent(key)}`,
      cause: 'is missing. It was the attempt on which that student’s decisions were made',
    }));
}

/** Version 1 wrote no rubric unless it was given one, so only its traces show that one is lost. */
function hasTracesOfRubric(store: Store): boolean {
  const usual = [...FIRST_ITEM_IDS, LATE_LINE, OVERALL_LINE, ''];
  if (store.decisions.records.some(({ line }) => !usual.includes(line))) return true;
  if (existsSync(store.path('rubrics'))) return true;
  try {
    const text = readFileSync(join(store.folder, 'marks.csv'));
    const [row] = parse<Record<string, string>>(text, { bom: true, columns: true, to: 1 });
    const isOutOfOther = Math.abs(Number(row!.max_score) - FIRST_ITEM_IDS.length) > 0;
    return isOutOfOther || 'late_penalty' in row!;
  } catch {
    return false;
  }
}

export function faultsOf(store: Store): Fault[] {
  if (!store.journal) return [];
  const { missing, givenUp } = store.journal;
  // A damaged record is missing as well, and is named once.
  const causes = new Map([
    ...[...missing].map(([record, about]) => [record, `is missing. It was ${about}`] as const),
    ...store.folders.flatMap(({ damaged }) => [...damaged]),
  ]);
  const faults = [...causes].map(([record, cause]) => ({ record, cause }));
  const isUnwritten = store.hasRubric && store.rubricsInForce.length === 0;
  if (isUnwritten && !faults.some(isOfRubric) && hasTracesOfRubric(store)) {
    const cause = 'has no record of the rubric that these marks were given under';
    faults.push({ record: 'rubrics', cause });
  }
  const open = [...faults, ...unlistedAttempts(store)].filter(({ record }) => !givenUp.has(record));
  return [...open, ...rivalRubrics(store)];
}

/** What is wrong, and what to do about it. */
export function describeFault(store: Store, fault: Fault): string {
  const remedy = isOfRubric(fault)
    ? 'Copy the right one back, or give it again with --rubric.'
    : `Copy it back. If it is lost for good, run: breaker mark --out "${store.folder}" --without "${fault.record}"`;
  return `${store.path(unescape(fault.record))} ${fault.cause}. ${remedy}`;
}

/** For `--without`: from now on the store does without these records. It cannot do without its rubric. */
export function giveUp(store: Store, records: string[]): void {
  const lost = faultsOf(store).flatMap((fault) => (isOfRubric(fault) ? [] : fault.record));
  const other = records.find((each) => !lost.includes(each) && !store.journal?.givenUp.has(each));
  if (other) throw new UsageError(`${other} is no record that --without can leave out.`);
  store.journal?.giveUp(records);
}
