// Plays in earnest: measures the paddle's returns, and in the trial `clear` goes on to win.
import { wantedStretches } from '../stretches';
import { TrackedGame } from '../steering/TrackedGame';
import { Pilot } from '../steering/Pilot';
import { worth } from '../steering/worth';
import { distinct, MOMENT, STUBBORN } from '../bricks/TrackedBrick';
import { abruptEnding, type Since } from './endings';
import { afterLastBrick, standstill } from './last-brick';
import { WINNING, type Ending, type BreakoutDriver } from '../sightings';

/** Long enough for the first count of the bricks. */
const COUNTING_SECONDS = 0.1;
/** With fewer bricks than this left, the level may end in any frame. */
const LAST_BRICKS = 8;
/** After more meetings than this with bricks that stay, a picture shows them. After this many crossings none will break. */
const TELLING_MEETINGS = 2;
const HOPELESS_CROSSINGS = 12;
/** A picture of a rebound is clearest within this offset, and one of its angle beyond this. */
const PICTURED = { rebound: 0.9, angle: 0.4 };
/** A game may announce a win this many frames before it stops drawing the last brick. */
const EARLY_WORDS = 2;
/** A rally is given up after this many contacts, or frames, in which no brick came to harm. */
const IDLE_CONTACTS = 70;
const IDLE_FRAMES = 25_000;
/** Once the plain bricks are gone, what else stands gets this many shots. */
const DOUBTFUL_CONTACTS = 15;
/** A stretch of the paddle that this many contacts have not reached is left to a later trial. */
const MEASURING_CONTACTS = 24;
/** More than any game has lives. */
const MOST_SERVES = 12;

class RallyTrial {
  private readonly pilot: Pilot;
  private readonly clearing: boolean;
  private contacts = 0;
  private progressAt = 0;
  private dialogs: number;
  private isWon = false;
  private readonly due: string[] = [];
  private readonly pictured = new Set<string>();

  constructor(private readonly game: TrackedGame) {
    const { driver, bricks, contacts } = game;
    this.clearing = driver.plan.trial === 'clear';
    this.dialogs = driver.incidents.dialogs.length;
    this.pilot = new Pilot(game);
    this.pilot.wanted = () => {
      if (this.contacts >= MEASURING_CONTACTS) return [];
      return this.clearing && driver.plan.attempt > 0
        ? []
        : wantedStretches(contacts, driver.plan.attempt % 2 === 0);
    };
    // While measuring, spare the bricks: a small level would be over too soon.
    this.pilot.worth = (brick) => (this.clearing ? worth(brick, bricks) : 0);
  }

  async play(): Promise<void> {
    const { game, pilot } = this;
    const { driver } = game;
    for (let serves = 0; serves < MOST_SERVES; serves++) {
      if (!(await game.serve(await this.servingPlace(serves)))) return;
      do {
        this.dialogs = driver.incidents.dialogs.length;
        pilot.steer();
        await game.frame();
        await this.takeStock();
        if ((await this.isOver()) || this.isFutile()) return;
      } while (game.balls.flying.length > 0);
      game.steering.hold(0);
    }
  }

  /** The first serve is from the middle. Others vary, since the serve may be the only aim there is. */
  private async servingPlace(serves: number): Promise<number | undefined> {
    const { driver, bricks } = this.game;
    if (serves === 0) await this.game.until(COUNTING_SECONDS, () => bricks.standing.length > 0);
    if (serves === 0 && driver.plan.attempt === 0) return undefined;
    const targets = bricks.standing.filter((brick) => worth(brick, bricks) > 0);
    const brick = targets[Math.floor(driver.random() * targets.length)];
    return this.clearing && brick ? brick.shape.x : this.game.anyPlace();
  }

  private async takeStock(): Promise<void> {
    const { settled, bricks, level, driver } = this.game;
    this.contacts += settled.length;
    this.pilot.idleContacts =
      bricks.progressAt > this.progressAt ? 0 : this.pilot.idleContacts + settled.length;
    this.progressAt = bricks.progressAt;
    const { pictures, endsEarly } = driver.plan;
    // A picture is taken a frame late, since the frame that called for it may not have been painted.
    if (this.due.length > 0) await this.game.picture(...this.due.splice(0));
    if (pictures) this.callForPictures();
    const mayEnd = (): boolean =>
      endsEarly || (level.justTouched && level.surelyBreakable < LAST_BRICKS) || level.isBare;
    driver.page.keepPixels(pictures && (this.due.length > 0 || mayEnd()));
  }

  private callForPictures(): void {
    const { settled, bricks } = this.game;
    const { destroyed, hits, crossings } = bricks.counts;
    if (destroyed > 0 || hits + crossings > TELLING_MEETINGS)
      this.pictureOnce('brick-hit', destroyed > 0);
    for (const { outcome, offset } of settled) {
      if (Math.abs(offset) < PICTURED.rebound)
        this.pictureOnce('paddle-hit', outcome === 'returned');
      if (Math.abs(offset) > PICTURED.angle) this.pictureOnce('velocity', outcome === 'flat');
    }
  }

