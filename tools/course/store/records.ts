// What the store holds. Each record is a file of its own, written once and never changed.
import * as v from 'valibot';
import type { Result } from '../../marker/Result';
import {
  EXTENSION_LINE,
  LATE_LINE,
  MOST_DAYS_LATE,
  MOST_POINTS,
  type Rubric,
} from '../rubric/Rubric';

export const STORE_FORMAT = { format: 'breaker-marks', version: 2 };
export const SYSTEMS = ['canvas', 'moodle', 'blackboard', 'gradescope', 'git', 'plain'] as const;
export type SystemId = (typeof SYSTEMS)[number];

const Texts = v.array(v.string());
/** It becomes part of a path, so it must not be able to name another folder. */
const FileName = v.pipe(v.string(), v.regex(/^\w[\w.-]*$/));

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(0), v.maxValue(most));

const ResultSchema: v.GenericSchema<unknown, Result> = v.looseObject({
  name: v.string(),
  page: v.nullable(v.string()),
  items: v.record(
    v.string(),
    v.looseObject({ verdict: v.picklist(['pass', 'fail', 'unsure']), reason: v.string() }),
  ),
  cause: v.optional(v.string()),
  awaitingInstructor: Texts,
  advice: Texts,
  notes: Texts,
  sources: Texts,
  details: v.record(v.string(), v.unknown()),
});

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
  /** Only an attempt of version 1 has it. Of two such, the one with the later rank counted. */
  ranksFrom: v.optional(v.string()),
  /** Canvas's attachment id, which rises with time, and the time of the newest file in the class's zip. */
  uploadId: v.optional(v.number()),
  downloadedAt: v.optional(v.string()),
  /** The time of the newest file in an unzipped download. */
  savedAt: v.optional(v.string()),
  /** The time of the student's last upload, if Moodle's download has kept it. */
  uploadedAt: v.optional(v.string()),
  /** The time of the newest file in the student's own zip. It was handed in no earlier than that. */
  writtenAt: v.optional(v.string()),
  /** The hashes of the student's attempts that this one is known to replace. */
  overrules: v.optional(Texts),
  assignment: v.string(),
  assignmentVersion: v.number(),
  /** The basis of each verdict that has one, as the rubric gave it. */
  bases: v.record(v.string(), v.string()),
  markedAt: v.string(),
  markerVersion: v.string(),
  entry: v.optional(v.string()),
  /** The machine, not the submission, kept the marker from finishing. */
  isTransient: v.boolean(),
  hash: v.string(),
  /** Paths that the game asked for beyond its listed files. The hash covers them too. */
  alsoRead: Texts,
  /** The names of the store's copy of the submission, and of the marker's pictures and clips. */
  copy: v.optional(FileName),
  pictures: FileName,
  clips: v.optional(FileName),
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

/** A line's value is a share of its points, unless it counts days. */
export const mostValueOf = (line: string): number =>
  line === LATE_LINE || line === EXTENSION_LINE ? MOST_DAYS_LATE : 1;

export const DecisionSchema = v.pipe(
  v.object({
    id: FileName,
    /** The students whom it is for: one, or a group. */
    keys: Texts,
    /** It is empty for a comment on code and for a private note, which are no part of a grade. */
    line: v.string(),
    /** The share of the line's points, or a number of days. A comment alone has none. */
    value: v.nullable(upTo(Infinity)),
    comment: v.string(),
    by: v.string(),
    at: v.string(),
    /** The hash of the submission that the tutor was looking at. */
    hash: v.string(),
    replaces: Texts,
    undoes: v.optional(v.string()),
    /** The decisions of one key press share this, and are undone together. */
    step: v.optional(v.string()),
    /** The line of code that the comment is on, counted from 1, and the code that ends with it. */
    place: v.optional(v.object({ path: v.string(), line: v.number(), code: Texts })),
    /** It never leaves the store. */
    isPrivate: v.optional(v.literal(true)),
  }),
  v.forward(
    v.check(({ line, value }) => (value ?? 0) <= mostValueOf(line)),
    ['value'],
  ),
);
export type Decision = v.InferOutput<typeof DecisionSchema>;

