import { byKey } from '../../../common/lists';
import type { Shape } from '../../../marker/observations';
import { alike, distance, spot } from '../../../marker/driver/geometry';
import { FIRST_STEP, SAME_SIZE } from './Track';

/** Something that is drawn in one place, for as long as it stays there. */
interface Dot {
  shape: Shape;
  /** The ball has gone on from here. */
  isLeftBehind?: boolean;
  /** It came as the head of a trail, so it is left behind even by a ball that is served from far away. */
  isHead?: boolean;
  /** It is a head that was drawn after its trail. */
  isOnTop?: boolean;
}

function goesOnFrom({ shape }: Dot, earlier: Dot): boolean {
  const isNear = earlier.isHead || distance(shape, earlier.shape) <= FIRST_STEP;
  return isNear && shape.paint === earlier.shape.paint && alike(shape, earlier.shape, SAME_SIZE);
}

/** A ball that is lifted out of the paddle leaves its next copy there, where it was never drawn itself. */
function leaveCopy(arrived: Dot[], head: Dot): void {
  const heirs = arrived.filter(
    (each) => goesOnFrom(each, head) && distance(each.shape, head.shape) <= FIRST_STEP,
  );
  if (heirs.length === 2) heirs[head.isOnTop ? 0 : 1]!.isLeftBehind = true;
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
    for (const dot of this.newest) {
      if (stayed.has(dot)) {
        const head = arrived.find((each) => goesOnFrom(each, dot));
        if (!head) continue;
        dot.isLeftBehind = head.isHead = true;
        head.isOnTop = dots.indexOf(head) > dots.indexOf(dot);
      } else if (dot.isHead) leaveCopy(arrived, dot);
    }
    if (arrived.length > 0) this.newest = arrived;
    this.bySpot = byKey(dots, ({ shape }) => spot(shape));
    return dots.filter(({ isLeftBehind }) => !isLeftBehind).map(({ shape }) => shape);
  }
}
