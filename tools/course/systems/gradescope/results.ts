import type { GradeLine } from '../../grading/Grade';
import { decisionsOn, explain, linesToShow, ownReason, type Entry } from '../../grading/Entry';

function testOf(line: GradeLine, entry: Entry): object {
  const { id, title, points, max, state, value, awaitsPerson, finding } = line;
  const reason = explain(line, entry, ownReason(line, entry) ?? (finding && 'See above.'));
  const opening = `${state === 'unsure' ? 'Unsure, awaiting' : 'Awaiting'} the instructor`;
  const status = state === 'fail' || state === 'partial' ? 'failed' : 'passed';
  return {
    name: `${id}: ${title}${awaitsPerson ? ' (awaiting the instructor)' : ''}`,
    // Gradescope knows only passed and failed, so an open line has neither, and no score.
    ...(value !== null && { score: points, status }),
    max_score: max,
    output:
      value === null ? `${opening}: this is not a fail, and has no points yet. ${reason}` : reason,
    output_format: 'text',
    extra_data: { id, verdict: state },
  };
}

/** The results.json of Gradescope's autograder. Students read it, so it has no holds and no private notes. */
export function gradescopeResults(entry: Entry): object {
  const { cause, advice, notes, sources } = entry.attempt.result;
  const { awaiting, lines, score } = entry.grade;
  const output = [
    ...(cause ? [cause] : []),
    ...(awaiting.length > 0 ? [`Awaiting the instructor: ${awaiting.join(', ')}.`] : []),
    ...lines.flatMap((line) => (line.kind === 'overall' ? decisionsOn(line, entry) : [])),
    ...advice.map((line) => `Advice: ${line}`),
    ...notes.map((line) => `Note: ${line}`),
    ...(sources.length > 0 ? [`The instructor reads the code in: ${sources.join(', ')}`] : []),
  ];
  const tests = linesToShow(entry.grade)
    .filter(({ kind }) => kind !== 'overall')
    .map((line) => testOf(line, entry));
  // Gradescope adds up the tests itself only if each has a score.
  const total = lines.some(({ state, value }) => value === null && state !== 'none') && { score };
  return { ...total, output: output.join('\n'), output_format: 'text', tests };
}
