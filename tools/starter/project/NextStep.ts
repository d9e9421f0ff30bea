import { GAPS } from '../gaps';

const STAGES = Math.max(...GAPS.map(({ stage }) => stage));

/** The part of Jest's results that is read here. */
interface Run {
  testResults: {
    testFilePath: string;
    failureMessage?: string | null;
    numPendingTests: number;
  }[];
}

/** Ends a project's `npm test` with the one thing to do next, below all of Jest's output. */
export default class NextStep {
  onRunComplete(_contexts: unknown, { testResults }: Run): void {
    const stages = testResults.flatMap((result) => {
      const number = /stages[\\/](\d+)-[^\\/]+$/.exec(result.testFilePath)?.[1];
      return number ? { ...result, number } : [];
    });
    const failed = stages.find(({ failureMessage }) => failureMessage);
    if (failed) {
      const advice = /What to do: (.*)/.exec(failed.failureMessage!)?.[1];
      const next = advice ?? 'Mend the error that is shown above.';
      console.error(`\nYou are at stage ${failed.number} of ${STAGES}. Next: ${next}\n`);
    } else if (stages.filter(({ numPendingTests }) => numPendingTests === 0).length >= STAGES) {
      console.error(`\nAll ${STAGES} stages pass. Next: finish README.md, and npm run hand-in\n`);
    }
  }
}
