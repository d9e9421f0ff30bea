import type { ListEnd } from '../sightings';
import type { BrickTracker } from './BrickTracker';
import { MOMENT, once, type TrackedBrick } from './TrackedBrick';

function bricksAt(end: ListEnd, all: TrackedBrick[]): TrackedBrick[] {
  const brick = all.at(end.startsWith('first') ? 0 : -1)!;
  if (end.endsWith('brick')) return [brick];
  const axis = end.endsWith('row') ? 'y' : 'x';
  return all.filter(({ shape }) => Math.abs(shape[axis] - brick.shape[axis]) < 1);
}

/** Follows the ends of a game's list of bricks, so that each can be broken while other bricks stand. */
export class ListEnds {
  private readonly watched = new Map<ListEnd, TrackedBrick[]>();

  constructor(private readonly bricks: BrickTracker) {}

  /** Call while the level is still whole. */
  watch(ends: ListEnd[]): void {
    const plain = once(this.bricks.solid.filter(({ family }) => family.isPlain));
    for (const end of plain.length > 2 ? ends : []) {
      const some = bricksAt(end, plain);
      if (some.length < plain.length) this.watched.set(end, some);
    }
  }

  holding(brick?: TrackedBrick): ListEnd[] {
    return this.where((some) => some.includes(brick!));
  }

  /** The ends after which the game went on, as far as a hit on another brick. */
  get harmless(): ListEnd[] {
    const isFollowed = ({ goneAt = Infinity }: TrackedBrick): boolean =>
      this.bricks.gone.some(({ struck, touchedAt }) => struck && touchedAt > goneAt + MOMENT);
    return this.where((some) => some.every(isFollowed));
  }

  private where(holds: (some: TrackedBrick[]) => boolean): ListEnd[] {
    return [...this.watched].filter(([, some]) => holds(some)).map(([end]) => end);
  }
}
