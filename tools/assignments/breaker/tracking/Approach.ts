import { leastBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Bounds } from '../../../marker/observations';
import { length, type Point } from '../../../marker/driver/geometry';
import type { Track } from './Track';
import type { Walls } from './Walls';
import type { Contact } from '../sightings';

/** An approach begins this many steps, and this many units more, above the paddle. */
const LEAD = { steps: 2.5, units: 4 };
/** A ball has risen once it has gained this height in this many steps. Less is rounding. */
const RISE = { height: 0.3, steps: 3 };
/** A ball that has risen this far is clear of any paddle, however deep it went. */
const CLEAR_RISE = 30;
/** A ball that has stopped or gone gives only this many steps to show that it went flat. */
const LAST_FLAT_STEPS = 8;
/** A flat ball still moves, keeps under this share of its fall, and has at most this slope. */
const FLAT = { leastStep: 0.5, ofFall: 1 / 3, slope: 1 / 5, climb: 0.02 };
/** A game's box for the paddle may be this much wider than what it draws. */
const TOUCH_MARGIN = 6;
/** Steps that differ by less than this are on one course. A smaller product is no reversal. */
const SAME_STEP = 0.1;
const ROUNDING = 0.01;
/** A ball that goes further sideways in one step than this many steps, and units more, has jumped. */
const JUMP = { steps: 2, units: 2 };
/** Fewer steps than this give no angle that can be trusted. */
const SHORTEST_LEG = 5;
/** A game may take its offset from this share of a step earlier or later, and rounds by this much. */
const SLACK = { ofStep: 0.6, units: 0.4 };
/** The paddle is watched for this many frames from a touch: longer if the ball may have sunk in. */
const WATCHED = { returned: 2, other: 4 };
/** A paddle that shifts less than this is at rest. */
const AT_REST = 0.5;
/** A ball that turns this often inside the paddle is glued to it. */
const GLUED = 3;
/** The steps over which a return is measured, and the steps that prove one flat. */
export const MEASURED_STEPS = 10;
const FLAT_STEPS = 40;
/** A ball that stays at the paddle for this many steps is going nowhere. */
const LONGEST_STAY = 400;

interface Moment extends Point {
  paddle: Bounds;
  seconds: number;
  isPushed: boolean;
}

const offsetAt = ({ x, paddle }: Moment): number => (x - paddle.x) / (paddle.w / 2);

/** Follows one falling ball from just above the paddle until it is clear what became of it. */
export class Approach {
  /** Whether the ball came in too fast to be followed closely. */
  readonly isBlur: boolean;
  /** Whether another player's paddle may be what turned the ball. */
  metTwin = false;
  private readonly moments: Moment[] = [];
  private readonly incoming: Point;
  private readonly radius: number;
  private reversals = 0;

  constructor(
    readonly ball: Track,
    private readonly walls: Walls,
    /** Then only the paddle can turn a ball, however deep it lets it sink. */
    private readonly hasNoFloor = false,
    /** The ball is still high. Few games turn it there, and if this one does not, the approach begins anew. */
    readonly isEarly = false,
  ) {
    this.incoming = { x: ball.vx, y: ball.vy };
    this.isBlur = ball.isBlur;
    this.radius = ball.shape.h / 2;
  }

  static begins({ shape, vy, dy }: Track, paddle: Bounds, headroom = 0): boolean {
    const above = paddle.y - paddle.h / 2 - headroom - (shape.y + shape.h / 2);
    return vy > 0 && dy > 0 && above < LEAD.steps * vy + LEAD.units && shape.y < paddle.y + vy;
  }

