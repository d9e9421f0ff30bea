// `breaker mark`: from what the call names to what it prints.
import { constants } from 'node:os';
import { counted } from '../../common/wording';
import { FALLS_SHORT } from '../../common/exit';
import { Marker } from '../../marker/Marker';
import { printable } from '../../common/terminal';
import { Batch, type BatchMarker } from './Batch';
import { Targets, type TargetOptions } from './Targets';
import type { Class } from './class';
import { interruption } from '../interruption';
import type { IntakeOptions } from './Intake';
import { entryJson } from '../reports/json';
import { OutFolder } from '../reports/OutFolder';
import { describeClass, describeResult } from '../reports/terminal';
import { criteriaOf, type Assignments } from '../rubric/criteria';
import { chooseRubric } from '../rubric/rubric-file';
import { openMarks } from '../grading/open';
import { warn } from '../warn';

export interface MarkOptions extends TargetOptions, IntakeOptions {
  json?: boolean;
  rubric?: string;
  assignment?: string;
  yes?: boolean;
  jobs?: number;
}

const MOST_NAMED = 10;

function someOf(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

function announce({ title, handIns, leftOut }: Class): void {
  const students = handIns.flatMap(({ owners }) => owners).length;
  if (title) warn(`This is ${title}, with ${counted(students, 'student')}.`);
  if (leftOut.length > 0) warn(`Left out, as no student's work: ${someOf(leftOut)}.`);
}

async function markTargets(
  targets: Targets,
  options: MarkOptions,
  assignments: Assignments,
  marker: BatchMarker,
): Promise<number> {
  await targets.check();
  const store =
    options.out === undefined
      ? undefined
      : await openMarks(options.out, assignments, { ...options, mayBeNew: true });
  const rubric = store?.rubric ?? (await chooseRubric(options, assignments));
  const out = store && new OutFolder(store);
  store?.faults.forEach(warn);
  const handIns = await targets.handIns(store);
  if (targets.class) announce(targets.class);

  const marking = new Batch(handIns, marker, criteriaOf(rubric, assignments));
  const interrupted = interruption();
  const signal = await Promise.race([
    out ? marking.into(out, options) : marking.withoutStore(rubric, options.late),
    interrupted.signal,
  ]).finally(() => (interrupted.cancel(), marking.stop()));
  await out?.writeAll();

  const { entries, unchanged, superseded } = marking;
  if (options.json) {
    const submissions = entries.map(entryJson);
    const system = targets.class?.handIns[0]?.system;
    console.log(JSON.stringify({ version: 1, complete: !signal, system, submissions }, null, 2));
  } else {
    const lines = options.class ? describeClass(entries) : entries.flatMap(describeResult);
    if (unchanged > 0)
      lines.push(
        `${counted(unchanged, 'submission')} had not changed, and ${unchanged === 1 ? 'was' : 'were'} not played again.`,
      );
    const isOpen = out && options.class && entries.some(({ grade }) => grade.awaiting.length > 0);
    if (isOpen) lines.push(printable(`To finish the marks, run: breaker review "${options.out}"`));
    console.log([...lines, ...(out?.describe() ?? [])].join('\n'));
  }
  if (superseded.length > 0) {
    warn(`A later attempt in the store counts for ${someOf(superseded)}.`);
    warn('To make the one in this download count, mark it by itself.');
  }
  if (signal) {
    const total = handIns.flatMap(({ owners }) => owners).length;
    warn(`Interrupted, with ${entries.length} of ${total} marked.`);
    return 128 + constants.signals[signal];
  }
  const lines = entries.flatMap(({ grade }) => grade.lines);
  return lines.some(({ kind, state }) => kind === 'item' && state === 'fail') ? FALLS_SHORT : 0;
}

/** Gives the exit status. Tests hand in a marker that needs no browser. */
export async function markCommand(
  paths: string[],
  options: MarkOptions,
  assignments: Assignments,
  standIn?: BatchMarker,
): Promise<number> {
  const targets = new Targets(paths, options);
  const { jobs, entry, out } = options;
  const marker = new Marker({ jobs, entry, pictures: out !== undefined });
  try {
    return await markTargets(targets, options, assignments, standIn ?? marker);
  } finally {
    await marker.close();
    targets.close();
  }
}
