// What the store holds. Each record is a file of its own, written once and never changed.
import * as v from 'valibot';
import { forEachItem } from '../fixed-checklist';
import type { Result } from '../../marker/Result';
import type { Rubric } from '../rubric';

export const STORE_FORMAT = { format: 'breaker-marks', version: 1 };
export const SYSTEMS = ['canvas', 'moodle', 'blackboard', 'gradescope', 'git', 'plain'] as const;
export type SystemId = (typeof SYSTEMS)[number];

const Texts = v.array(v.string());
/** It becomes part of a path, so it must not be able to name another folder. */
const FileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/));

const ResultSchema: v.GenericSchema<unknown, Result> = v.pipe(
  v.looseObject({
    name: v.string(),
    page: v.nullable(v.string()),
    items: v.object(
      forEachItem(() =>
        v.object({ verdict: v.picklist(['pass', 'fail', 'unsure']), reason: v.string() }),
      ),
    ),
    cause: v.optional(v.string()),
    awaitingInstructor: v.custom<Result['awaitingInstructor']>(Array.isArray),
    advice: Texts,
    notes: Texts,
    sources: Texts,
    returns: v.optional(v.array(v.unknown())),
    details: v.optional(v.record(v.string(), v.unknown())),
  }),
  v.transform(({ returns, details = { returns }, ...rest }) => ({ ...rest, details })),
);

/** One marking of what one student handed in. */
export const AttemptSchema = v.object({
  id: FileName,
  /** Whose it is. Two attempts with one key are the same student's. */
  key: v.string(),
  /** The keys of all who handed it in together, this student's among them. */
  group: Texts,
  student: v.object({ id: v.string(), name: v.string(), late: v.boolean() }),
  system: v.picklist(SYSTEMS),
  /** Where it was read from, and whether that was an entry of a class. */
  origin: v.string(),
  inClass: v.boolean(),
  /** The names that the course system gave its files or folders. */
  entries: v.optional(Texts),
  /** When the course system says that it came in, and when the store first saw it. */
  handedInAt: v.optional(v.string()),
  receivedAt: v.string(),
  /** Among its student's attempts, it ranks as no older than this. */
  ranksFrom: v.optional(v.string()),
  markedAt: v.string(),
  markerVersion: v.string(),
  entry: v.optional(v.string()),
  /** The machine, not the submission, kept the marker from finishing. */
  isTransient: v.boolean(),
  hash: v.string(),
  /** Paths that the game asked for beyond its listed files. The hash covers them too. */
  alsoRead: Texts,
  /** The names of the store's copy of the submission, and of the marker's pictures. */
  copy: v.optional(FileName),
  pictures: FileName,
  isLoose: v.boolean(),
  /** Typed answers and receipts. */
  texts: v.array(v.object({ name: v.string(), text: v.string() })),
  /** The name under which the course system takes feedback back. */
  feedbackName: v.optional(v.string()),
  /** The folder that a version without a store gave it. */
  folder: v.optional(v.string()),
  result: ResultSchema,
});
export type MarkedAttempt = v.InferOutput<typeof AttemptSchema>;

/** The key of a submission that has only a name. */
export const plainKey = (name: string): string => `plain:${name.normalize()}`;

/** Of a student's attempts, the one with the latest rank counts. */
export function rankOf({ handedInAt, receivedAt, ranksFrom = '' }: MarkedAttempt): string {
  const arrival = handedInAt ?? receivedAt;
  return ranksFrom > arrival ? ranksFrom : arrival;
}

export const DecisionSchema = v.object({
  id: FileName,
  /** The students whom it is for: one, or a group. */
  keys: Texts,
  line: v.string(),
  /** The share of the line's points, or the days late. A comment alone has none. */
  value: v.nullable(v.pipe(v.number(), v.minValue(0))),
  comment: v.string(),
  by: v.string(),
  at: v.string(),
  /** The hash of the submission that the tutor was looking at. */
  hash: v.string(),
  replaces: Texts,
  undoes: v.optional(v.string()),
});
export type Decision = v.InferOutput<typeof DecisionSchema>;

export const RubricSchema: v.GenericSchema<unknown, Rubric> = v.object({
  items: v.object(forEachItem(() => v.number())),
  byHand: v.array(v.object({ id: v.string(), title: v.string(), points: v.number() })),
  late: v.optional(
    v.object({
      amount: v.number(),
      unit: v.picklist(['points', 'percent']),
      perDay: v.boolean(),
      due: v.optional(v.string()),
    }),
  ),
});
export const StoredRubricSchema = v.object({ id: FileName, rubric: RubricSchema });
