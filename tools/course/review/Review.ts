import { randomUUID } from 'node:crypto';
import { basename, join, posix, resolve } from 'node:path';
import * as v from 'valibot';
import { counted } from '../../common/wording';
import { Unplayable, type Files } from '../../submission/Files';
import { LARGEST_ZIP } from '../../submission/limits';
import { scoredLines } from '../grading/Entry';
import { rounded } from '../grading/Grade';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import { openCopy } from '../marking/stored-files';
import { ClassList } from '../reports/ClassList';
import { settle } from '../rosters/settle';
import { EXTENSION_LINE, LATE_LINE } from '../rubric/Rubric';
import type { Decision, MarkedAttempt } from '../store/records';
import type { Copies } from '../similarity/Copies';
import type { ClassView, Saved } from './api';
import { Attachment } from './Attachment';
import { BadRequest } from './BadRequest';
import { evidencePage, PairAnswerSchema, pairNamed } from './copies';
import { decide, DecisionRequestSchema, Tutor, undo } from './decide';
import { Games } from './Games';
import type { Code } from './reading/code';
import { Compiler } from './reading/Compiler';
import type { Given } from './reading/own-work';
import { studentView, summaryOf } from './views';

const NO_CODE: Code = {
  ...{ sources: [], attachments: [], images: [], repeats: [] },
  ...{ types: [], filledIn: [], skipped: [], unparsed: [] },
};
const UndoSchema = v.object({ key: v.string(), by: Tutor });
const SettleSchema = v.object({
  ...UndoSchema.entries,
  about: v.string(),
  answer: v.nullable(v.string()),
});

export interface ReviewSetup {
  /** The name that the page starts with. */
  tutor: string;
  /** Where the build put the page and the compiler's thread. */
  builtFolder: string;
  /** The exercise that a submission began from. */
  givenTo: (files: Files) => Promise<Given>;
  copies: Copies;
}

function checked<Value>(schema: v.GenericSchema<unknown, Value>, body: unknown): Value {
  const { success, output, issues } = v.safeParse(schema, body);
  if (!success) throw new BadRequest(400, issues[0].message);
  return output;
}

function topicOf({
  line,
  place,
  isPrivate,
}: Pick<Decision, 'line' | 'place' | 'isPrivate'>): string {
  if (isPrivate) return 'your private note';
  if (place) return `your comment on line ${place.line}`;
  return line === EXTENSION_LINE ? 'the extension' : `your decision on ${line}`;
}

/** Answers the page's questions about a store, and carries out its tutor's decisions. */
export class Review {
  private readonly games: Games;
  private readonly compiler: Compiler;
  private readonly list: ClassList;
  /** Revisions count from the start of a server, so a page must know when it has another. */
  private readonly run = randomUUID();
  private changing: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly store: MarksFolder,
    private readonly setup: ReviewSetup,
  ) {
    this.games = new Games(store);
    this.compiler = new Compiler(join(setup.builtFolder, 'compiler-thread.js'));
    this.list = new ClassList(store);
  }

  /** `unwanted` tells when the page no longer waits for the answer. */
  async ask(
    question: string,
    query: URLSearchParams,
    origin: string,
    unwanted: AbortSignal,
  ): Promise<unknown> {
    const { store } = this;
    switch (question) {
      case 'class':
        return this.classSince(query.get('since') ?? '');
      case 'student':
        return studentView(store, this.rowOf(query.get('key')));
      case 'pictures':
        return store.picturesOf(this.attemptOf(query));
      case 'clips':
        return store.clipsOf(this.attemptOf(query));
      case 'copies':
        return this.setup.copies.findings();
      case 'pair':
        return this.setup.copies.blocksOf(query.get('about') ?? '');
      case 'evidence':
        return evidencePage(this.setup.copies, query.get('about'));
      case 'code':
        return this.codeOf(query);
      case 'type-errors':
        return this.withFiles(query, (files, { result }) =>
          this.compiler.check(files, result.sources, unwanted),
        );
      case 'game':
        return this.games.serve(this.attemptOf(query), origin);
      case 'attachment':
        return this.withFiles(query, async (files) => {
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
    const next = this.changing.then(() => this.carryOut(kind, body));
    this.changing = next.catch(() => {});
    return next;
  }

  async close(): Promise<void> {
    await this.changing;
    this.games.close();
    this.compiler.close();
  }

  private async carryOut(kind: string, body: unknown): Promise<unknown> {
    const { store } = this;
    store.refresh();
    switch (kind) {
      case 'decide': {
        const request = checked(DecisionRequestSchema, body);
        await decide(store, this.rowOf(request.key), request);
        return this.saved(request.key, request.line, topicOf(request));
      }
      case 'undo': {
        const { key, by } = checked(UndoSchema, body);
        const undone = await undo(store, this.rowOf(key), by);
        const what = undone.length > 1 ? counted(undone.length, 'decision') : topicOf(undone[0]!);
        return this.saved(key, undone[0]!.line, what);
      }
      case 'pair': {
        const { about, answer, by } = checked(PairAnswerSchema, body);
        await this.setup.copies.settle(await pairNamed(this.setup.copies, about), answer, by);
        return null;
      }
      case 'settle':
        await settle(store, checked(SettleSchema, body));
        return null;
      default:
        throw new BadRequest(404, 'There is no such page.');
    }
  }

  private saved(key: string, line: string, what: string): Saved {
    const student = studentView(this.store, this.rowOf(key));
    return { line: line === EXTENSION_LINE ? LATE_LINE : line, what, student };
  }

  /** Null if nothing has changed. A decision sends only its own students, however large the class. */
  private classSince(since: string): ClassView | null {
    const { store, list } = this;
    store.refresh();
    const { revision, rubric } = store;
    const faults = [...store.faults, ...store.milestoneFaults];
    // A new attempt may add a student, or change the order.
    const roll = `${this.run}:${store.attempts.records.length}`;
    const version = `${roll} ${revision} ${faults.length}`;
    if (since === version) return null;
    const [theirRoll, theirRevision] = since.split(' ');
    const isWhole = theirRoll !== roll;
    const rows = isWhole
      ? list.rows
      : list.changedSince(Number(theirRevision)).map((key) => store.row(key)!);
    const lines = scoredLines(rubric);
    return {
      ...{ version, isWhole, lines, faults },
      students: rows.map((row) => summaryOf(store, row, list.placeOf(row.attempt.key))),
      title: basename(resolve(store.folder)),
      tutor: this.setup.tutor,
      maxScore: rounded(lines.reduce((sum, { max }) => sum + max, 0)),
    };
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

  private async codeOf(query: URLSearchParams): Promise<Code> {
    // Loaded here, so that the class's table does not wait for the parsers.
    const { codeOf } = await import('./reading/code');
    return this.withFiles(query, async (files, { result }) =>
      codeOf(files, result.sources, await this.setup.givenTo(files)),
    ).catch((error: unknown) => {
      if (error instanceof Unplayable) return { ...NO_CODE, fault: error.message };
      throw error;
    });
  }

  private async withFiles<Made>(
    query: URLSearchParams,
    use: (files: Files, attempt: MarkedAttempt) => Promise<Made>,
  ): Promise<Made> {
    const attempt = this.attemptOf(query);
    const files = await openCopy(this.store, attempt);
    return use(files, attempt).finally(() => files.close());
  }
}
