// Plays in earnest: measures the paddle's returns, and in the trial `clear` goes on to win.
import { alike, covers } from '../../../marker/driver/geometry';
import type { Bounds, Shape } from '../../../marker/observations';
import { towardSide, untriedFlanks, wantedStretches } from '../stretches';
import { TrackedGame } from '../steering/TrackedGame';
import { Pilot } from '../steering/Pilot';
import { worth } from '../steering/worth';
import { MOST_AT_ONE_BLOW } from '../bricks/LevelProgress';
import { ListEnds } from '../bricks/ListEnds';
import { MOMENT, once, STUBBORN, type TrackedBrick } from '../bricks/TrackedBrick';
import { abruptEnding, GLIMPSE, timed, withShowing, withWords, type Since } from './endings';
import { RallyPictures } from './RallyPictures';
import { afterLastBrick, standstill } from './last-brick';
import { isSound, type BreakoutDriver, type Ending, type Goal, type Stretch } from '../sightings';
import { GAME_OVER, WINNING } from '../words';

/** Long enough for the first count of the bricks. */
const COUNTING_SECONDS = 0.1;
/** No brick will break after so many hits on one, so many in all, or so many flights through them. */
const HOPELESS = { onOne: 12, hits: 60, crossings: 12 };
/** A game may announce a win this many frames before it stops drawing the last brick. */
const EARLY_WORDS = 2;
/** A rally is given up after this many contacts, or frames, in which no brick came to harm. */
const IDLE_CONTACTS = 70;
const IDLE_FRAMES = 25_000;
/** On the marker's level, each brick gets this many. */
const GIVEN_CONTACTS = 14;
/** Once the plain bricks are gone, what else stands gets this many shots. */
const DOUBTFUL_CONTACTS = 15;
/** A stretch of the paddle that this many contacts have not reached is left to a later trial. */
const MEASURING_CONTACTS = 24;
/** The ball is sent at a wall or a flank that it has not yet met for this many contacts. */
const WALL_CONTACTS = 14;
/** Hits have shown what they do after this many, or after fewer if all went as it should. */
const TELLING_HITS = { any: 15, sound: 3 };
/** An empty place is tried once this many bricks have gone or are left, until so many returns or rebounds. */
const EMPTY_PLACE = { gone: 3, left: 2, contacts: 12, rebounds: 4 };
/** While an end of the list stands, this many other bricks are spared, until so many returns have hit nothing. */
const SPARED = { bricks: 2, contacts: 4 };
/** With more of one size than this, the places of the bricks are not reported. */
const MOST_LAID = 12;
/** More than any game has lives, and enough to show what a ball that cannot be steered will do. */
const MOST_SERVES = { steered: 12, lucky: 4 };

class RallyTrial {
  private readonly pilot: Pilot;
  private readonly clearing: boolean;
  private readonly goals: Goal[];
  /** While returns are measured the last brick is spared, or a small level would be over too soon. */
  private sparesLast = false;
  private triesEmptyPlace = false;
  private emptyPlaceContacts = 0;
  private contacts = 0;
  private sparesOthers = false;
  private progressAt = 0;
  private dialogs: number;
  /** When the last brick had been broken, as a ball was lost with others still standing. */
  private brokenBeforeLoss?: number;
  /** A game may wipe the field at a loss, and a brick that the ball has just grazed then seems broken. */
  private wasBareInPlay = false;
  private hasEndedEarly = false;
  /** What is drawn off the canvas before any hit. Later, a game may put its broken bricks there. */
  private outside: Shape[] = [];
  private readonly pictures: RallyPictures;

  constructor(
    private readonly game: TrackedGame,
    private readonly ends: ListEnds,
    /** Once a level is won, the end of another is not looked for. */
    private isWon = false,
  ) {
    const { driver, bricks } = game;
    this.goals = driver.plan.goals ?? [];
    this.clearing = driver.plan.trial === 'clear';
    this.dialogs = driver.incidents.dialogs.length;
    this.pictures = new RallyPictures(game);
    this.pilot = new Pilot(game);
    this.pilot.wanted = () => this.unmeasured();
    this.pilot.flanks = () => this.untriedFlanks();
    this.pilot.emptyPlaces = () =>
      this.triesEmptyPlace ? bricks.gone.filter(({ struck }) => struck) : [];
    this.pilot.worth = (brick) => {
      if (brick.goneAt !== undefined) return 1;
      if (this.sparesLast) return -1;
      return this.clearing && !this.triesEmptyPlace ? worth(brick, bricks) * this.haste(brick) : 0;
    };
  }

