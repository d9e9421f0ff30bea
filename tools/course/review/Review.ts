import { posix } from 'node:path';
import * as v from 'valibot';
import { LARGEST_ZIP } from '../../submission/limits';
import { Unplayable, type Files } from '../../submission/Files';
import { openCopy } from '../marking/stored-files';
import type { MarkedAttempt } from '../store/records';
import type { Row, MarksFolder } from '../grading/MarksFolder';
import type { CodeView } from './api';
import { Attachment } from './Attachment';
import { decide, DecisionRequestSchema, undo, UndoRequestSchema } from './decide';
import { Games } from './Games';
import { BadRequest } from './BadRequest';
import { classView, studentView } from './views';

const NO_CODE = { sources: [], attachments: [], repeats: [], types: [], skipped: [], unparsed: [] };

function checked<Value>(schema: v.GenericSchema<unknown, Value>, body: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, body);
  if (!success) throw new BadRequest(400, issues[0].message);
  return output;
}

/** Answers the page's questions about a store, and carries out its tutor's decisions. */
export class Review {
  private readonly games: Games;
  private changing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: MarksFolder,
    private readonly tutor: string,
  ) {
    this.games = new Games(store);
  }

  async ask(question: string, query: URLSearchParams, origin: string): Promise<unknown> {
    const { store } = this;
    switch (question) {
      case 'class':
        store.refresh();
        return query.get('since') === String(store.revision) ? null : classView(store, this.tutor);
      case 'student':
        return studentView(store, this.rowOf(query.get('key')));
      case 'pictures':
        return store.picturesOf(this.attemptOf(query));
      case 'code':
        return this.codeOf(this.attemptOf(query));
      case 'game':
        return this.games.serve(this.attemptOf(query), origin);
      case 'attachment':
        return this.withFiles(this.attemptOf(query), async (files) => {
          const path = query.get('path') ?? '';
          const bytes = files.paths.includes(path) && (await files.read(path, LARGEST_ZIP));
          if (!bytes) throw new BadRequest(404, 'There is no such file.');
          return new Attachment(posix.basename(path), bytes);
        });
      default:
        throw new BadRequest(404, 'There is no such page.');
    }
  }

  /** One change at a time, since each depends on those before it. */
  change(kind: string, body: unknown): Promise<unknown> {
    const next = this.changing.then(async () => {
      this.store.refresh();
      if (kind === 'undo') {
        const { key, by } = checked(UndoRequestSchema, body);
        const line = await undo(this.store, this.rowOf(key), by);
        return { line, student: studentView(this.store, this.rowOf(key)) };
      }
      if (kind !== 'decide') throw new BadRequest(404, 'There is no such page.');
      const request = checked(DecisionRequestSchema, body);
      await decide(this.store, this.rowOf(request.key), request);
      return { line: request.line, student: studentView(this.store, this.rowOf(request.key)) };
    });
    this.changing = next.catch(() => {});
    return next;
  }

  async close(): Promise<void> {
    await this.changing;
    this.games.close();
  }

  private rowOf(key: string | null): Row {
    const row = this.store.row(key ?? '');
    if (!row) throw new BadRequest(404, 'There is no such student.');
    return row;
  }

  private attemptOf(query: URLSearchParams): MarkedAttempt {
    const attempts = this.store.attemptsOf(query.get('key') ?? '');
    const attempt = attempts.find(({ id }) => id === query.get('attempt'));
    if (!attempt) throw new BadRequest(404, 'There is no such attempt.');
    return attempt;
  }

  private async codeOf(attempt: MarkedAttempt): Promise<CodeView> {
    // Loaded here, so that the class's table does not wait for two parsers.
    const { codeOf } = await import('./reading/code');
    return this.withFiles(attempt, (files) => codeOf(files, attempt)).catch((error: unknown) => {
      if (error instanceof Unplayable) return { ...NO_CODE, fault: error.message };
      throw error;
    });
  }

  private async withFiles<Made>(
    attempt: MarkedAttempt,
    use: (files: Files) => Promise<Made>,
  ): Promise<Made> {
    const files = await openCopy(this.store, attempt);
    return use(files).finally(() => files.close());
  }
}