  update(
    { x, y, w, h }: Bounds,
    flying: boolean,
    seconds = 0,
    isPushed = true,
  ): Contact | undefined {
    const { ball, moments } = this;
    if (ball.stepped || moments.length === 0) {
      moments.push({ x: ball.shape.x, y: ball.shape.y, paddle: { x, y, w, h }, seconds, isPushed });
      if (ball.turnedY && Math.abs(ball.shape.y - y) < h + this.radius) this.reversals++;
    }
    const lowest = moments.indexOf(leastBy(moments, (moment) => -moment.y)!);
    const last = moments.at(-1)!;
    const rise = moments[lowest]!.y - last.y;
    const stepsUp = moments.length - 1 - lowest;
    const clear = last.y < y - h / 2 - this.radius || rise > CLEAR_RISE;
    const rose = rise > RISE.height && stepsUp >= RISE.steps;
    // A ball that flies out by a side as it rises has been returned, and has not stopped.
    const hasLeft = ball.stepped || (clear && rise > RISE.steps * this.incoming.y);
    // A low brick may send it down again before it has been measured.
    const isDone = stepsUp > MEASURED_STEPS || ball.dy > 0;
    if (rose && (flying ? isDone && clear : hasLeft)) return this.rebound(lowest);
    const flat = this.flatFrom(flying ? FLAT_STEPS : LAST_FLAT_STEPS);
    if (flat !== undefined)
      return this.contact('flat', flat, 90 * Math.sign(offsetAt(moments[flat]!)));
    if (flying && moments.length < LONGEST_STAY) return undefined;

    const index = this.arrival;
    const gone = ball.missingFor > 0 || moments[lowest]!.y > y - h / 2;
    return this.missed(gone ? 'passed' : 'stopped', index);
  }

  /** The moment at which the ball came level with the paddle's top. */
  private get arrival(): number {
    const index = this.moments.findIndex(
      ({ y, paddle }) => y + this.radius >= paddle.y - paddle.h / 2,
    );
    return index < 0 ? this.moments.length - 1 : index;
  }

  /** A game may look for a touch at any depth in the paddle, and by then the ball may be wide of it. */
  private missed(outcome: Contact['outcome'], index: number): Contact {
    const contact = this.contact(outcome, index);
    const level = this.moments
      .slice(index)
      .filter(
        ({ y, paddle }, at, all) => y <= paddle.y + paddle.h / 2 && y >= (all[at - 1]?.y ?? y),
      );
    // It may have gone out of sight before it came level, and flown on sideways.
    const last = this.moments[index]!;
    const drop = Math.max(0, last.paddle.y - last.paddle.h / 2 - this.radius - last.y);
    const landing = { ...last, x: last.x + (this.incoming.x * drop) / this.incoming.y };
    const widest = Math.max(...[...level, landing].map((moment) => Math.abs(offsetAt(moment))));
    return { ...contact, slack: contact.slack + Math.max(0, widest - Math.abs(contact.offset)) };
  }

  /** The moment from which the paddle sent the ball sideways or worse, if it did. */
  private flatFrom(steps: number): number | undefined {
    const { moments, incoming } = this;
    const index = moments.findIndex((moment, at) => {
      const [next, further] = [moments[at + 1], moments[at + 3]];
      if (!next || !further || at + steps >= moments.length) return false;
      const [across, down] = [Math.abs(further.x - next.x) / 2, (further.y - next.y) / 2];
      return (
        across > FLAT.leastStep &&
        Math.abs(down) < Math.min(incoming.y * FLAT.ofFall, across * FLAT.slope)
      );
    });
    const moment = moments[index];
    if (!moment || this.reversals >= GLUED || !this.touches(moment)) return undefined;
    const settled = moments[index + 2]!;
    const climb = (settled.y - moments.at(-1)!.y) / (moments.length - 3 - index);
    // A ball that is turned twice inside the paddle seems level for a moment, and then falls on.
    const staysFlat = climb < FLAT.climb && -climb < incoming.y * FLAT.ofFall;
    return staysFlat && incoming.y > FLAT.leastStep ? index : undefined;
  }

  private touches({ x, y, paddle }: Moment): boolean {
    const stride = length(this.incoming.x, this.incoming.y);
    return (
      Math.abs(x - paddle.x) <= paddle.w / 2 + 2 * this.radius + 2 * stride + TOUCH_MARGIN &&
      y - this.radius <= paddle.y + paddle.h / 2 + this.incoming.y / 2
    );
  }