  /** The ends of the list go first, so that a game which looks at only one of them shows that. */
  private haste(brick: TrackedBrick): number {
    const ends = this.ends.holding(brick).length;
    const isSpared = ends === 0 && this.sparesOthers && this.pilot.idleContacts < SPARED.contacts;
    return isSpared ? -1 : 1 + ends;
  }

  /** A brick that has vanished may still be solid, and only a ball that is sent there shows it. */
  private get wantsEmptyPlace(): boolean {
    const { bricks, level, driver } = this.game;
    const { destroyed, ghostCrossings, ghostHits } = bricks.counts;
    const isKnown = driver.plan.placesClear || ghostCrossings > 0;
    if (!this.clearing || !this.goals.includes('hits') || isKnown) return false;
    if (ghostHits >= EMPTY_PLACE.rebounds || this.emptyPlaceContacts > EMPTY_PLACE.contacts)
      return false;
    return (
      destroyed >= EMPTY_PLACE.gone || (destroyed > 0 && level.left.length <= EMPTY_PLACE.left)
    );
  }

  /** The stretches of the paddle from which a return is still wanted. */
  private unmeasured(): Stretch[] {
    const { driver, contacts, walls } = this.game;
    const { attempt, untriedSides } = driver.plan;
    if (!this.goals.includes('returns') || this.contacts >= MEASURING_CONTACTS) return [];
    const sides = untriedSides.filter((side) => walls.turns[side] === 0);
    const toWalls = this.contacts < WALL_CONTACTS ? sides.map(towardSide) : [];
    return [...wantedStretches(contacts, attempt % 2 === 0), ...toWalls];
  }

  private untriedFlanks(): number[] {
    const { driver, contacts } = this.game;
    const isWanted = this.goals.includes('returns') && this.contacts < WALL_CONTACTS;
    // A paddle that goes only one way would be stranded there.
    return isWanted && isSound(driver.plan.paddle?.control)
      ? untriedFlanks(contacts, driver.field.width)
      : [];
  }

  private get measures(): boolean {
    return this.unmeasured().length + this.untriedFlanks().length > 0;
  }

  async play(): Promise<void> {
    const { game, pilot } = this;
    const { driver, bricks } = game;
    await game.until(COUNTING_SECONDS, () => bricks.standing.length > 0);
    this.outside = driver.field.outside;
    const atFirst = driver.plan.isGiven ? this.families() : [];
    let place: number | undefined;
    for (let serves = 0; serves < MOST_SERVES[this.canSteer ? 'steered' : 'lucky']; serves++) {
      if (!this.repeatsServe) place = this.servingPlace(serves);
      const isServed = !!driver.plan.ball && (await game.serve(place));
      if (serves === 0 && this.goals.includes('win')) this.ends.watch(driver.plan.untriedEnds);
      if (serves === 0 && driver.plan.isGiven) {
        // Some games lay their bricks only as the ball is served.
        const families = [...atFirst, ...this.families()];
        driver.report({ type: 'laid', families });
        if (driver.plan.wanted?.includes('level-file')) await game.picture('level-file');
      }
      if (!isServed || this.goals.length === 0) return;
      do {
        this.dialogs = driver.incidents.dialogs.length;
        pilot.steer();
        await game.frame();
        this.takeStock();
        await this.pictures.update();
        if (await this.isOver()) return;
        if (this.isFutile()) return this.pictures.finish();
      } while (game.balls.flying.length > 0);
      game.steering.hold(0);
      if (!this.wasBareInPlay) this.brokenBeforeLoss = bricks.brokenAt;
    }
  }

  /** Whether the level was won before any ball had shown that the place of a broken brick is empty. */
  get endedTooSoon(): boolean {
    const { driver, bricks } = this.game;
    const { destroyed, ghostCrossings, ghostHits } = bricks.counts;
    const isKnown = driver.plan.placesClear || ghostCrossings + ghostHits > 0;
    const isOwn = this.goals.includes('hits') && !driver.plan.isGiven;
    return this.isWon && isOwn && !isKnown && destroyed < EMPTY_PLACE.gone;
  }

