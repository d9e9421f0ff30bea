// `breaker mark`: from what the command line names to what it prints.
import { constants } from 'node:os';
import { FALLS_SHORT, UsageError } from '../../common/exit';
import { inTurn } from '../../common/lists';
import { printable } from '../../common/terminal';
import { counted } from '../../common/wording';
import { Marker } from '../../marker/Marker';
import { confirm } from '../confirm';
import { isFinal } from '../grading/Grade';
import { holdLeftBehind } from '../grading/holds';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import { adopt, readMarks, rubricFor, showChanges, type OpenOptions } from '../grading/open';
import { interruption } from '../interruption';
import { entryJson } from '../reports/json';
import { OutFolder } from '../reports/OutFolder';
import { describeClass, describeResult } from '../reports/terminal';
import { readRoster, takeRoster, type RosterOptions } from '../rosters/roster';
import { isRegraded } from '../rubric/changes';
import type { Assignments } from '../rubric/criteria';
import type { Rubric } from '../rubric/Rubric';
import { IN_MEMORY } from '../store/Store';
import { warn } from '../warn';
import { Batch, type BatchMarker } from './Batch';
import { catchUpJobs } from './catch-up';
import type { Class } from './class';
import { Intake, type IntakeOptions } from './Intake';
import { rubricOfProjects, startedAmong } from './started-projects';
import { Targets, type TargetOptions } from './Targets';
import { turnoverOf } from './turnover';

export interface MarkOptions
  extends TargetOptions, IntakeOptions, OpenOptions, Partial<RosterOptions> {
  json?: boolean;
  jobs?: number;
}

const MOST_NAMED = 10;
/** Most of a smaller class may well resubmit. */
const FEWEST_TO_ASK = 5;

function someOf(names: string[]): string {
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.slice(0, MOST_NAMED).join(', ') + more;
}

function announce({ title, handIns, leftOut }: Class): void {
  const students = handIns.flatMap(({ owners }) => owners).length;
  if (title) warn(`This is ${title}, with ${counted(students, 'student')}.`);
  if (leftOut.length > 0) warn(`Left out, as no student's work: ${someOf(leftOut)}.`);
}

/** What the options or the folder name, or else what the projects themselves remember. */
async function rubricOfRun(
  marks: MarksFolder,
  named: Rubric,
  options: MarkOptions,
  intakes: Intake[],
): Promise<Rubric> {
  const projects = await startedAmong(
    intakes.flatMap(({ isNew, handIn }) => (isNew ? handIn : [])),
  );
  const isNamed = marks.hasRubric || (options.rubric ?? options.assignment) !== undefined;
  const isAlone = intakes.length === 1 && options.class === undefined && !options.student;
  const rubric =
    (!isNamed && (await rubricOfProjects(projects, isAlone, marks.assignments))) || named;
  const others = projects.filter(({ assignment }) => assignment !== rubric.assignment);
  if (others.length > 0) {
    const names = someOf(others.map(({ handIn }) => handIn.name));
    warn(`Started as another brief, but marked as ${rubric.assignment}: ${names}.`);
  }
  return rubric;
}

/** Shows what the run would do to the marks that are there, asks once if need be, and sets the rubric. */
async function begin(
  marks: MarksFolder,
  rubric: Rubric,
  intakes: Intake[],
  isAgreed?: boolean,
): Promise<void> {
  let mustAsk = showChanges(marks, rubric);
  const isNewRubric = isRegraded(marks.rubric, rubric);
  const { replaced = 0, leftBehind = [] } = turnoverOf(marks, intakes, isNewRubric) ?? {};
  if (replaced > 0) {
    const students = counted(marks.keys.length, 'student');
    warn(`This has new work for ${replaced} of the ${students} in ${marks.folder}.`);
    warn('If their marks there are a milestone’s, keep them: give --out another folder.');
    mustAsk ||= replaced >= FEWEST_TO_ASK || isNewRubric;
  }
  if (leftBehind.length > 0) {
    const names = leftBehind.map(({ result }) => result.name);
    warn(`It has no work of ${someOf(names)}, whose earlier work is held for a tutor.`);
  }
  if (mustAsk) await confirm(isAgreed);
  await adopt(marks, rubric);
  for (const attempt of leftBehind) await holdLeftBehind(marks, attempt);
}

