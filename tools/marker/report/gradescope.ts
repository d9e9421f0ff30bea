import { CHECKLIST, ITEM_IDS } from '../checklist';
import type { Result } from '../Result';
import type { Rubric } from './rubric';

/** The results.json of Gradescope's autograder, which adds up the tests' scores itself. */
export function gradescopeResults(result: Result, rubric: Rubric): object {
  const { items, advice, notes, sources, awaitingInstructor } = result;
  const tests = ITEM_IDS.map((id) => {
    const { verdict, reason } = items[id];
    const isUnsure = verdict === 'unsure';
    return {
      name: `${id}: ${CHECKLIST[id]}${isUnsure ? ' (awaiting the instructor)' : ''}`,
      score: verdict === 'pass' ? rubric[id] : 0,
      max_score: rubric[id],
      // Gradescope knows only these two, and takes a test short of its points as failed by default.
      status: verdict === 'fail' ? 'failed' : 'passed',
      output: isUnsure
        ? `Unsure, awaiting the instructor: this is not a fail, and has no points yet. ${reason}`
        : reason,
      output_format: 'text',
      extra_data: { id, verdict },
    };
  });
  const output = [
    ...(awaitingInstructor.length > 0
      ? [`Awaiting the instructor: ${awaitingInstructor.join(', ')}.`]
      : []),
    ...advice.map((line) => `Advice: ${line}`),
    ...notes.map((line) => `Note: ${line}`),
    `Repetition and object design are marked by the instructor${sources.length > 0 ? `, in: ${sources.join(', ')}` : '.'}`,
  ];
  return { output: output.join('\n'), output_format: 'text', tests };
}