  private get canSteer(): boolean {
    const { driver, contacts } = this.game;
    return !!driver.plan.paddle?.control && contacts.some(({ outcome }) => outcome === 'returned');
  }

  /** If the paddle cannot aim a ball, the serve that hit a brick is the only way back to its place. */
  private get repeatsServe(): boolean {
    const { gone, counts } = this.game.bricks;
    const hasHit = counts.hits > 0 || gone.some(({ struck }) => struck);
    return !this.canSteer && hasHit && counts.ghostCrossings === 0;
  }

  private families(): Bounds[][] {
    const few = this.game.level.families.filter(({ length }) => length <= MOST_LAID);
    return few.map((family) => family.map(({ shape }) => shape));
  }

  /** The first serve is from the middle. Others vary, since the serve may be the only aim there is. */
  private servingPlace(serves: number): number | undefined {
    const { driver, bricks } = this.game;
    if (serves === 0 && driver.plan.attempt === 0) return undefined;
    const targets = bricks.standing.filter((brick) => worth(brick, bricks) > 0);
    const brick = targets[Math.floor(driver.random() * targets.length)];
    return this.clearing && brick ? brick.shape.x : this.game.anyPlace();
  }

  private takeStock(): void {
    const { settled, bricks, level } = this.game;
    this.contacts += settled.length;
    this.pilot.idleContacts =
      bricks.progressAt > this.progressAt ? 0 : this.pilot.idleContacts + settled.length;
    if (settled.length > 0 || bricks.progressAt > this.progressAt) {
      const { measures } = this;
      if (this.triesEmptyPlace && !measures) this.emptyPlaceContacts += settled.length;
      this.triesEmptyPlace = this.wantsEmptyPlace;
      const { left } = level;
      const others = left.filter((brick) => this.ends.holding(brick).length === 0).length;
      this.sparesOthers = others <= SPARED.bricks && others < left.length;
      this.sparesLast = left.length === 1 && (measures || this.triesEmptyPlace);
      // A page that hangs later in the level can report nothing then.
      this.game.driver.report({ type: 'bricks-so-far', tally: bricks.tally() });
    }
    this.progressAt = bricks.progressAt;
  }

