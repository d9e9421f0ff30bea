// Cuts a port's own level down to a few bricks, so that even a hard one can be cleared.
import { leastBy } from '../../common/lists';
import { BRIEF_WIDTH } from './sightings';

/** More than one, so that a game which is won by the first hit still shows that. */
export const FEW = 3;

interface Brick {
  x: number;
  y: number;
  id: string;
}

const isBrick = (brick?: Partial<Brick>): boolean =>
  typeof brick?.x === 'number' && typeof brick.y === 'number' && typeof brick.id === 'string';

/** A file's text with only a few bricks left, and how many it had, if it is a level of the brief's. */
export function cutLevel(text: string): { text: string; bricks: number } | undefined {
  let level: { bricks?: Brick[] } | null;
  try {
    level = JSON.parse(text);
  } catch {
    return undefined;
  }
  const all = level?.bricks;
  if (!Array.isArray(all) || all.length <= FEW || !all.every(isBrick)) return undefined;

  // The commonest kind is the least likely to be unbreakable. The lowest and most central are soonest hit.
  const ofKind = (id: string): Brick[] => all.filter((brick) => brick.id === id);
  const kind = leastBy([...new Set(all.map(({ id }) => id))], (id) => -ofKind(id).length)!;
  const offCentre = ({ x }: Brick): number => Math.abs(x - BRIEF_WIDTH / 2);
  const nearestFirst = ofKind(kind).sort((a, b) => b.y - a.y || offCentre(a) - offCentre(b));
  return {
    text: JSON.stringify({ ...level, bricks: nearestFirst.slice(0, FEW) }),
    bricks: all.length,
  };
}
