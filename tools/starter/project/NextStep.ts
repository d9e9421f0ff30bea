import { existsSync, readdirSync } from 'node:fs';
import { typeErrors } from './type-errors';

const STAGES = 'test/stages';

/** The part of Jest's results that is read here. */
interface Run {
  testResults: {
    testFilePath: string;
    failureMessage?: string | null;
    numPendingTests: number;
  }[];
}

const stageOf = (path: string): string | undefined => /stages[\\/](\d+)-[^\\/]+$/.exec(path)?.[1];

/** The numbers of the stages whose files have this ending. */
function stagesIn(ending: string): number[] {
  const names = existsSync(STAGES) ? readdirSync(STAGES) : [];
  return names
    .filter((name) => name.endsWith(ending) && /^\d+-/.test(name))
    .map((name) => parseInt(name));
}

function nextStep({ testResults }: Run): string | undefined {
  const results = testResults.filter(({ testFilePath }) => stageOf(testFilePath));
  const isOptional = results.some(({ testFilePath }) => testFilePath.endsWith('.optional.ts'));
  const optional = stagesIn('.optional.ts');
  const stages = isOptional ? optional : stagesIn('.test.ts');

  const failed = results.find(({ failureMessage }) => failureMessage);
  if (failed) {
    const advice = /What to do: (.*)/.exec(failed.failureMessage!)?.[1];
    const next = advice ?? 'Mend the error that is shown above.';
    return `You are at stage ${stageOf(failed.testFilePath)} of ${Math.max(...stages)}. Next: ${next}`;
  }
  const passed = results.filter(({ numPendingTests }) => numPendingTests === 0).length;
  if (passed === 0 || passed < stages.length) return undefined;
  if (testResults.some(({ failureMessage }) => failureMessage)) {
    return `All ${passed} stages pass. Next: mend your own test, which fails above.`;
  }
  const further = optional.length > 0 && !isOptional ? '\nTo go on: npm run test:optional' : '';
  return `All ${passed} ${isOptional ? 'optional ' : ''}stages pass. Next: finish README.md, and npm run hand-in${further}`;
}

/**
 * Ends a project's `npm test` with the one thing to do next, below all of Jest's failures. Jest only
 * strips the types, so the compiler checks them first.
 */
export default class NextStep {
  private errors?: string;

  async onRunStart(): Promise<void> {
    this.errors = await typeErrors();
  }

  onRunComplete(_contexts: unknown, run: Run): void {
    const next = this.errors ? `${this.errors}\n\nNext: mend the first type error.` : nextStep(run);
    if (next) console.error(`\n${next}\n`);
  }

  /** Jest fails the run if this gives an error. */
  getLastError(): Error | undefined {
    return this.errors ? new Error(this.errors) : undefined;
  }
}
