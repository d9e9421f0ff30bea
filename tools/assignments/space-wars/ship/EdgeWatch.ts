import type { Point } from '../../../marker/driver/geometry';
import { EDGES, type Edge, type Observed } from '../sightings';

/** A ship may have got to an edge once it is this share of the way across. Controls take the rest. */
const NEAR_EDGE = 0.72;
/** A move of this share of the field is a jump, and one that ends within this share is to the far side. */
const JUMP = 0.2;
const FAR_SIDE = 0.36;
/** A ship is on its way once it has gained this share. A gain of less than this is none. */
const UNDER_WAY = 0.1;
const NO_GAIN = 0.005;
/** A ship that is driven at an edge is across it, and in sight again, within this many seconds. */
const PATIENCE = 3;

/** Watches a ship fly at one edge. A place is given in shares of the field's width and height. */
export class EdgeWatch {
  outcome?: Observed<'edge'>['outcome'];
  /** How far across the ship is: 1 at this edge, and 0 at the opposite one. */
  share: number;
  private from: number;
  private farthest: number;
  private gainedAt = 0;
  /** When it began to be driven at the edge. Until then, friction may rightly stop it anywhere. */
  drivenAt = Infinity;

  /** `way` is -1 for the left or the top, and 1 for the right or the bottom. */
  constructor(
    readonly axis: keyof Point,
    readonly way: number,
    place: Point,
  ) {
    this.share = this.from = this.farthest = this.shareOf(place);
  }

  get edge(): Edge {
    return EDGES[this.axis][this.way < 0 ? 0 : 1];
  }

  /** Whether this edge has surely done nothing to the ship's speed. */
  get isClear(): boolean {
    return this.outcome ? this.outcome === 'wrapped' : this.farthest < NEAR_EDGE;
  }

  see(place: Point, seconds: number): void {
    const [last, share] = [this.share, this.shareOf(place)];
    this.share = share;
    if (this.outcome) return;
    const isUnderWay = this.farthest - this.from > UNDER_WAY;
    if (last - share > JUMP && last > NEAR_EDGE) {
      this.outcome = share < FAR_SIDE ? 'wrapped' : 'moved';
    } else if (Math.abs(last - share) > JUMP || (!isUnderWay && share < this.from)) {
      // It was drifting the other way, or was put somewhere by the game.
      this.from = this.farthest = share;
    } else if (share > this.farthest + NO_GAIN) {
      [this.farthest, this.gainedAt] = [share, seconds];
    } else if (isUnderWay && this.farthest > NEAR_EDGE && this.isOverdue(seconds)) {
      this.outcome = 'kept';
    }
  }

  /** The ship is out of sight, and was last seen nearer to this edge than to any other. */
  miss(seconds: number): void {
    if (this.share > NEAR_EDGE && this.isOverdue(seconds)) this.outcome ??= 'gone';
  }

  private isOverdue(seconds: number): boolean {
    return seconds - Math.max(this.gainedAt, this.drivenAt) > PATIENCE;
  }

  private shareOf(place: Point): number {
    return this.way < 0 ? 1 - place[this.axis] : place[this.axis];
  }
}
