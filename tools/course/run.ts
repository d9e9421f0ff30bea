// `breaker mark`: from what the call names to what it prints.
import { constants } from 'node:os';
import { counted } from '../../sketch/arcade/formats/wording';
import { FALLS_SHORT } from '../exit';
import { Marker } from '../marker/Marker';
import { ClassRun, type Player } from './ClassRun';
import { Call, type CallOptions } from './download/Call';
import type { Class } from './download/class';
import { interruption } from './interruption';
import type { MarkingOptions } from './Marking';
import { entryJson } from './report/json';
import { OutFolder } from './report/OutFolder';
import { describeClass, describeResult } from './report/terminal';
import { PLAIN_RUBRIC } from './rubric';
import { readRubric } from './rubric-file';
import { openStore } from './store/open';
import { warn } from './warn';

export interface RunOptions extends CallOptions, MarkingOptions {
  json?: boolean;
  rubric?: string;
  jobs?: number;
}

const MOST_LEFT_OUT = 10;

function announce({ title, handIns, leftOut }: Class): void {
  const students = handIns.flatMap(({ owners }) => owners).length;
  if (title) warn(`This is ${title}, with ${counted(students, 'student')}.`);
  const more = leftOut.length > MOST_LEFT_OUT ? ' and more' : '';
  if (leftOut.length > 0) {
    warn(`Left out, as no student's work: ${leftOut.slice(0, MOST_LEFT_OUT).join(', ')}${more}.`);
  }
}

async function markCall(call: Call, options: RunOptions, player: Player): Promise<number> {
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

  const marking = new ClassRun(handIns, player);
  const interrupted = interruption();
  const signal = await Promise.race([
    out ? marking.into(out, options) : marking.withoutStore(given ?? PLAIN_RUBRIC, options.late),
    interrupted.signal,
  ]).finally(() => (interrupted.cancel(), marking.stop()));
  await out?.writeAll();

  const { entries, unchanged } = marking;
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
    console.log([...lines, ...(out?.describe() ?? [])].join('\n'));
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
  const call = new Call(paths, options);
  const { jobs, entry, out } = options;
  const marker = new Marker({ jobs, entry, pictures: out !== undefined });
  try {
    return await markCall(call, options, player ?? marker);
  } finally {
    await marker.close();
    call.close();
  }
}