  /** Takes an item's picture at the first chance, and once more for a `telling` one. */
  private pictureOnce(item: string, telling: boolean): void {
    const isRepeat = !this.clearing && !(item === 'velocity' && telling);
    if (isRepeat || this.pictured.has(item + telling)) return;
    this.pictured.add(item + telling).add(item + false);
    this.due.push(item);
  }

  /** Looks for the end of the level, and reports it. True if the trial is over. */
  private async hasEnded(): Promise<boolean> {
    const { game } = this;
    const { driver, bricks, level, balls, ended } = game;
    const since: Since = { frame: driver.frames - MOMENT, dialogs: this.dialogs };
    const abrupt = abruptEnding(driver, since);
    const ball = ended ?? balls.flying[0];
    if (!ball || game.isMissing(ball)) return driver.incidents.reloaded;
    const side = ended && game.escapeOf(ended);
    if (side) driver.report({ type: 'escaped', side });
    if (side) return false;

    if (ended || abrupt) {
      const untouched = level.untouched();
      const { destroyed } = bricks.counts;
      const breakable = untouched.filter((brick) => !level.mayBeUnbreakable(brick));
      const isLast = level.justTouched || level.isBare;
      if (level.isBare) since.frame = Math.min(since.frame, bricks.brokenAt - EARLY_WORDS);
      if (!isLast) return driver.incidents.reloaded;
      const ending = abrupt ?? (await standstill(game, ended!, since));
      if (!ending) return false;
      const words =
        ending.by === 'message' && WINNING.test(ending.words) ? ending.words : undefined;
      const isSure = words !== undefined || ending.by === 'next-level';
      // A game that stops before any brick has been seen to go may have been lost.
      if (!isSure && bricks.brokenAt === Infinity && !bricks.gone.some(({ struck }) => struck))
        return driver.incidents.reloaded;
      if (untouched.length === 0 || (breakable.length === 0 && isSure)) return this.won(ending);
      if (words === undefined) return driver.incidents.reloaded;
      driver.report({ type: 'won-early', left: distinct(breakable), destroyed, words });
      await game.picture('win');
      return true;
    }
    if (level.laidSince(since.frame, 0) && level.justTouched && level.untouched().length === 0)
      return this.won({ by: 'next-level' });
    if (!level.isBare || !ball.stepped) return false;

    since.frame = Math.min(since.frame, bricks.brokenAt - EARLY_WORDS);
    const doubtful = level.doubtful.some(
      ({ family }) => family.isPlain || this.pilot.idleContacts < DOUBTFUL_CONTACTS,
    );
    const isAnnounced = driver.text.newSince(since.frame).some((line) => WINNING.test(line));
    if (doubtful && !isAnnounced && !level.laidSince(since.frame)) return false;
    const ending = await afterLastBrick(game, this.pilot, since);
    if (!ending) return true;
    if (ending.by !== 'nothing') return this.won(ending);
    bricks.counts.faded += bricks.gone.filter((brick) => bricks.isFaded(brick)).length;
    const isEmpty =
      bricks.counts.faded === 0 && level.isEmpty(game.otherShapes, driver.field.width);
    return isEmpty && this.won(ending);
  }

  private async isOver(): Promise<boolean> {
    if (this.isWon) return false;
    const hasEnded = await this.hasEnded();
    // A first level may be won before any return has been measured, and the next will do for that.
    const measuresOn = this.isWon && !this.clearing;
    return hasEnded && !measuresOn;
  }

  private async won(ending: Ending): Promise<boolean> {
    const { driver, bricks } = this.game;
    this.isWon = true;
    bricks.conclude(ending.by !== 'error');
    driver.report({ type: 'cleared', ending });
    await this.game.picture('win');
    return true;
  }

  private isFutile(): boolean {
    const { bricks, settled, driver } = this.game;
    // The bricks have been miscounted, and the next trial will know better.
    if (bricks.counts.faded > 0) return true;
    if (driver.frames - bricks.progressAt > IDLE_FRAMES) return true;
    if (settled.length === 0) return false;
    if (settled.some(({ outcome }) => outcome === 'flat')) return true;
    if (!this.clearing) return this.pilot.wanted().length === 0;
    const { destroyed, mostHits, crossings } = bricks.counts;
    const nothingBreaks =
      destroyed === 0 && (mostHits >= STUBBORN || crossings >= HOPELESS_CROSSINGS);
    const isMeasured = this.pilot.wanted().length === 0;
    const isEmpty = bricks.standing.length === 0 && destroyed === 0;
    return this.pilot.idleContacts > IDLE_CONTACTS || ((nothingBreaks || isEmpty) && isMeasured);
  }
}

export async function rally(driver: BreakoutDriver): Promise<void> {
  const game = new TrackedGame(driver, driver.plan.ball!);
  try {
    await new RallyTrial(game).play();
  } finally {
    game.bricks.conclude(false);
    driver.report({ type: 'bricks', ...game.bricks.tally() });
  }
}
