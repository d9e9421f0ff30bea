import { FIELD_HEIGHT, type Contact, type Seen, type Shape } from '../../observations';
import { sum } from '../geometry';
import type { Visit } from '../Visit';
import { Approach } from '../watch/Approach';
import { Balls } from '../watch/Balls';
import { Bricks } from '../bricks/Bricks';
import { Census } from '../bricks/Census';
import { SeenPaddle } from '../watch/SeenPaddle';
import type { Track } from '../watch/Tracker';
import { Walls } from '../watch/Walls';
import { perform } from './actions';
import { Predictor } from './Predictor';
import { Steering } from './Steering';

const CENSUS_FRAMES = 12;
const SERVE_SECONDS = 4.5;

/** Where the brief puts a paddle, for a game that shows none. */
const NO_PADDLE: Shape = {
  x: -999,
  y: 375,
  w: 40,
  h: 10,
  kind: 'figure',
  paint: '',
  alpha: 1,
  scale: 1,
};

/** A game in play, seen as a paddle, balls, bricks and walls. */
export class SeenGame {
  readonly paddle: SeenPaddle;
  readonly balls: Balls;
  readonly bricks: Bricks;
  readonly steering: Steering;
  /** Every contact so far, those of earlier trials too. */
  readonly contacts: Contact[];
  /** The contacts that were settled in the latest frame. */
  settled: Contact[] = [];
  /** The ball that has just stopped or gone, if it was the last one in flight. */
  ended?: Track;

  private readonly walls: Walls;
  private readonly approaches = new Map<Track, Approach>();
  private readonly radius: number;

  private earlier: Shape[] = [];
  private served = false;

  constructor(
    readonly visit: Visit,
    private readonly ball: Seen<'ball'>,
  ) {
    const { paddle, contacts } = visit.plan;
    this.paddle = new SeenPaddle(paddle?.shape ?? NO_PADDLE, paddle?.parts ?? false);
    this.steering = new Steering(visit, this.paddle, paddle?.control);
    this.balls = new Balls(ball.shape, ball.paints);
    this.bricks = new Bricks(new Census(this.paddle.top - 25, [ball.shape, this.paddle.look]));
    this.radius = ball.shape.h / 2;
    this.walls = new Walls(() => visit.stage.width, this.radius);

    this.contacts = [...contacts];
  }

  /** Whether a ball is at the paddle's line or under it, with its fate still open. */
  get isDeciding(): boolean {
    return this.approaches.size > 0;
  }

  get floorRebounds(): boolean {
    return this.contacts.filter(({ outcome }) => outcome === 'floor').length > 1;
  }

  /** Whether a ball has got past the paddle, or is at its line and wide of it. */
  isMissing({ shape, dy, lastFall }: Track): boolean {
    const { paddle, radius } = this;
    if (dy < 0 || shape.y + radius + lastFall < paddle.top) return false;
    return shape.y > paddle.bottom || Math.abs(shape.x - paddle.x) > paddle.w / 2 + radius;
  }

  forecast(): Predictor {
    // Games differ in how far they let the ball sink into the paddle.
    const depths = this.contacts
      .slice(-12)
      .filter(({ outcome }) => outcome === 'returned')
      .map(({ lowest }) => lowest);
    const line = depths.length > 0 ? sum(depths) / depths.length : this.paddle.top - this.radius;
    return new Predictor(this.bricks.solid, this.walls, this.radius, line);
  }

  async frame(): Promise<void> {
    const { visit, balls, bricks } = this;
    await visit.frame();
    const { shapes, outside, width } = visit.stage;
    const before = balls.flying;
    this.paddle.update(shapes);
    balls.update(outside.length > 0 ? [...shapes, ...outside] : shapes, width);
    this.ended = before.some((ball) => balls.flying.includes(ball)) ? undefined : before[0];

    if (balls.frame % CENSUS_FRAMES === 3 || balls.frame === 1) {
      if (balls.frame > 1) bricks.census.take(this.earlier, shapes, width);
      this.earlier = shapes;
    }
    bricks.update(shapes, visit.frames, balls.flying, this.walls);
    this.followApproaches();
  }

  /** Runs frames until `done` holds or some seconds are up, and says whether it held. */
  async until(seconds: number, done: () => unknown): Promise<boolean> {
    const end = this.visit.seconds + seconds;
    while (!done() && this.visit.seconds < end) await this.frame();
    return !!done();
  }

  /** Gets a ball into the air, from a chosen place if the ball waits on the paddle. */
  async serve(from?: number): Promise<boolean> {
    const { visit, steering, paddle, balls } = this;
    const flies = (): boolean => balls.flying.length > 0;
    const { launch } = this.ball;
    await this.until(this.served ? 1 : 0.2, flies);
    if (from !== undefined) {
      await this.until(3, () => {
        steering.toward(from);
        return flies() || Math.abs(paddle.x - from) <= Math.max(3, steering.reach / 2);
      });
      steering.hold(0);
      await this.until(0.1, flies);
    }
    // After a lost ball, the game may want only the last step again, or the way in, or nothing.
    const last = launch.at(-1) ?? { key: ' ' };
    const actions = this.served ? [last, undefined, last] : [...launch, undefined, last];
    if (this.served && launch.length === 0) actions.unshift(undefined);
    for (const action of this.served ? [...actions, { key: 'Enter' }, { click: '' }] : actions) {
      if (flies()) break;
      if (action) await perform(visit, action, () => this.frame());
      await this.until(action ? 1 : SERVE_SECONDS, flies);
    }
    this.served = true;
    visit.inMenus = false;
    return flies();
  }

  /** The side by which a ball has left, if it is one that should have turned it back. */
  escapeOf({ shape }: Track): string | undefined {
    if (shape.y < -10) return 'top';
    if (shape.y > FIELD_HEIGHT - 40) return undefined;
    return shape.x < -10 ? 'left' : shape.x > this.visit.stage.width + 10 ? 'right' : undefined;
  }

  private followApproaches(): void {
    const { balls, paddle, approaches } = this;
    this.settled = [];
    for (const ball of balls.flying) {
      if (!approaches.has(ball) && Approach.begins(ball, paddle)) {
        approaches.set(ball, new Approach(ball, this.walls));
      }
    }
    for (const [ball, approach] of approaches) {
      const contact = approach.update(
        paddle,
        balls.flying.includes(ball) && !this.visit.incidents.reloaded,
      );
      if (!contact) continue;
      approaches.delete(ball);

      this.settled.push(contact);
      this.contacts.push(contact);
      this.visit.report({
        type: 'contact',

        ...contact,
      });
    }
  }
}