/** A person's answer to the question behind a hold. */
export const SettlementSchema = v.object({
  id: FileName,
  about: v.string(),
  /** Null opens the question again. */
  answer: v.nullable(v.string()),
  /** The students whom it is for. With none, it is for the whole class. */
  keys: Texts,
  replaces: Texts,
  by: v.string(),
  at: v.string(),
});
export type Settlement = v.InferOutput<typeof SettlementSchema>;

const StatusPartSchema = v.object({
  wording: v.string(),
  /** A wording that Breaker does not understand has none. */
  meaning: v.optional(v.picklist(['in', 'out', 'late', 'extension', 'other'])),
  /** The length of time that it gives, in milliseconds. */
  length: v.optional(upTo(Infinity)),
});
export type StatusPart = v.InferOutput<typeof StatusPartSchema>;

const RosterRowSchema = v.object({
  id: v.string(),
  /** What else may identify the student, such as a username. */
  otherIds: Texts,
  /** The marks that may be theirs, and what those are called if there are several. */
  keys: Texts,
  labels: v.optional(Texts),
  /** By key: the name of their group, where the download would give another group the same. */
  namesakes: v.optional(v.record(v.string(), v.string())),
  status: v.optional(v.string()),
  parts: v.optional(v.array(StatusPartSchema)),
  handedInAt: v.optional(v.string()),
  /** The course system will take no grade for them. */
  isLocked: v.optional(v.boolean()),
});
export type RosterRow = v.InferOutput<typeof RosterRowSchema>;

/** What a course system's grade sheet said of the students' attempts. */
export const RosterSchema = v.object({
  id: FileName,
  system: v.picklist(SYSTEMS),
  /** The name and the time of its file. It was downloaded no later than that. */
  file: v.optional(v.string()),
  savedAt: v.optional(v.string()),
  students: v.array(RosterRowSchema),
  /** How many milliseconds its clock is ahead of each download's, by the time of that download. */
  offsets: v.optional(v.record(v.string(), v.number())),
});
export type StoredRoster = v.InferOutput<typeof RosterSchema>;

/** The grades that one `breaker export` wrote. */
export const ExportSchema = v.object({
  id: FileName,
  at: v.string(),
  system: v.picklist(SYSTEMS),
  column: v.string(),
  max: v.number(),
  /** `student` is the id in the grade sheet, and `key` that of the marks which they got. */
  grades: v.array(v.object({ student: v.string(), key: v.string(), points: v.number() })),
  /** The names of the records that those grades came from. */
  restsOn: Texts,
});
export type StoredExport = v.InferOutput<typeof ExportSchema>;

const Points = upTo(MOST_POINTS);
const LINE = { id: v.string(), title: v.string(), points: Points };

export const RubricSchema: v.GenericSchema<unknown, Rubric> = v.object({
  assignment: v.string(),
  settings: v.record(v.string(), v.union([v.number(), v.string()])),
  items: v.array(v.object({ ...LINE, basis: v.optional(v.string()) })),
  checks: v.array(
    v.object({ id: v.string(), title: v.string(), file: v.string(), code: v.string() }),
  ),
  byHand: v.array(
    v.object({
      ...LINE,
      levels: v.optional(v.array(v.object({ description: v.string(), points: Points }))),
      from: v.optional(v.string()),
    }),
  ),
  late: v.optional(
    v.object({
      amount: Points,
      unit: v.picklist(['points', 'percent']),
      perDay: v.boolean(),
      due: v.optional(v.string()),
      graceMinutes: v.optional(upTo(Infinity)),
      cap: v.optional(Points),
      extensions: v.optional(
        v.array(v.object({ student: v.string(), days: upTo(MOST_DAYS_LATE) })),
      ),
    }),
  ),
});

export const StoredRubricSchema = v.object({
  id: FileName,
  rubric: RubricSchema,
  /** The rubrics that its author had in the store. It takes their place, whatever the clocks said. */
  replaces: v.optional(Texts, []),
  /** Where the marks folder lay, so that a line's `from` is found after both have moved. */
  folder: v.optional(v.string()),
});
export type StoredRubric = v.InferOutput<typeof StoredRubricSchema>;
