// Records of earlier versions. They are upgraded as they are read, and stay on disk as they were
// written, so a tutor's copy of an older store can still be merged in.
import * as v from 'valibot';
import type { Rubric } from '../rubric/Rubric';

type Fields = Record<string, unknown>;
/** The first takes a record from version 1 to version 2, the next from 2 to 3, and so on. */
export type Migrations = ((record: Fields) => Fields)[];

/** Up to version 1 there was one assignment, and it had these items. */
const FIRST_TITLES = {
  window: 'Launches with a black background',
  paddle: 'Paddle is drawn and moves both ways',
  bricks: 'Bricks are drawn',
  'brick-hit': 'A hit destroys a brick',
  'paddle-hit': 'The ball rebounds from the paddle',
  velocity: 'The return follows the brief',
  win: 'Clearing the bricks ends the level',
  loss: 'A missed ball leaves by the bottom and costs something',
};
export const FIRST_ITEM_IDS = Object.keys(FIRST_TITLES);
export const FIRST_ASSIGNMENT = { assignment: 'breaker', assignmentVersion: 1, bases: {} };

export function forEachFirstItem<Value>(make: (id: string) => Value): Record<string, Value> {
  return Object.fromEntries(FIRST_ITEM_IDS.map((id) => [id, make(id)]));
}

export function firstRubric(pointsOf: (id: string) => number): Rubric {
  const items = Object.entries(FIRST_TITLES).map(([id, title]) => {
    return { id, title, points: pointsOf(id) };
  });
  return { assignment: FIRST_ASSIGNMENT.assignment, settings: {}, items, checks: [], byHand: [] };
}

const Text = v.optional(v.string());
const FirstAttempt = v.looseObject({
  result: v.looseObject({ returns: v.array(v.unknown()) }),
  receivedAt: v.string(),
  handedInAt: Text,
  ranksFrom: Text,
  feedbackName: Text,
});
const FirstRubric = v.looseObject({
  rubric: v.looseObject({ items: v.object(forEachFirstItem(() => v.number())) }),
});

export const ATTEMPT_MIGRATIONS: Migrations = [
  (record) => {
    const old = v.parse(FirstAttempt, record);
    const { returns, ...result } = old.result;
    const upload = /_(\d+)_feedback\.html$/.exec(old.feedbackName ?? '')?.[1];
    return {
      ...record,
      ...FIRST_ASSIGNMENT,
      ranksFrom: [old.ranksFrom ?? '', old.handedInAt ?? old.receivedAt].sort()[1],
      uploadId: upload && record.inClass ? Number(upload) : undefined,
      result: { ...result, details: { returns } },
    };
  },
];

export const RUBRIC_MIGRATIONS: Migrations = [
  (record) => {
    const { items, ...rest } = v.parse(FirstRubric, record).rubric;
    return { ...record, rubric: { ...firstRubric((id) => items[id]!), ...rest } };
  },
];

/** A record of version 1 does not say its version. */
export function migrated(record: Fields, migrations: Migrations): Fields {
  const steps = migrations.slice(Number(record.version ?? 1) - 1);
  return steps.reduce((older, migrate) => migrate(older), record);
}
