import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { inTurn } from '../../../common/lists';
import type { Files } from '../../../submission/Files';
import { readSource } from './source';
import type { TypeErrorAt } from './type-errors';

const MOST_FILES = 500;
const MOST_SECONDS = 60;
const MOST_MEGABYTES = 1000;

/** Checks students' types in a thread of its own, so that no decision waits for the compiler. */
export class Compiler {
  private thread?: Worker;
  private busy: Promise<unknown> = Promise.resolve();

  /** `script` is the built compiler-thread.ts. */
  constructor(private readonly script: string) {}

  /** `sources` are the paths of the student's own code. Null if none of it is TypeScript. */
  async check(
    files: Files,
    sources: string[],
    unwanted: AbortSignal,
  ): Promise<TypeErrorAt[] | null> {
    const typed = sources.filter((path) => /\.[cm]?tsx?$/.test(path));
    if (typed.length === 0) return null;
    const beside = files.paths.filter((path) => /\.d\.ts$|(?<!-lock)\.json$/.test(path));
    const paths = [...typed, ...beside];
    if (paths.length > MOST_FILES) throw new Error(`It has over ${MOST_FILES} files.`);
    const read = await inTurn(paths, (path) => readSource(files, path));

    const errors = this.busy.then(async () => {
      // A tutor may leaf through students faster than they are checked.
      unwanted.throwIfAborted();
      const resourceLimits = { maxOldGenerationSizeMb: MOST_MEGABYTES };
      this.thread ??= new Worker(this.script, { resourceLimits });
      this.thread.postMessage(read.filter(Boolean));
      try {
        const signal = AbortSignal.timeout(MOST_SECONDS * 1000);
        return (await once(this.thread, 'message', { signal }))[0];
      } catch {
        this.close();
        throw new Error(
          `The compiler could not finish in ${MOST_SECONDS} s and ${MOST_MEGABYTES} MB.`,
        );
      }
    });
    this.busy = errors.catch(() => {});
    return errors;
  }

  close(): void {
    void this.thread?.terminate();
    this.thread = undefined;
  }
}
