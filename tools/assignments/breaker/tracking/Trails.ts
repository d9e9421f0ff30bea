import type { Shape } from '../../../marker/observations';
import { alike, distance, groupBy, spot } from '../../../marker/driver/geometry';
import { FIRST_STEP, SAME_SIZE } from './Track';

/** Something that is drawn in one place, for as long as it stays there. */
interface Dot {
  shape: Shape;
  /** The ball has gone on from here. */
  isLeftBehind?: boolean;
  /** It came as the head of a trail, so it is left behind even by a ball that is served from far away. */
  isHead?: boolean;
}

function goesOnFrom({ shape }: Dot, earlier: Dot): boolean {
  const isNear = earlier.isHead || distance(shape, earlier.shape) <= FIRST_STEP;
  return isNear && shape.paint === earlier.shape.paint && alike(shape, earlier.shape, SAME_SIZE);
}

/** Tells a ball from the copies of itself that it leaves behind, which may look just like it. */
export class Trails {
  private bySpot = new Map<number, Dot[]>();
  /** What came to a new place when anything last did. */
  private newest: Dot[] = [];

  /** A frame's shapes, less each that has stayed where it was while its like went on from there. */
  without(shapes: Shape[]): Shape[] {
    const stayed = new Set<Dot>();
    const arrived: Dot[] = [];
    const dots = shapes.map((shape): Dot => {
      const old = this.bySpot.get(spot(shape))?.shift();
      const dot = old ?? { shape };
      dot.shape = shape;
      if (old) stayed.add(old);
      else arrived.push(dot);
      return dot;
    });
    for (const dot of this.newest.filter((each) => stayed.has(each))) {
      const head = arrived.find((each) => goesOnFrom(each, dot));
      if (head) dot.isLeftBehind = head.isHead = true;
    }
    if (arrived.length > 0) this.newest = arrived;
    this.bySpot = groupBy(dots, ({ shape }) => spot(shape));
    return dots.filter(({ isLeftBehind }) => !isLeftBehind).map(({ shape }) => shape);
  }
}
