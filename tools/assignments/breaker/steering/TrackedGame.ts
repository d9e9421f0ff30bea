import { leastBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import { CLICK } from '../../../marker/driver/actions';
import { covers, distance, gap } from '../../../marker/driver/geometry';
import { Approach } from '../tracking/Approach';
import { BallTracker } from '../tracking/BallTracker';
import { TRAIL } from '../tracking/BallSearch';
import { BrickTracker } from '../bricks/BrickTracker';
import { Census } from '../bricks/Census';
import { LevelProgress, MOST_AT_ONE_BLOW } from '../bricks/LevelProgress';
import { TrackedPaddle } from '../tracking/TrackedPaddle';
import { FIRST_STEP, type Track } from '../tracking/Track';
import { Walls } from '../tracking/Walls';
import { Calm } from './Calm';
import { isWide, NEAR_END } from '../stretches';
import { WordTracker } from '../tracking/WordTracker';
import { expectedDepth, Forecast } from './Forecast';
import { KEYS, Steering } from './Steering';
import {
  BRIEF_BALL,
  BRIEF_PADDLE,
  type Contact,
  type Side,
  type BreakoutDriver,
} from '../sightings';

/** Seconds to wait for a ball: at the start, after a loss, while the paddle walks and stops, and after a key. */
const PATIENCE = { first: 0.2, again: 1, walk: 3, stop: 0.1, key: 1 };
/** The paddle has arrived when it is this near. */
const NEAR_ENOUGH = 3;
/** A ball this far out has left. Within this distance of the bottom it has been missed instead. */
const OUT_BY = 10;
const BOTTOM_ZONE = 40;
/** A ball may be out of sight for this many steps as it rebounds. */
const BLINK_STEPS = 15;
/** A ball that is this many steps above the paddle leaves just the time to make way for it. */
const DUE_STEPS = 15;
/** A ball that has vanished in mid-air this often may do so at the paddle too. */
const BLINKS_THAT_PROVE = 2;
/** New kinds of brick are looked for once in so many frames, and first in this frame. */
const CENSUS_FRAMES = 12;
const FIRST_CENSUS = 3;
/** Long enough to sit out a countdown before a new ball. */
const SERVE_SECONDS = 4.5;
/** The share of the field at each side from which no ball is served, since a paddle may not get there. */
const SIDE_MARGIN = 0.2;
/** Another player's paddle that has taken a ball is moved aside for this many frames. */
const NUDGE_FRAMES = 20;
/** A trail follows its ball within this many frames, and keeps this close to its course. */
const ECHO = { frames: 20, degrees: 3, steps: 1.5 };
/** A shape that is this wide and this tall may be a message, such as a smiley. */
const SMALLEST_SIGN = 30;

/** A game in play, seen as a paddle, balls, bricks, walls and words. It follows each of its driver's frames. */
export class TrackedGame {
  readonly paddle: TrackedPaddle;
  readonly balls: BallTracker;
  readonly bricks: BrickTracker;
  readonly level: LevelProgress;
  readonly walls: Walls;
  readonly words: WordTracker;
  readonly calm = new Calm();
  readonly steering: Steering;
  /** Every contact so far, those of earlier trials too. */
  readonly contacts: Contact[];
  /** The contacts that were settled in the latest frame. */
  settled: Contact[] = [];
  /** The ball that has just stopped or gone, if it was the last one in flight. */
  ended?: Track;
  /** When a ball last moved, by the game's clock. */
  ballMovedAt = 0;
  /** The frame in which a ball was last found to have leapt away from the paddle's line. */
  leaptAt = -Infinity;
  /** How many balls have got past the paddle while no other was in play. */
  soleBallsLost = 0;
  /** What was drawn in the frame before the latest. */
  lastShapes: Shape[] = [];

  private readonly approaches = new Map<Track, Approach>();
  private readonly radius: number;
  /** Where the paddle was as each ball last moved. A miss may put the paddle back in the middle. */
  private readonly paddleBeside = new WeakMap<Track, number>();
  /** Whether each ball was the only one in play as it last came down. */
  private readonly cameAlone = new WeakMap<Track, boolean>();
  private readonly flights = new WeakMap<Track, string>();

  private earlier: Shape[] = [];
  private shapes: Shape[] = [];
  private served = false;
  /** How often the only ball has vanished in mid-air. */
  private blinks = 0;
  private highReturns = 0;
  private latest?: { ball: Track; contact: Contact; frame: number };
  /** A ball that has come to rest on the paddle. */
  private held?: Track;
  private firstScenery?: Set<string>;
  private nudge?: { key: string; until: number };
  /** The last two balls to have flown, so that a picture shows the lost one beside the next. */
  private lately: Track[] = [];

  constructor(
    readonly driver: BreakoutDriver,
    private readonly ball = driver.plan.ball ?? BRIEF_BALL,
  ) {
    const { paddle, contacts, bricksFade } = driver.plan;
    this.paddle = new TrackedPaddle(paddle?.shape ?? BRIEF_PADDLE, paddle?.parts ?? false);
    this.steering = new Steering(driver, this.paddle, paddle?.control);
    this.balls = new BallTracker(ball.shape, ball.paints);
    this.bricks = new BrickTracker(
      new Census(this.paddle.look, ball.shape, bricksFade),
      (place) => driver.field.captions.find((caption) => covers(place, caption))?.words,
    );
    this.level = new LevelProgress(this.bricks);
    this.radius = ball.shape.h / 2;
    this.walls = new Walls(() => driver.field.width, this.radius);

    this.words = new WordTracker(driver);
    this.contacts = [...contacts];
    driver.onFrame = () => this.follow();
  }

  /** Whether a ball is at the paddle's line or under it, with its fate still open. */
  get isDeciding(): boolean {
    return [...this.approaches.values()].some(({ isEarly }) => !isEarly);
  }

  /** Whether a ball is about to reach the paddle's line, so that nothing else may be waited for. */
  get isBallDue(): boolean {
    const { balls, paddle } = this;
    return balls.flying.some(
      ({ shape, vy }) => vy > 0 && shape.y < paddle.top && shape.y + DUE_STEPS * vy > paddle.top,
    );
  }

  /** Whether something that the marker cannot read has come since a ball first flew, such as a picture. */
  get hasNewScenery(): boolean {
    return this.scenery.some((name) => !this.firstScenery?.has(name));
  }

  /** Names for all that might be a message and is no line of words, such as letters that are drawn one by one. */
  private get scenery(): string[] {
    const { page, words, shapes } = this.driver;
    const large = shapes.filter(({ w, h }) => Math.min(w, h) > SMALLEST_SIGN);
    return [
      ...page.scenery(),
      ...words.filter((line) => /^\p{L}$/u.test(line)),
      ...large.map(({ w, h }) => `${w.toFixed()}×${h.toFixed()}`),
    ];
  }

  get floorRebounds(): boolean {
    return this.contacts.filter(({ outcome }) => outcome === 'floor').length > 1;
  }

  /** Whether balls that are wide of the paddle have fallen out, and none has rebounded. */
  private get hasNoFloor(): boolean {
    const wide = this.contacts.filter(isWide);
    return wide.length > 0 && wide.every(({ outcome }) => outcome === 'passed');
  }

  private get midAir(): Bounds {
    const [w, h] = [this.driver.width, this.paddle.top];
    return { x: w / 2, y: h / 2, w: w - 2 * BOTTOM_ZONE, h: h - 2 * BOTTOM_ZONE };
  }

  get plainBricks(): Shape[] {
    return this.bricks.solid.filter(({ family }) => family.isPlain).map(({ shape }) => shape);
  }

  /** What is drawn besides the paddle, the balls and their trails. */
  get otherShapes(): Shape[] {
    const { driver, paddle, balls } = this;
    const isOfBall = (shape: Shape): boolean =>
      balls.flying.some((ball) => shape.w <= ball.shape.w + 1 && gap(ball.shape, shape) < TRAIL);
    return driver.field.shapes.filter((shape) => gap(shape, paddle) > 0 && !isOfBall(shape));
  }

  /** Whether a ball has got past the paddle, or is at its line and wide of it. */
  isMissing(ball: Track): boolean {
    const { shape, previous, dy, lastFall, turnedY, missingFor } = ball;
    const { paddle, radius } = this;
    // A game may draw a lost ball once more, a little higher, before it takes it away.
    const wasLifted = dy < 0 && turnedY && missingFor > 0;
    const depth = wasLifted ? previous.y : shape.y + lastFall;
    if ((dy < 0 && !wasLifted) || depth + radius < paddle.top) return false;
    const aside = Math.abs(shape.x - (this.paddleBeside.get(ball) ?? paddle.x));
    return shape.y > paddle.bottom || aside > paddle.w / 2 + radius;
  }

  /** Whether it is missing the paddle, or has just ended at the paddle's end, which it may have seemed to touch. */
  isLost(ball: Track): boolean {
    const slipped = ({ outcome, offset }: Contact): boolean =>
      outcome === 'passed' && Math.abs(offset) > NEAR_END;
    return this.isMissing(ball) || (!!this.ended && this.settled.some(slipped));
  }

  /** The contacts of earlier flights that began just as this ball's did. Many games have no chance in them. */
  likeFlights(ball: Track): Contact[] {
    const flight = this.flights.get(ball);
    return this.contacts.filter((contact) => contact.flight === flight);
  }

  /** `line` is the height to which the ball's centre is followed, if not that of a return. */
  forecast(line?: number, bricks = this.bricks.solid): Forecast {
    const top = this.paddle.top - this.radius;
    const fall = Math.abs(leastBy(this.balls.flying, ({ shape }) => -shape.y)?.vy ?? 0);
    line ??= top + expectedDepth(this.contacts, top, fall);
    return new Forecast(bricks, this.walls, this.radius, line);
  }

  frame(): Promise<void> {
    return this.driver.frame();
  }

  /** Takes in the frame that is showing, for whoever must know the parts before the next. */
  lookNow(): void {
    const { shapes, width } = this.driver;
    this.bricks.census.take(shapes, shapes, width);
    this.follow();
  }

  /** Reports what has been seen in passing. Call it as a trial ends. */
  reportAsides(): void {
    const { driver, calm, walls } = this;
    driver.report(calm.sighting);
    if (this.balls.hasLookalikes) driver.report({ type: 'lookalikes' });
    if (this.highReturns > 0) driver.report({ type: 'high-returns', count: this.highReturns });
    const { turns, retraced } = walls;
    driver.report({ type: 'walls', turns, retraced, met: walls.metAround(this.plainBricks) });
  }

  protected follow(): void {
    const { driver, balls, bricks } = this;
    const { shapes, outside, width } = driver.field;
    [this.lastShapes, this.shapes] = [this.shapes, shapes];
    const before = balls.flying;
    this.paddle.update(shapes, outside);
    balls.update(outside.length > 0 ? [...shapes, ...outside] : shapes, width, this.paddle);
    this.ended = before.some((ball) => balls.flying.includes(ball)) ? undefined : before[0];
    if (this.ended?.missingFor && covers(this.midAir, this.ended.shape)) this.blinks++;
    for (const ball of balls.flying) if (ball.stepped) this.paddleBeside.set(ball, this.paddle.x);
    if (balls.flying.some(({ stepped }) => stepped)) this.ballMovedAt = driver.seconds;
    const [lead] = balls.flying;
    if (lead && !this.lately.includes(lead)) this.lately = [lead, ...this.lately.slice(0, 1)];

    // Many balls together could pass for a wall of round bricks.
    const inFlight = balls.flying.length > 1 && new Set(balls.flying.map(({ shape }) => shape));
    const others = inFlight ? shapes.filter((shape) => !inFlight.has(shape)) : shapes;
    if (balls.frame % CENSUS_FRAMES === FIRST_CENSUS || balls.frame === 1) {
      if (balls.frame > 1) bricks.census.take(this.earlier, others, width);
      this.earlier = others;
    }
    bricks.update(others, driver.frames, balls.flying, this.walls);
    for (const ball of balls.flying) {
      const side = this.walls.heldBy(ball);
      if (side) driver.report({ type: 'escaped', side });
    }
    this.followApproaches();
    this.followHeldBall();
    this.calm.follow(this, this.words.update());
  }

  /** Takes a picture as evidence, with the game as it is understood marked on it. */
  picture(...items: string[]): Promise<void> {
    const { driver, balls, lately } = this;
    const showing = new Set([...balls.flying, ...lately.filter(({ missingFor }) => !missingFor)]);
    return driver.picture(items, {
      parts: {
        bricks: this.plainBricks,
        paddle: driver.plan.paddle ? [this.paddle.bounds] : [],
        ball: [...showing].map(({ shape }) => shape),
      },
      paths: lately.map(({ path }) => path),
    });
  }

  /** A place to serve from, chosen by chance. */
  anyPlace(): number {
    return this.driver.field.width * (SIDE_MARGIN + (1 - 2 * SIDE_MARGIN) * this.driver.random());
  }

  /** Runs frames until `done` holds or some seconds are up, and says whether it held. */
  async until(seconds: number, done: () => unknown): Promise<boolean> {
    const end = this.driver.seconds + seconds;
    while (!done() && this.driver.seconds < end) await this.frame();
    return !!done();
  }

  /** Gets a ball into the air, from a chosen place if the ball waits on the paddle. */
  async serve(from?: number): Promise<boolean> {
    const { driver, steering, paddle, balls } = this;
    const flies = (): boolean => balls.flying.length > 0;
    const { launch } = this.ball;
    await this.until(this.served ? PATIENCE.again : PATIENCE.first, flies);
    if (from !== undefined) {
      await this.until(PATIENCE.walk, () => {
        steering.toward(from);
        return flies() || Math.abs(paddle.x - from) <= Math.max(NEAR_ENOUGH, steering.reach / 2);
      });
      steering.hold(0);
      await this.until(PATIENCE.stop, flies);
    }
    // After a lost ball, the game may want only the last step again, or the way in, or nothing.
    const last = launch.at(-1) ?? { key: ' ' };
    // The search for the ball took its time, and a game may heed no serve while its bricks come into place.
    const slowly = launch.flatMap((action) => [undefined, action]);
    const actions = this.served ? [last, undefined, last] : [...launch, undefined, last, ...slowly];
    if (this.served && launch.length === 0) actions.unshift(undefined);
    for (const action of this.served ? [...actions, { key: 'Enter' }, CLICK] : actions) {
      if (flies()) break;
      if (action) await driver.perform(action, () => this.frame());
      await this.until(action ? PATIENCE.key : SERVE_SECONDS, flies);
    }
    this.served = true;
    driver.inMenus = false;
    return flies();
  }

  /** Reports a ball that has just ended by a wall that should have turned it back, and says whether it did. */
  async noteEscape(ball: Track): Promise<boolean> {
    const side = this.escapeOf(ball) ?? (await this.haltOf(ball));
    if (side && !this.mayScroll) this.driver.report({ type: 'escaped', side });
    return !!side;
  }

  /** Whether bricks have slid past the canvas's edge, as in a field that scrolls and has its walls further out. */
  private get mayScroll(): boolean {
    const { standing, census } = this.bricks;
    const haveSlid = standing.filter(({ hasSlid }) => hasSlid).length > standing.length / 2;
    return haveSlid && this.driver.field.outside.some((shape) => census.familyOf(shape));
  }

  /** The wall at which a ball has stopped for good. A win, a pause or a blocked sound's error may stop it too. */
  private async haltOf(ball: Track): Promise<Side | undefined> {
    const { driver, balls, level, walls } = this;
    const mayHaveWon = level.isBare || (level.justTouched && level.left.length <= MOST_AT_ONE_BLOW);
    const isHigh = ball.shape.y < FIELD_HEIGHT - BOTTOM_ZONE;
    const side = isHigh && !mayHaveWon && !ball.isBlur ? walls.metBy(ball) : undefined;
    if (!side || driver.crash) return undefined;
    // A ball that blinks or swells at a wall is then followed anew, from close by.
    const isSame = (other: Track): boolean =>
      other === ball || distance(other.origin, ball.shape) < BLINK_STEPS * ball.speed + OUT_BY;
    if (!(await this.until(PATIENCE.again, () => balls.flying.some(isSame)))) return side;
    walls.turns[side]++;
    return undefined;
  }

  /** The side by which a ball has left, if it is one that should have turned it back. */
  escapeOf({ shape, isBlur, vx, speed }: Track): Side | undefined {
    const { driver, balls } = this;
    if (isBlur) return undefined;
    if (shape.y < -OUT_BY) return 'top';
    if (shape.y > FIELD_HEIGHT - BOTTOM_ZONE) return undefined;
    const side = shape.x < driver.width / 2 ? 'left' : 'right';
    const beyond = Math.abs(shape.x - driver.width / 2) - driver.width / 2;
    // A ball that wraps round leaves at the very edge, and comes in at the other.
    const near = OUT_BY + shape.w + 4 * speed;
    const across = { x: driver.width - shape.x, y: shape.y };
    const wraps =
      beyond > -near &&
      balls.all.some((other) => other.vx * vx > 0 && distance(other.shape, across) < near);
    return beyond > OUT_BY || wraps ? side : undefined;
  }

  private turnsAtTwin({ turnedY, shape, previous, speed }: Track): boolean {
    const { twins, x } = this.paddle;
    const touches = (twin: Shape): boolean => gap(twin, { ...shape, y: previous.y }) < speed + 2;
    return turnedY && twins.some((twin) => Math.abs(twin.x - x) > 1 && touches(twin));
  }

  /** Whether a ball has turned up over the paddle, too high to have touched it and with nothing in its way. */
  private turnsAbovePaddle(ball: Track): boolean {
    const { turnedY, dy, previous, shape, speed } = ball;
    if (!ball.stepped || !turnedY || dy > 0 || this.approaches.has(ball)) return false;
    const { paddle, bricks } = this;
    const isOver = Math.abs(previous.x - paddle.x) < paddle.w && previous.y > FIELD_HEIGHT / 2;
    const isInTheWay = (other: Shape): boolean => gap(other, shape) < 2 * speed + NEAR_ENOUGH;
    return isOver && ![...bricks.standing, ...bricks.gone].some((each) => isInTheWay(each.shape));
  }

  /** Another player's paddle could return one ball for ever, so it is moved, if A and D move it. */
  private nudgeTwin(): void {
    const { driver } = this;
    if (this.nudge || driver.plan.paddle?.control?.device === 'letters') return;
    const key = KEYS.letters[driver.random() < 0.5 ? 0 : 1];
    this.nudge = { key, until: driver.frames + NUDGE_FRAMES };
    driver.hold(key);
  }

  private beginFlight(ball: Track): void {
    this.firstScenery ??= new Set(this.scenery);
    const { shape, vx, vy } = ball;
    const state = [shape.x, shape.y, vx, vy, this.bricks.standing.length];
    this.flights.set(ball, state.map((value) => value.toFixed(1)).join());
  }

  /** A dot of the ball's trail comes down where the ball has just been, and the paddle may have left by then. */
  private isEcho(ball: Track, { x, incoming, outcome }: Contact): boolean {
    const { latest, driver } = this;
    if (!latest || latest.ball === ball || driver.frames - latest.frame > ECHO.frames) return false;
    if (outcome !== 'returned' && outcome !== latest.contact.outcome) return false;
    const isAlike = Math.abs(incoming - latest.contact.incoming) < ECHO.degrees;
    return isAlike && Math.abs(x - latest.contact.x) <= ECHO.steps * ball.speed;
  }

  private mayBeNoMiss(ball: Track, { incoming, lowest, offset }: Contact): boolean {
    // A pickup that looks like the ball may have changed places with it at a brick.
    const mayBePickup = incoming === 0 && this.balls.flying.length > 0;
    const mayBlink = this.blinks >= BLINKS_THAT_PROVE;
    // A paddle that catches the ball may move it to its centre.
    const isPutOnPaddle = ({ steps, shape }: Track): boolean =>
      steps === 0 && Math.abs(gap(shape, this.paddle)) < NEAR_ENOUGH;
    const mayBeCaught = this.balls.all.some(isPutOnPaddle);
    // The marker may have followed a dot of the trail, while the ball went up beside it.
    const risesThere = ({ stepped, dy, shape }: Track): boolean =>
      stepped && dy < 0 && distance(shape, ball.shape) < FIRST_STEP;
    const mayHaveRisen =
      Math.abs(offset) < NEAR_END &&
      this.balls.all.some((other) => other !== ball && risesThere(other));
    const isInDoubt = mayBlink || mayBeCaught || mayHaveRisen;
    return mayBePickup || (lowest < this.paddle.bottom && isInDoubt);
  }

  /** An offset that is not scaled to the paddle's width sends the ball off too fast to be followed. */
  private hasLeapt({ missingFor, shape }: Track, { offset, fall = 0 }: Contact): boolean {
    const { balls, paddle } = this;
    const cameThen = ({ bornAt, origin }: Track): boolean =>
      bornAt > balls.frame - missingFor && Math.abs(origin.y - shape.y) <= fall * missingFor;
    const [first, second] = balls.all.filter(cameThen).map(({ origin }) => origin.x - shape.x);
    // From the paddle's end on it may be the next ball. One that leaps seems new in each frame, and twice as far off.
    const leapsOn = !!first && !!second && Math.abs(second - 2 * first) < NEAR_ENOUGH;
    return shape.y < paddle.bottom && (Math.abs(offset) < NEAR_END ? first !== undefined : leapsOn);
  }

  /** A sticky paddle lets its ball go again. So does a game that serves the next from where one was lost. */
  private followHeldBall(): void {
    const { ended, held, paddle } = this;
    if (held?.flies && held.vy < 0)
      this.driver.report({ type: 'released', hasPickups: this.bricks.census.hasSeenPickups });
    if (held?.flies) this.held = undefined;
    const isOnPaddle = ended && covers(paddle, ended.shape, ended.shape.h);
    if (isOnPaddle && !ended.missingFor && this.settled.length > 0) this.held = ended;
  }

  private followApproaches(): void {
    const { balls, paddle, approaches } = this;
    this.settled = [];
    if (this.nudge && this.driver.frames >= this.nudge.until) {
      this.driver.release(this.nudge.key);
      this.nudge = undefined;
    }
    for (const ball of balls.flying) {
      if (!this.flights.has(ball)) this.beginFlight(ball);
      if (this.turnsAbovePaddle(ball)) this.highReturns++;
      if ((approaches.get(ball)?.isEarly ?? true) && Approach.begins(ball, paddle, this.radius)) {
        const isEarly = !Approach.begins(ball, paddle);
        approaches.set(ball, new Approach(ball, this.walls, this.hasNoFloor, isEarly));
        this.cameAlone.set(ball, balls.flying.length === 1);
      }
    }
    for (const [ball, approach] of approaches) {
      approach.metTwin ||= this.turnsAtTwin(ball);
      const contact = approach.update(
        paddle,
        balls.flying.includes(ball) && !this.driver.incidents.reloaded,
        this.driver.seconds,
        this.steering.isPushing,
      );
      if (!contact) continue;
      approaches.delete(ball);
      if (approach.isEarly && contact.outcome !== 'returned') continue;
      contact.flight = this.flights.get(ball);
      this.beginFlight(ball);
      if (approach.metTwin) {
        this.nudgeTwin();
        continue;
      }
      if (contact.outcome === 'passed' && this.mayBeNoMiss(ball, contact)) continue;
      if (contact.outcome === 'passed' && this.hasLeapt(ball, contact)) {
        this.leaptAt = this.driver.frames;
        // Since the ball came level, the paddle may have slid under it, or been put back for the next.
        const isAside = Math.abs(contact.offset) > 1 && gap(ball.shape, paddle) > paddle.w / 2;
        this.driver.report({ type: 'leapt', isWide: isAside });
        continue;
      }
      if (this.isEcho(ball, contact)) continue;

      this.latest = { ball, contact, frame: this.driver.frames };
      if (contact.outcome === 'passed' && this.cameAlone.get(ball)) this.soleBallsLost++;
      this.settled.push(contact);
      this.contacts.push(contact);
      if (contact.outcome === 'returned' || !approach.isBlur)
        this.driver.report({ type: 'contact', ...contact });
    }
  }
}
