import { distance } from '../../../marker/driver/geometry';
import type { LevelProgress } from '../bricks/LevelProgress';
import type { BreakoutDriver, Contact, Line, Observed, Side } from '../sightings';
import type { BallTracker } from '../tracking/BallTracker';
import { isFewer, livesShown } from '../tracking/lives-shown';
import type { Track } from '../tracking/Track';
import type { TrackedPaddle } from '../tracking/TrackedPaddle';
import { WINNING } from '../words';

/** Words that come within this many seconds before a miss or a win is noticed may be its answer. */
export const NOTICING_SECONDS = 0.5;
/** Enough of the lines or new balls that come by themselves to compare another run with. */
const MOST_NOTED = 200;
/** No ball gets this far from its sparks before they are seen to fly. */
const AFAR = 50;
/** The bricks are looked over once in so many frames. */
const STOCK_FRAMES = 12;
/** A level's own bricks may take this long to come into place. */
const SETTLING_SECONDS = 5;

/** The part of a TrackedGame that shows whether all is still well. */
interface Play {
  driver: BreakoutDriver;
  balls: BallTracker;
  paddle: TrackedPaddle;
  level: LevelProgress;
  settled: Contact[];
  ended?: Track;
  isDeciding: boolean;
  isMissing(ball: Track): boolean;
  escapeOf(ball: Track): Side | undefined;
}

/** The first part of a load's play, which lasts until a ball is missed or the level is cleared. */
export class Calm {
  isOver = false;
  /** The latest time at which all was known to be well. */
  private seconds = 0;
  private seemsBare = false;
  private lives = -Infinity;
  private words: string[] = [];
  /** When new bricks were first laid, and when play stopped or a dialog came by itself. */
  private laidAt = Infinity;
  private readonly stopsAt: number[] = [];
  private readonly lines = new Map<string, Line>();
  private readonly newBallsAt: number[] = [];
  private readonly known = new WeakSet<Track>();

  get sighting(): Observed<'calm'> {
    const until = this.seconds - NOTICING_SECONDS;
    const lines = [...this.lines.values()].filter(({ at }) => at <= until);
    return {
      type: 'calm',
      until,
      lines: lines.map(({ words, place }) => ({ words, place })),
      newBalls: this.newBallsAt.filter((at) => at <= until),
      stops: this.stopsAt,
      laysBricks: this.laidAt <= until,
    };
  }

  /** Call once a frame, with the lines that have come in it. */
  follow(game: Play, lines: Line[]): void {
    const { driver, balls, level, ended } = game;
    // The trial `calm` may leave the ball waiting, since that is a sure way for nothing to happen.
    if (this.isOver || !(ended || balls.flying.length > 0 || driver.plan.trial === 'calm')) return;
    const isWon = lines.some(({ words }) => WINNING.test(words)) && level.justTouched;
    const takesStock = balls.frame % STOCK_FRAMES === 0;
    if (takesStock) this.seemsBare = level.isBare;
    // All the bricks of one size may have gone before the ball has met another size.
    const isBare = takesStock && this.seemsBare && level.doubtful.length === 0;
    const isMissed = game.settled.some(({ outcome }) => outcome !== 'returned');
    this.isOver = !!ended || isWon || isBare || isMissed;
    // Words that come while a ball is at the paddle, or has halted, may be the answer to a miss.
    const isInDoubt =
      game.isDeciding || balls.flying.some((ball) => !ball.stepped || game.isMissing(ball));
    if (!this.isOver && !isInDoubt && !this.seemsBare) this.seconds = driver.seconds;

    if (ended || driver.interruptedAt === driver.seconds) this.noteStop(game);
    if (takesStock && this.seconds === driver.seconds) this.noteLives(driver);
    const mayLay = takesStock && this.seconds > SETTLING_SECONDS;
    if (mayLay && level.laidSince(driver.frames - 2 * STOCK_FRAMES))
      this.laidAt = Math.min(this.laidAt, driver.seconds);
    this.noteLines(lines);
    this.noteBalls(balls.all, driver.seconds);
  }

  /** Notes a stop or a dialog that neither the ball nor a brick can account for. */
  private noteStop(game: Play): void {
    const { driver, balls, level, ended } = game;
    const ball = ended ?? balls.flying[0];
    const isOut =
      ball && (ball.shape.y + ball.shape.h + ball.speed > game.paddle.top || game.escapeOf(ball));
    if (!isOut && !level.isBare && !level.justTouched) this.stopsAt.push(driver.seconds);
  }

  /** Notes a life that has been taken with no miss. Only a change of words can show one. */
  private noteLives(driver: BreakoutDriver): void {
    if (driver.words.join() === this.words.join()) return;
    const lives = livesShown(driver);
    if (isFewer(lives, this.lives)) this.stopsAt.push(driver.seconds);
    [this.lives, this.words] = [lives, driver.words];
  }

  /** Notes a ball that has joined the others from afar. A spark, or a ball that splits, starts beside one. */
  private noteBalls(all: Track[], at: number): void {
    const flying = all.filter(({ flies }) => flies);
    const earlier = flying.filter((ball) => this.known.has(ball));
    for (const ball of flying.filter((each) => !earlier.includes(each))) {
      const isAfar = earlier.every(({ shape }) => distance(shape, ball.origin) > AFAR);
      if (earlier.length > 0 && isAfar && this.newBallsAt.length < MOST_NOTED)
        this.newBallsAt.push(at);
      this.known.add(ball);
    }
  }

  private noteLines(lines: Line[]): void {
    for (const line of lines) {
      if (this.lines.size < MOST_NOTED && !this.lines.has(line.words))
        this.lines.set(line.words, line);
    }
  }
}
