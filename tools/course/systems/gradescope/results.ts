import type { GradeLine } from '../../grading/Grade';
import { decisionsOn, explain, linesToShow, ownReason, type Entry } from '../../grading/Entry';

function testOf(line: GradeLine, entry: Entry): object {
  const { id, title, points, max, state, value, awaitsPerson, finding } = line;
  const reason = explain(line, entry, ownReason(line, entry) ?? (finding && 'See above.'));
  const opening = `${state === 'unsure' ? 'Unsure, awaiting' : 'Awaiting'} the instructor`;
  return {
    name: `${id}: ${title}${awaitsPerson ? ' (awaiting the instructor)' : ''}`,
    score: points,
    max_score: max,
    // Gradescope knows only these two, and takes a test short of its points as failed by default.
    status: state === 'fail' || state === 'partial' ? 'failed' : 'passed',
    output:
      value === null ? `${opening}: this is not a fail, and has no points yet. ${reason}` : reason,
    output_format: 'text',
    extra_data: { id, verdict: state },
  };
}

/** The results.json of Gradescope's autograder, which adds up the tests' scores itself. */
export function gradescopeResults(entry: Entry): object {
  const { cause, advice, notes, sources } = entry.attempt.result;
  const { awaiting, lines } = entry.grade;
  const output = [
    ...(cause ? [cause] : []),
    ...(awaiting.length > 0 ? [`Awaiting the instructor: ${awaiting.join(', ')}.`] : []),
    ...lines.flatMap((line) => (line.kind === 'overall' ? decisionsOn(line, entry) : [])),
    ...advice.map((line) => `Advice: ${line}`),
    ...notes.map((line) => `Note: ${line}`),
    `Repetition and object design are marked by the instructor${sources.length > 0 ? `, in: ${sources.join(', ')}` : '.'}`,
  ];
  const tests = linesToShow(entry.grade)
    .filter(({ kind }) => kind !== 'overall')
    .map((line) => testOf(line, entry));
  return { output: output.join('\n'), output_format: 'text', tests };
}
