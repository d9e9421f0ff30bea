import { leastBy } from '../../../../sketch/arcade/rules/lists';
import { type Bounds, type Shape } from '../../observations';
import { gap, groupBy, spot } from '../geometry';
import type { Track } from './Track';
import { Tracker } from './Tracker';

/** More things of one look than this are stars, sparks or bricks. */
const MOST_ALIKE = 16;
const MOST_FOLLOWED = 150;

export function couldBeBall({ w, h, alpha }: Shape): boolean {
  return alpha > 0.3 && w >= 1.5 && w <= 60 && h > w * 0.6 && h < w * 1.6;
}

/** Picks the ball out from everything small that moves: sparks, stars, pickups and its own trail. */
export class BallSearch {
  private readonly tracker = new Tracker();

  /** Whether something is on the move that may yet prove to be the ball. */
  get isStirring(): boolean {
    return this.tracker.tracks.some(({ flies }) => flies);
  }

  update(shapes: Shape[], paddle: Bounds | undefined): Track | undefined {
    const looks = groupBy(
      shapes.filter(couldBeBall),
      ({ kind, w, paint }) => `${kind} ${w.toFixed(1)} ${paint}`,
    );
    // Balls that lie on one spot are one ball to the eye.
    const apart = [...looks.values()].map((group) => [
      ...new Map(group.map((shape) => [spot(shape), shape])).values(),
    ]);
    const few = apart.filter((group) => group.length <= MOST_ALIKE).flat();
    this.tracker.update(few.sort((a, b) => b.w - a.w).slice(0, MOST_FOLLOWED));

    const movers = this.tracker.tracks.filter(({ flies }) => flies);
    const fromPaddle = ({ restedAt, shape }: Track): boolean =>
      !!restedAt && !!paddle && gap({ ...shape, ...restedAt }, { ...paddle, w: Infinity }) < 25;
    const proven = movers.filter(
      (track) =>
        track.rise > 25 &&
        track.speed > 0.3 &&
        (track.rebounds > 0 ||
          (track.restedAt && (track.vy < 0 || track.rise > 40)) ||
          movers.every(
            (other) => gap(other.shape, track.shape) < 60 || other.speed < track.speed / 2,
          )),
    );
    // A glow is fainter than its ball, a highlight smaller, and a trail has not come as far.
    return leastBy(
      proven,
      (track) =>
        -(fromPaddle(track) ? 100 : 0) -
        100 * track.shape.alpha -
        Math.min(track.travelled, 200) / 2 -
        (track.shape.kind === 'outline' ? 0 : 20) -
        track.shape.w,
    );
  }
}