function describe(rows: Row[], isClass: boolean, unchanged: number, out?: OutFolder): string[] {
  const lines = isClass ? describeClass(rows) : rows.flatMap(describeResult);
  if (unchanged > 0) {
    const verb = unchanged === 1 ? 'was' : 'were';
    lines.push(
      `${counted(unchanged, 'submission')} had not changed, and ${verb} not played again.`,
    );
  }
  if (out && isClass && !rows.every(({ grade }) => isFinal(grade))) {
    lines.push(printable(`To finish the marks, run: breaker review "${out.store.folder}"`));
  }
  return [...lines, ...(out?.describe() ?? [])];
}

function warnOfSuperseded(marks: MarksFolder, intakes: Intake[]): void {
  const names = intakes.flatMap(({ keys, savedHash }) =>
    keys
      .map((key) => marks.row(key)!.attempt)
      .flatMap(({ hash, result }) => (hash === savedHash ? [] : result.name)),
  );
  if (names.length === 0) return;
  warn(`A later attempt in the store counts for ${someOf(names)}.`);
  warn('To make the one in this download count, mark it by itself.');
}

async function markTargets(
  targets: Targets,
  options: MarkOptions,
  assignments: Assignments,
  marker: BatchMarker,
): Promise<number> {
  await targets.check();
  const roster = options.roster !== undefined && readRoster({ ...options, roster: options.roster });
  const marks = await readMarks(options.out ?? IN_MEMORY, assignments, options);
  if (targets.isEmpty && marks.keys.length === 0) {
    throw new UsageError('Name a submission, or a class with --class.');
  }
  const named = await rubricFor(marks, options);
  const handIns = await targets.handIns(marks);
  if (targets.class) announce(targets.class);
  const intakes = await inTurn(handIns, (handIn) => Intake.of(handIn, marks, options));
  const rubric = await rubricOfRun(marks, named, options, intakes);
  await begin(marks, rubric, intakes, options.yes);

  const out = marks.isOnDisk ? new OutFolder(marks) : undefined;
  const expected = intakes.flatMap(({ keys }) => keys);
  if (out) out.expected = expected;
  const batch = new Batch(marker, rubric, assignments, () => out?.writeAll());
  const markAll = async (): Promise<void> => {
    await batch.finish(intakes);
    if (roster) (await takeRoster(marks, roster)).forEach(warn);
    await batch.finish(catchUpJobs(marks, targets.isEmpty && options.again));
  };
  const interrupted = interruption();
  const signal = await Promise.race([markAll(), interrupted.signal]).finally(async () => {
    interrupted.cancel();
    await batch.stop();
    if (marks.keys.length > 0) await out?.writeAll();
  });

  const finished = intakes.filter((intake) => batch.finished.has(intake));
  const keys = finished.flatMap((intake) => intake.keys);
  const rows = targets.isEmpty ? marks.rows : keys.map((key) => marks.row(key)!);
  if (options.json) {
    const [system, submissions] = [targets.class?.handIns[0]?.system, rows.map(entryJson)];
    console.log(JSON.stringify({ version: 1, complete: !signal, system, submissions }, null, 2));
  } else {
    const isClass = targets.isEmpty || targets.class !== undefined;
    console.log(describe(rows, isClass, batch.unchanged, out).join('\n'));
  }
  warnOfSuperseded(marks, finished);
  const unused = targets.class || targets.isEmpty ? marks.unusedExtensions : [];
  if (unused.length > 0) warn(`These have an extension, but no work here: ${someOf(unused)}.`);
  if (signal) {
    warn(`Interrupted, with ${keys.length} of ${expected.length} marked.`);
    return 128 + constants.signals[signal];
  }
  const lines = rows.flatMap(({ grade }) => grade.lines);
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
  const marker = new Marker({ jobs: options.jobs, pictures: options.out !== undefined });
  try {
    return await markTargets(targets, options, assignments, standIn ?? marker);
  } finally {
    await marker.close();
    targets.close();
  }
}
