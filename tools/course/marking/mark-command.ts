// `breaker mark`: from what the call names to what it prints.
import { constants } from 'node:os';
import { counted } from '../../common/wording';
import { FALLS_SHORT } from '../../common/exit';
import { Marker } from '../../marker/Marker';
import { printable } from '../../common/terminal';
import { Batch, type Player } from './Batch';
import { Targets, type TargetOptions } from './Targets';
import type { Class } from './class';
import { interruption } from '../interruption';
import type { IntakeOptions } from './Intake';
import { entryJson } from '../reports/json';
import { OutFolder } from '../reports/OutFolder';
import { describeClass, describeResult } from '../reports/terminal';
import { PLAIN_RUBRIC } from '../rubric';
import { readRubric } from '../rubric-file';
import { openStore } from '../store/open';
import { CRITERIA } from '../fixed-checklist';
import { warn } from '../warn';

export interface RunOptions extends TargetOptions, IntakeOptions {
  json?: boolean;
  rubric?: string;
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

async function markCall(call: Targets, options: RunOptions, player: Player): Promise<number> {
  await call.check();
  const given = options.rubric === undefined ? undefined : readRubric(options.rubric);
  const store =
    options.out === undefined
      ? undefined
      : await openStore(options.out, { rubric: given, mayBeNew: true });
  const out = store && new OutFolder(store);
  store?.faults.forEach(warn);
  const handIns = await call.handIns(store);
  if (call.class) announce(call.class);

  const marking = new Batch(handIns, player);
  const interrupted = interruption();
  const signal = await Promise.race([
    out ? marking.into(out, options) : marking.withoutStore(given ?? PLAIN_RUBRIC, options.late),
    interrupted.signal,
  ]).finally(() => (interrupted.cancel(), marking.stop()));
  await out?.writeAll();

  const { entries, unchanged, superseded } = marking;
  if (options.json) {
    const submissions = entries.map(entryJson);
    const system = call.class?.handIns[0]?.system;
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

/** Gives the exit status. Tests hand in a player that needs no browser. */
export async function run(paths: string[], options: RunOptions, player?: Player): Promise<number> {
  const call = new Targets(paths, options);
  const { jobs, entry, out } = options;
  const marker = new Marker({ jobs, entry, pictures: out !== undefined });
  try {
    return await markCall(
      call,
      options,
      player ?? { start: () => marker.start(), mark: (each) => marker.mark(each, CRITERIA) },
    );
  } finally {
    await marker.close();
    call.close();
  }
}
