// A frame is much like the one before, so only what has changed crosses the wire.
import type { Frame } from '../driver/GamePage';

type List = 'shapes' | 'outside' | 'captions' | 'pageLines';
const LISTS: List[] = ['shapes', 'outside', 'captions', 'pageLines'];

/** A list's new length, and each entry that differs from the one that was in its place. */
interface Changes {
  length: number;
  entries: [index: number, entry: unknown][];
}

/** A list that has not changed is left out. */
export type FrameChanges = Omit<Frame, List> & Partial<Record<List, Changes>>;

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  for (const key in a) if (!isSame(a[key as never], b[key as never])) return false;
  return true;
}

function changesIn(before: unknown[], now: unknown[]): Changes | undefined {
  const entries: Changes['entries'] = [];
  for (let index = 0; index < now.length; index++) {
    if (!isSame(now[index], before[index])) entries[entries.length] = [index, now[index]];
  }
  const { length } = now;
  return entries.length > 0 || length !== before.length ? { length, entries } : undefined;
}

export function frameChanges(before: Frame | undefined, now: Frame): FrameChanges {
  const changes = { ...now } as unknown as FrameChanges;
  for (const list of LISTS) changes[list] = changesIn(before?.[list] ?? [], now[list]);
  return changes;
}

/** Lists and entries that have not changed are the very same objects as before. */
export function changedFrame(before: Frame | undefined, changes: FrameChanges): Frame {
  const now: Record<string, unknown> = { ...changes };
  for (const list of LISTS) {
    const [old = [], change] = [before?.[list], changes[list]];
    const entries: unknown[] = change ? old.slice(0, change.length) : old;
    for (const [index, entry] of change?.entries ?? []) entries[index] = entry;
    now[list] = entries;
  }
  return now as unknown as Frame;
}