  private rebound(lowest: number): Contact {
    const { moments, incoming, radius } = this;
    const turn = moments[lowest]!;
    const byFloor =
      turn.y > turn.paddle.y + turn.paddle.h / 2 && turn.y + radius > FIELD_HEIGHT - incoming.y;
    const stepX = (at: number): number => (moments[at + 1]?.x ?? NaN) - moments[at]!.x;
    if ((byFloor && !this.hasNoFloor) || !this.touches(turn)) {
      // A floor moves no ball sideways, so one that jumps was lost, and served again from close by.
      const stride = Math.max(Math.abs(incoming.x), Math.abs(stepX(lowest + 1)));
      const hasJumped = Math.abs(stepX(lowest)) > JUMP.steps * stride + JUMP.units;
      return this.missed(hasJumped ? 'passed' : 'floor', Math.min(lowest, this.arrival));
    }

    // A game that lifts the ball out of the paddle draws the touch higher than the frame before.
    const sameCourse = (at: number): boolean => Math.abs(stepX(at) - incoming.x) < SAME_STEP;
    const index = sameCourse(lowest) && !sameCourse(lowest + 1) ? lowest + 1 : lowest;
    // If the ball's steps are uneven too, it is the whole screen that shakes.
    if (Math.abs(stepX(index + 1) - stepX(index + 2)) < SAME_STEP) this.undoShake(index);

    const leg = [moments[lowest + 1]!, moments[lowest + 2]!];
    for (const next of moments.slice(lowest + 3)) {
      const [first, last] = [leg[0]!, leg.at(-1)!];
      const [vx, vy] = [
        (last.x - first.x) / (leg.length - 1),
        (last.y - first.y) / (leg.length - 1),
      ];
      if ((next.x - last.x) * vx < -ROUNDING || (next.y - last.y) * vy < -ROUNDING) break;
      leg.push(next);
    }
    // Its last step may already be part of a rebound from something else.
    const [from, to] = [leg[0]!, leg.at(-2)!];
    const speed = length(to.x - from.x, to.y - from.y) / (leg.length - 2);
    const wallNear =
      this.walls.sideDistance(turn.x) <
      LEAD.steps * Math.max(speed, Math.abs(incoming.x)) + LEAD.units / 2;
    if (leg.length < SHORTEST_LEG || wallNear || this.reversals > 1)
      return this.contact('returned', index);
    const angle = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
    const stepRate = (leg.length - 2) / (to.seconds - from.seconds);
    return { ...this.contact('returned', index, angle), speed, stepRate };
  }

  /** A paddle that was at rest, and moves at a touch with no push, is only being shaken by the hit. */
  private undoShake(index: number): void {
    const [earlier, before, ...after] = this.moments.slice(Math.max(0, index - 2));
    if (index < 2 || earlier!.paddle.x !== before!.paddle.x) return;
    const shaken = after.find(({ paddle }) => paddle.x !== before!.paddle.x);
    if (shaken && !shaken.isPushed) for (const moment of after) moment.paddle = before!.paddle;
  }

  private contact(outcome: Contact['outcome'], index: number, angle?: number): Contact {
    const moment = this.moments[index]!;
    const around = this.moments
      .slice(Math.max(0, index - 1), index + WATCHED[outcome === 'returned' ? 'returned' : 'other'])
      .map(({ paddle }) => paddle.x);
    const paddleShift = Math.max(...around) - Math.min(...around);
    return {
      outcome,
      offset: offsetAt(moment),
      slack:
        (SLACK.ofStep * Math.abs(this.incoming.x) + paddleShift + SLACK.units) /
        (moment.paddle.w / 2),
      radius: this.radius / (moment.paddle.w / 2),
      lowest: Math.max(...this.moments.map(({ y }) => y)),
      incoming: (Math.atan2(this.incoming.x, this.incoming.y) * 180) / Math.PI,
      fall: this.incoming.y,
      angle,
      paddleMoving: paddleShift > AT_REST,
      glued: this.reversals >= GLUED,
      x: moment.x,
    };
  }
}