  /** Looks for the end of the level, and reports it. True if the trial is over. */
  private async hasEnded(): Promise<boolean> {
    const { game } = this;
    const { driver, bricks, level, balls, ended } = game;
    const since: Since = { frame: driver.frames - MOMENT, dialogs: this.dialogs };
    const abrupt = abruptEnding(game, since);
    const ball = ended ?? balls.flying[0];
    if (!ball || game.isLost(ball)) return driver.incidents.reloaded;
    if (ended && (await game.noteEscape(ended))) return false;
    const { isBare } = level;
    if (ball.stepped) this.wasBareInPlay = isBare;
    // A restart has taken the other bricks away.
    if (isBare && bricks.brokenAt === this.brokenBeforeLoss) return true;
    // A level whose bricks all seem unbreakable has none left to break, and is still not won.
    if (bricks.counts.destroyed === 0 && bricks.counts.mostHits >= STUBBORN)
      return driver.incidents.reloaded;

    if (ended || abrupt) {
      const untouched = level.untouched();
      const { destroyed } = bricks.counts;
      const breakable = untouched.filter((brick) => !level.mayBeUnbreakable(brick));
      const isLast = level.justTouched || level.isBare;
      if (level.isBare) since.frame = Math.min(since.frame, bricks.brokenAt - EARLY_WORDS);
      if (!isLast) return driver.incidents.reloaded;
      const { endsOnTwo } = level;
      const stoppedAt = driver.seconds;
      const answer = abrupt ?? (await standstill(game, ended!, since));
      if (!answer) return false;
      const ending = timed(answer, stoppedAt, stoppedAt);
      const words =
        ending.by === 'message' && WINNING.test(ending.words) ? ending.words : undefined;
      const isSure = words !== undefined || ending.by === 'next-level';
      // A game that stops before any brick has been seen to go may have been lost.
      if (!isSure && bricks.brokenAt === Infinity && !bricks.gone.some(({ struck }) => struck))
        return driver.incidents.reloaded;
      // A very fast ball seems to touch every brick, and may have been lost within one frame.
      const mostLeft = bricks.blurredAt >= since.frame - MOMENT ? 0 : MOST_AT_ONE_BLOW;
      if (!isSure && once(level.left).length > mostLeft) return driver.incidents.reloaded;
      if (untouched.length === 0 || (breakable.length === 0 && isSure))
        return this.wonUnlessInDoubt(ending, endsOnTwo);
      // An unbreakable brick may look just like the others.
      const doubts = breakable.filter((brick) => level.mayBeMark(brick) || brick.hits > 0);
      if (words === undefined || doubts.length > breakable.length / 2) {
        this.noteEarlyEnd();
        return driver.incidents.reloaded;
      }
      await game.picture('win');
      if (abrupt && (await this.wentUnseen(once(breakable)))) this.noteEarlyEnd();
      else driver.report({ type: 'won-early', left: once(breakable).length, destroyed, words });
      return true;
    }
    if (level.laidSince(since.frame, 0) && level.justTouched) {
      const untouched = level.untouched();
      if (untouched.length === 0) {
        const { endsOnTwo, hasFew } = level;
        const ending = withShowing(game, since, { by: 'next-level', laysFew: hasFew });
        // Its lines go on being timed.
        if (ending.said) await game.until(GLIMPSE, () => driver.incidents.reloaded);
        return this.wonUnlessInDoubt(ending, endsOnTwo);
      }
      // Steel that has turned the ball may rightly be left, which shows neither a win nor a fault.
      const isSteel = (brick: TrackedBrick): boolean =>
        brick.hits > 0 && level.mayBeUnbreakable(brick);
      if (!untouched.every(isSteel)) this.noteEarlyEnd();
    }
    if (!level.isBare || !ball.stepped) return false;

    since.frame = Math.min(since.frame, bricks.brokenAt - EARLY_WORDS);
    const doubtful = level.doubtful.some(
      ({ family }) => family.isPlain || this.pilot.idleContacts < DOUBTFUL_CONTACTS,
    );
    const saysWin = driver.text.newSince(since.frame).some((line) => WINNING.test(line));
    if (doubtful && !saysWin && !level.laidSince(since.frame)) return false;
    const ending = await afterLastBrick(game, this.pilot, since);
    if (!ending) return true;
    if ((ending.said?.otherwise ?? ending).by !== 'nothing') return this.won(ending);
    // A game that plays on after it is over need not answer a win any more.
    const answers = game.words.since(since.frame);
    const earlier = game.words.since(bricks.laidAt).filter((line) => !answers.includes(line));
    if (earlier.some(({ words }) => GAME_OVER.test(words))) return true;
    bricks.counts.faded += bricks.gone.filter((brick) => bricks.isFaded(brick)).length;
    const isEmpty =
      bricks.counts.faded === 0 && level.isEmpty(game.otherShapes, driver.field.width);
    if (isEmpty) return this.won(ending);
    // Something may still stand, so if these words come by themselves, nothing has been proved.
    const isAnnounced =
      ending.by === 'message' &&
      (WINNING.test(ending.words) || game.calm.sighting.lines.length === 0);
    if (
      !isAnnounced &&
      level.doubtful.length === 0 &&
      level.left.length === 0 &&
      bricks.counts.faded === 0
    ) {
      // What is left cannot be followed, so it cannot be aimed at either.
      driver.report({ type: 'out-of-targets' });
      return true;
    }
    return isAnnounced && this.won(withWords(ending.said!.lines, { by: 'change' }));
  }

  private async isOver(): Promise<boolean> {
    if (this.isWon) return false;
    const hasEnded = await this.hasEnded();
    // A first level may be won before any return has been measured, and the next will do for that.
    const measuresOn = this.isWon && !this.clearing;
    return hasEnded && !measuresOn;
  }

