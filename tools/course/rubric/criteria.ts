// Between an assignment, a rubric, and what the marker is asked to do.
import { createHash } from 'node:crypto';
import { UsageError } from '../../common/exit';
import type { Markable } from '../../marker/Assignment';
import { basisOf, itemsOf, plainCriteria, type Criteria } from '../../marker/Checklist';
import { playedItems, type ItemLine, type Rubric } from './Rubric';

/** The assignments that a command knows. The first is the default. */
export type Assignments = readonly [Markable, ...Markable[]];

export function assignmentNamed(id: string, assignments: Assignments): Markable {
  const found = assignments.find((each) => each.id === id);
  if (found) return found;
  const known = assignments.map((each) => each.id).join(', ');
  throw new UsageError(`There is no assignment "${id}". It must be one of ${known}.`);
}

/** The lines for the items that `criteria` names. */
export function itemLines(criteria: Criteria, pointsOf: (id: string) => number): ItemLine[] {
  // A new version of a checklist plays what is marked again, but voids no verdict in a store.
  const checklist = { ...criteria.checklist, version: 0 };
  const named = itemsOf(criteria).filter(({ id }) => criteria.items.includes(id));
  return named.map(({ id, title }) => {
    const basis = basisOf({ ...criteria, checklist }, id);
    const hash = createHash('sha256').update(basis).digest('hex').slice(0, 16);
    const isUsual = basis === basisOf(plainCriteria(checklist), id);
    return { id, title, points: pointsOf(id), ...(!isUsual && { basis: hash }) };
  });
}

/** With no rubric, each item of the brief is worth the same. */
export function plainRubric(assignment: Markable, points = 1): Rubric {
  const items = itemLines(plainCriteria(assignment), () => points);
  return { assignment: assignment.id, settings: {}, items, checks: [], byHand: [] };
}

/** What `--rubric brief` names. */
export function briefRubric(assignment: Markable): Rubric {
  const { pointsPerItem, byHand } = assignment.rubric;
  return { ...plainRubric(assignment, pointsPerItem), byHand };
}

export function criteriaOf(rubric: Rubric, assignments: Assignments): Criteria {
  const { assignment, settings, checks } = rubric;
  const items = playedItems(rubric).map(({ id }) => id);
  return { checklist: assignmentNamed(assignment, assignments), items, settings, checks };
}

/** What an attempt says of verdicts that were reached under this rubric. */
export function basesOf({ items }: Rubric): Record<string, string> {
  return Object.fromEntries(items.flatMap(({ id, basis }) => (basis ? [[id, basis]] : [])));
}
