import { counted } from '../../common/wording';
import { itemsWith, type Result } from '../../marker/Result';
import { printable } from '../../common/terminal';
import type { GradeLine } from '../grading/Grade';
import { groupBy } from '../../common/lists';
import {
  describeScore,
  describeValue,
  explain,
  linesToShow,
  stateWord,
  type Entry,
} from '../grading/Entry';

const MOST_SOURCES = 12;

function lateness(line: GradeLine): string {
  const { title, perDay, value } = line;
  return perDay && value !== null ? `${title}, and it is ${describeValue(line, value)}` : title;
}

/** Lines that share a reason, as all do in a submission that cannot be played, are said once. */
function describeLines(lines: GradeLine[], entry: Entry): string[] {
  const reasonOf = (line: GradeLine): string =>
    explain(line, entry, line.finding?.reason) || (line.kind === 'late' ? lateness(line) : '');
  const items = entry.grade.lines.filter(({ kind }) => kind === 'item');
  return groupBy(lines, (line) => line.state + reasonOf(line)).map((sharing) => {
    const [first] = sharing;
    const isEveryItem =
      first.kind === 'item' && sharing.length === items.length && items.length > 1;
    const label = isEveryItem ? 'every item' : sharing.map(({ id }) => id).join(', ');
    const flag = first.awaitsPerson ? ' (awaiting the instructor)' : '';
    const state = first.kind === 'overall' ? '' : stateWord(first);
    return `  ${state.padEnd(6)}  ${label.padEnd(10)} ${` ${reasonOf(first)}`.trimEnd()}${flag}`;
  });
}

const describeHolds = ({ grade }: Entry): string[] =>
  grade.holds.map(({ reason }) => `  held    ${reason}`);

/** All that is known of one submission. */
export function describeResult(entry: Entry): string[] {
  const { name, page, advice, notes, sources } = entry.attempt.result;
  const more = sources.length > MOST_SOURCES ? ` and ${sources.length - MOST_SOURCES} more` : '';
  const listed = sources.slice(0, MOST_SOURCES).join(', ') + more;
  return [
    `${name}${page && page !== name ? ` (${page})` : ''}: ${describeScore(entry.grade)}`,
    ...describeLines(linesToShow(entry.grade), entry),
    ...describeHolds(entry),
    ...advice.map((line) => `  advice  ${line}`),
    ...notes.map((line) => `  note    ${line}`),
    ...(listed
      ? [`  Repetition and object design are for the instructor to mark, in: ${listed}`]
      : []),
    '',
  ].map(printable);
}

/** A class: only what did not pass, with the unsure last, where a terminal leaves them in sight. */
export function describeClass(entries: Entry[]): string[] {
  const failed = ({ grade }: Entry): GradeLine[] =>
    grade.lines.filter(({ state }) => state === 'fail' || state === 'partial');
  const open = ({ grade }: Entry): GradeLine[] =>
    grade.lines.filter(
      ({ awaitsPerson, state, kind }) => awaitsPerson && (state !== 'unmarked' || kind === 'item'),
    );
  const isWaiting = (entry: Entry): boolean => open(entry).length + entry.grade.holds.length > 0;
  const waiting = entries.filter(isWaiting);
  const settled = entries.filter((entry) => !isWaiting(entry));
  const unmarked = entries.filter(({ grade }) =>
    grade.lines.some(({ state, kind }) => state === 'unmarked' && kind !== 'item'),
  );
  const whole = settled.filter((entry) =>
    failed(entry).every(({ kind }) => kind === 'late'),
  ).length;
  return [
    ...[...settled, ...waiting].flatMap((entry) => [
      `${entry.attempt.result.name}: ${describeScore(entry.grade)}`,
      ...describeLines([...new Set([...failed(entry), ...open(entry)])], entry),
      ...describeHolds(entry),
    ]),
    '',
    `${counted(entries.length, 'submission')}: ${whole} passing every item, ${settled.length - whole} with a fail, ${waiting.length} awaiting the instructor`,
    ...(unmarked.length > 0
      ? [`Lines are left for a tutor to mark in ${unmarked.length} of them.`]
      : []),
  ].map(printable);
}

export function progressLine(result: Result, done: number, total: number): string {
  const counts = (['pass', 'fail', 'unsure'] as const)
    .map((verdict) => [itemsWith(result, verdict).length, verdict] as const)
    .flatMap(([count, verdict]) => (count > 0 ? `${count} ${verdict}` : []));
  return printable(`[${done}/${total}] ${result.name}: ${counts.join(', ')}`);
}