  /** A dialog may come after a game has drawn its bricks and before it draws them again, without these. */
  private async wentUnseen(left: TrackedBrick[]): Promise<boolean> {
    if (left.length > MOST_AT_ONE_BLOW) return false;
    const { driver, paddle } = this.game;
    // The driver plays no further once the page has asked to be loaded again.
    const { shapes } = await driver.page.next(false);
    const stands = ({ shape }: TrackedBrick): boolean =>
      shapes.some((other) => alike(other, shape) && covers(shape, other));
    return shapes.some((shape) => alike(shape, paddle.look)) && !left.some(stands);
  }

  private noteEarlyEnd(): void {
    if (!this.hasEndedEarly) this.game.driver.report({ type: 'ended-early' });
    this.hasEndedEarly = true;
  }

  /** A game that ends one brick too soon looks sound when its last two lie together, so it is played again. */
  private async wonUnlessInDoubt(ending: Ending, endsOnTwo: boolean): Promise<boolean> {
    const { driver } = this.game;
    const { endsEarly, endedOnTwo } = driver.plan;
    if (!endsOnTwo || (endedOnTwo && !endsEarly && !this.hasEndedEarly)) return this.won(ending);
    driver.report({ type: 'ended-on-two' });
    return true;
  }

  private async won(ending: Ending): Promise<boolean> {
    const { driver, bricks, level } = this.game;
    this.isWon = true;
    bricks.conclude(ending.by !== 'error');
    const unbroken = bricks.standing.filter(({ stubborn, family }) => stubborn && family.breaks);
    const mayBeLocked = bricks.census.hasSeenPickups ? once(unbroken).length : 0;
    const lastEnds = this.ends.holding(level.lastTouched);
    const hasBricksOutside = this.outside.some((shape) =>
      bricks.gone.some((brick) => brick.struck && alike(brick.shape, shape)),
    );
    driver.report({ type: 'cleared', ending, mayBeLocked, hasBricksOutside, lastEnds });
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
    // The game's own level is still to come, so the marker's is soon given up.
    if (driver.plan.isGiven && this.contacts > GIVEN_CONTACTS * (1 + bricks.counts.destroyed))
      return true;
    const wantsBricks =
      this.goals.includes('win') || (this.goals.includes('hits') && !this.hasSeenHits);
    if (wantsBricks && this.pilot.idleContacts > IDLE_CONTACTS) return true;
    return (!wantsBricks || this.isHopeless) && !this.measures;
  }

  private get hasSeenHits(): boolean {
    const { destroyed, ghostCrossings, ghostHits, misplaced, vanishedAfar } =
      this.game.bricks.counts;
    const odd = ghostHits + misplaced + vanishedAfar;
    const isAllWell = odd === 0 && ghostCrossings > 0;
    return destroyed + odd >= (isAllWell ? TELLING_HITS.sound : TELLING_HITS.any);
  }

  /** Whether there is no brick, or none that will ever break. */
  private get isHopeless(): boolean {
    const { standing, counts } = this.game.bricks;
    const { destroyed, hits, mostHits, dents, crossings } = counts;
    const isUnmarked = hits >= HOPELESS.hits && mostHits >= HOPELESS.onOne / 2 && dents === 0;
    const neverBreaks = mostHits >= HOPELESS.onOne || isUnmarked || crossings >= HOPELESS.crossings;
    return destroyed === 0 && (standing.length === 0 || neverBreaks);
  }
}

/** Says whether the next level is worth playing too. */
async function playLevel(game: TrackedGame, isWon = false): Promise<boolean> {
  const { driver, bricks } = game;
  const ends = new ListEnds(bricks);
  const trial = new RallyTrial(game, ends, isWon);
  try {
    await trial.play();
    return trial.endedTooSoon;
  } finally {
    game.reportAsides();
    bricks.conclude(false);
    driver.report({ type: 'harmless-ends', ends: ends.harmless });
    driver.report({ type: 'bricks', ...bricks.tally() });
  }
}

export async function rally(driver: BreakoutDriver, game = new TrackedGame(driver)): Promise<void> {
  if (!(await playLevel(game))) return;
  // A first level may be a single brick. Its place says nothing of the next level's.
  driver.plan.goals = ['hits'];
  const next = new TrackedGame(driver);
  // What comes after a win does not come by itself.
  next.calm.isOver = true;
  next.lookNow();
  if (await next.until(COUNTING_SECONDS, () => next.plainBricks.length > EMPTY_PLACE.gone))
    await playLevel(next, true);
}
