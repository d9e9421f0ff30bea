// The part of an attempt that comes from playing it.
import { version } from '../../../package.json';
import { clipsFor, type Clip } from '../../marker/clips';
import type { Marked } from '../../marker/mark-submission';
import { commonCause, itemsWith } from '../../marker/Result';
import type { MarksFolder } from '../grading/MarksFolder';
import type { MarkedAttempt } from '../store/records';

/** What the marker found, with the basis of each item as it was then. */
export type Marking = Marked & Pick<MarkedAttempt, 'bases'>;

export type Verdicts = Pick<
  MarkedAttempt,
  | 'assignment'
  | 'assignmentVersion'
  | 'bases'
  | 'markedAt'
  | 'markerVersion'
  | 'isTransient'
  | 'pictures'
  | 'clips'
  | 'result'
>;

const union = (a: string[], b: string[]): string[] => [...new Set([...a, ...b])];

function without<Value>(byItem: Partial<Record<string, Value>>, ids: string[]): typeof byItem {
  return Object.fromEntries(Object.entries(byItem).filter(([id]) => !ids.includes(id)));
}

/** An earlier marking, with some of its items played again. */
async function combined(
  marks: MarksFolder,
  earlier: MarkedAttempt,
  again: Marked,
): Promise<Marked> {
  const [was, is] = [earlier.result, again.result];
  const ids = Object.keys(is.items);
  const items = { ...was.items, ...is.items };
  const unmeasured = marks.assignment.details?.() ?? {};
  const measured = Object.entries(is.details).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(unmeasured[name]),
  );
  // One of the assignment's own items is played again only for a setting, which advice may quote.
  const isAdviceOld = marks.assignment.items.some(({ id }) => was.items[id] && is.items[id]);
  const pictures = without(await marks.picturesOf(earlier), ids);
  const clips = without(await marks.clipsOf<Clip>(earlier), ids);
  return {
    result: {
      ...was,
      items,
      cause: commonCause({ items }),
      awaitingInstructor: itemsWith({ items }, 'unsure'),
      advice: union(isAdviceOld ? [] : was.advice, is.advice),
      notes: union(was.notes, is.notes),
      details: { ...was.details, ...Object.fromEntries(measured) },
    },
    pictures: { ...again.pictures, ...pictures },
    clips: clipsFor(items, { ...clips, ...again.clips }),
    transient: earlier.isTransient || again.transient,
  };
}

/** Keeps the evidence of a marking. With `earlier`, the marking is of only some items, and the rest stand. */
export async function keepVerdicts(
  marks: MarksFolder,
  marked: Marking,
  earlier?: MarkedAttempt,
): Promise<Verdicts> {
  const ids = Object.keys(marked.result.items);
  const whole = earlier ? await combined(marks, earlier, marked) : marked;
  const { result, pictures, clips = {}, transient } = whole;
  const bases = Object.entries(marked.bases).filter(([id]) => ids.includes(id));
  return {
    assignment: marks.assignment.id,
    assignmentVersion: earlier?.assignmentVersion ?? marks.assignment.version,
    markerVersion: earlier?.markerVersion ?? version,
    markedAt: new Date().toISOString(),
    bases: Object.fromEntries([
      ...Object.entries(earlier?.bases ?? {}).filter(([id]) => !ids.includes(id)),
      ...bases,
    ]),
    isTransient: transient === true,
    pictures: await marks.addJson('pictures', pictures),
    clips: Object.keys(clips).length > 0 ? await marks.addJson('clips', clips) : undefined,
    result,
  };
}
