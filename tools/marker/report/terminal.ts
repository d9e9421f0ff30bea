import { counted } from '../../../sketch/arcade/formats/wording';
import { printable } from '../../terminal';
import { ITEM_IDS, type ItemId } from '../checklist';
import { itemsWith, type Result } from '../Result';
import { describeScore, type Rubric } from './rubric';

const MOST_SOURCES = 12;

/** Items that share a reason, as all do in a submission that cannot be played, share a line. */
function findingLines({ items }: Result, ids: ItemId[]): string[] {
  const reasons = new Set(ids.map((id) => items[id].reason));
  return [...reasons].map((reason) => {
    const sharing = ids.filter((id) => items[id].reason === reason);
    const { verdict } = items[sharing[0]!];
    const label = sharing.length === ITEM_IDS.length ? 'every item' : sharing.join(', ');
    const flag = verdict === 'unsure' ? ' (awaiting the instructor)' : '';
    return `  ${verdict.padEnd(6)}  ${label.padEnd(10)}  ${reason}${flag}`;
  });
}

/** All that is known of one submission. */
export function describeResult(result: Result, rubric: Rubric): string[] {
  const { name, page, advice, notes, sources } = result;
  const more = sources.length > MOST_SOURCES ? ` and ${sources.length - MOST_SOURCES} more` : '';
  const listed = sources.slice(0, MOST_SOURCES).join(', ') + more;
  return [
    `${name}${page && page !== name ? ` (${page})` : ''}: ${describeScore(result, rubric)}`,
    ...findingLines(result, ITEM_IDS),
    ...advice.map((line) => `  advice  ${line}`),
    ...notes.map((line) => `  note    ${line}`),
    ...(listed
      ? [`  Repetition and object design are for the instructor to mark, in: ${listed}`]
      : []),
    '',
  ].map(printable);
}

/** A class: only what did not pass, with the unsure last, where a terminal leaves them in sight. */
export function describeClass(results: Result[], rubric: Rubric): string[] {
  const waiting = results.filter((result) => result.awaitingInstructor.length > 0);
  const settled = results.filter((result) => !waiting.includes(result));
  const whole = settled.filter((result) => itemsWith(result, 'fail').length === 0).length;
  return [
    ...[...settled, ...waiting].flatMap((result) => [
      `${result.name}: ${describeScore(result, rubric)}`,
      ...findingLines(result, [...itemsWith(result, 'fail'), ...result.awaitingInstructor]),
    ]),
    '',
    `${counted(results.length, 'submission')}: ${whole} passing every item, ${settled.length - whole} with a fail, ${waiting.length} awaiting the instructor`,
  ].map(printable);
}

export function progressLine(result: Result, done: number, total: number): string {
  const counts = (['pass', 'fail', 'unsure'] as const)
    .map((verdict) => [itemsWith(result, verdict).length, verdict] as const)
    .flatMap(([count, verdict]) => (count > 0 ? `${count} ${verdict}` : []));
  return printable(`[${done}/${total}] ${result.name}: ${counts.join(', ')}`);
}
