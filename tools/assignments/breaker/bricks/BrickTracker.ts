import { leastBy } from '../../../common/lists';
import type { Bounds, Shape } from '../../../marker/observations';
import { alike, covers, distance, sum } from '../../../marker/driver/geometry';
import type { Track } from '../tracking/Track';
import type { Walls } from '../tracking/Walls';
import { TrackedBrick, FADE_FRAMES, MOMENT, once, STUBBORN } from './TrackedBrick';
import type { Census } from './Census';
import type { Family } from './Family';
import { explainTurn, noteCrossings, noteGhostCrossings, noteTouches } from './impacts';
import { pair } from './pairing';
import { FRAMES_AFTER, Shots } from './Shots';
import type { BrickTally } from '../sightings';

/** Enough of the latest hits to cover the frames in which a brick is awaited. */
const RECENT_HITS = 5;
/** A change within this many frames of a touch or a hit was caused by it. */
const CAUSE_FRAMES = 3;
/** A brick must stay away this long to be gone: some blink or swell when hit. */
const GONE_FRAMES = 15;
/** What is drawn within this many frames of the first brick belongs to the level. */
const LAYING_FRAMES = 60;
/** A brick with more looks than this shimmers, and a new one says nothing. */
const MOST_PAINTS = 40;
/** A game may miss a hit now and then, but not this often on one brick. */
const PIERCINGS = 4;
/** A game may move its ball this far back from a brick that it has hit. */
const PUT_CLEAR = 30;

/** Follows all that may be bricks, and learns from the ball which of them are. */
export class BrickTracker {
  standing: TrackedBrick[] = [];
  readonly gone: TrackedBrick[] = [];
  frame = 0;
  /** The frame in which the ball last touched a brick that then went. */
  brokenAt = Infinity;
  /** The frame of the latest hit or destruction. */
  progressAt = 0;
  readonly counts = {
    destroyed: 0,
    rebounded: 0,
    ploughed: 0,
    deflected: 0,
    ploughedAtTimes: 0,
    deflectedAtTimes: 0,
    vanishedAfar: 0,
    unprompted: 0,
    takenAlong: 0,
    shot: 0,
    misplaced: 0,
    hits: 0,
    mostHits: 0,
    dents: 0,
    glances: 0,
    crossings: 0,
    ghostHits: 0,
    ghostCrossings: 0,
    ghostChances: 0,
    faded: 0,
  };
  /** Every look that a destroyed brick has had. */
  readonly brokenPaints = new Set<string>();
  /** The frame in which a brick last appeared. */
  laidAt = 0;
  /** The fewest that have stood in play since the ball first broke one. A message may hide them all. */
  fewest = Infinity;
  /** The frame in which a ball last went too fast to be followed closely. */
  blurredAt = -Infinity;
  private ballMovedAt = 0;
  private ballHaltedAt = -Infinity;
  /** The ball that moved last, if it was rising. */
  private risingBall?: Track;
  /** How many bricks the ball has gone straight through. */
  private goneThrough = 0;
  private firstFrame?: number;
  private drawn: Shape[] = [];
  private readonly shots = new Shots();
  private recentHits: { brick: TrackedBrick; frame: number }[] = [];

  constructor(
    readonly census: Census,
    private readonly wordsOn: (place: Bounds) => string | undefined = () => undefined,
  ) {}

  /** What a ball would rebound from, as far as is known. */
  get solid(): TrackedBrick[] {
    return this.standing.filter((brick) => !brick.isDebris(this.frame) && !brick.family.isScenery);
  }

  update(shapes: Shape[], frame: number, balls: Track[] = [], walls?: Walls): void {
    this.frame = frame;
    this.drawn = shapes;
    this.shots.see(
      shapes,
      balls.map((ball) => ball.shape),
    );
    const moving = balls.filter((ball) => ball.stepped);
    this.noteReboundAfterPause(moving);
    if (moving.some((ball) => !ball.isBlur)) this.ballMovedAt = frame;
    if (balls.length === 0) this.ballHaltedAt = frame;
    if (moving.some((ball) => ball.isBlur)) this.blurredAt = frame;
    // Before they are followed, so that a brick which has just gone is still there to have been touched.
    for (const ball of moving) noteTouches(this.standing, ball, frame);
    this.follow(
      shapes.filter((shape) => this.census.familyOf(shape)),
      balls,
    );
    if (this.brokenAt < Infinity && moving.length > 0)
      this.fewest = Math.min(this.fewest, this.standing.length);
    for (const ball of moving) {
      walls?.saw(ball.shape);
      if (walls && (ball.turnedX || ball.turnedY)) explainTurn(this, ball, walls);
      noteCrossings(this, ball);
      noteGhostCrossings(this, ball);
    }
    for (const brick of this.gone) {
      if (frame - brick.goneAt! === FRAMES_AFTER && brick.goneInPlay)
        brick.wasShot = this.shots.broke(brick.shape);
      if (!brick.counted && frame - brick.goneAt! >= GONE_FRAMES) this.count(brick);
    }
  }

  /** Whether a brick that seems to have gone is still drawn, faintly. It may be a tough one. */
  isFaded({ shape }: TrackedBrick): boolean {
    return this.drawn.some(
      (other) => other.alpha < shape.alpha && distance(other, shape) < 1 && alike(other, shape),
    );
  }

  noteHit(brick: TrackedBrick): void {
    const { counts } = this;
    const { paint } = brick.shape;
    const label = this.wordsOn(brick.shape);
    if (label && brick.label && label !== brick.label) this.noteDent(brick);
    brick.label = label;
    counts.hits++;
    this.recentHits = [...this.recentHits.slice(1 - RECENT_HITS), { brick, frame: this.frame }];
    counts.mostHits = Math.max(counts.mostHits, ++brick.hits);
    brick.family.hits++;
    if (!brick.stubborn) this.progressAt = this.frame;
    if (brick.hits === STUBBORN && !this.brokenPaints.has(paint)) {
      for (const other of this.standing) other.stubborn ||= other.shape.paint === paint;
    }
    brick.stubborn ||= brick.hits >= 2 * STUBBORN;
  }

  /** Counts what the end of a level cut short. With `lastHit`, the bricks at the ball went too. */
  conclude(lastHit: boolean): void {
    for (const brick of this.gone) if (!brick.counted && brick.struck) this.count(brick);
    if (lastHit && this.counts.destroyed === 0) this.counts.destroyed++;
  }

  tally(): BrickTally {
    const { families } = this.census;
    // Bricks that are drawn twice over, as a fill under a picture is, make two families.
    const isLayer = ({ look, most }: Family, index: number, all: Family[]): boolean =>
      all.slice(0, index).some((other) => other.most === most && covers(other.look, look));
    const total = (some: Family[]): number =>
      sum(some.map((family, index) => (isLayer(family, index, some) ? 0 : family.most)));
    const plain = families.filter((family) => family.isPlain);
    const breaking = families.filter((family) => family.breaks);
    const broken = this.gone.filter(({ isBroken, struck }) => isBroken && struck);
    // One that has changed its look may be the mark of a broken brick.
    const isImmune = ({ piercings, hits, family, paints, shape }: TrackedBrick): boolean =>
      family.breaks &&
      paints.size === 1 &&
      (piercings >= PIERCINGS || (hits >= STUBBORN && this.brokenPaints.has(shape.paint)));
    return {
      ...this.counts,
      candidates: total(families.filter((family) => family.isCandidate)),
      plain: total(plain),
      ignored: sum(breaking.map(({ crossings }) => crossings)),
      cutThrough: sum(breaking.map(({ cuts }) => cuts)),
      outlasting: [...this.standing, ...broken].filter((brick) => brick.outlasts(broken)).length,
      immune: once(this.standing.filter(isImmune)).length,
      sample: leastBy(plain, ({ most }) => -most)?.look,
    };
  }

  private follow(now: Shape[], balls: Track[]): void {
    const { standing, frame } = this;
    const inPlay = balls.length > 0;
    const inPlace = ({ x, y }: Shape, index: number): boolean =>
      x === standing[index]!.shape.x && y === standing[index]!.shape.y;
    if (now.length === standing.length && now.every(inPlace)) {
      return now.forEach((shape, index) => this.keep(standing[index]!, shape));
    }

    const [paired, loose] = pair(standing, now, frame);
    this.standing = now.map((shape, index) =>
      this.keep(paired[index] ?? this.revive(shape) ?? this.lay(shape, loose), shape),
    );
    // With no brick nearer the ball, one that goes from a little further off is no wrong one.
    if (loose.size > 0 && standing.every(({ touchedAt }) => frame - touchedAt >= CAUSE_FRAMES))
      for (const ball of balls) noteTouches([...loose], ball, frame, ball.shape.w / 2);
    for (const brick of loose) {
      const wasDebris = brick.isDebris(frame);
      brick.noteGone(frame, inPlay);
      // A game that has just halted its ball may be clearing the field for a message.
      if (!brick.struck && Math.max(this.ballMovedAt, this.blurredAt) < frame)
        brick.goneInPlay = false;
      if (brick.wasFleeting || (wasDebris && !brick.struck)) continue;
      this.gone.push(brick);
      if (!brick.struck || !inPlay || wasDebris) continue;
      brick.family.breaks = true;
      this.brokenAt = Math.min(frame, brick.touchedAt);
    }
    if (this.laidAt !== frame) return;
    for (const family of this.census.families) {
      const members = this.standing.filter((brick) => brick.family === family);
      if (!family.breaks && members.length > family.most) family.most = once(members).length;
    }
  }

  private lay(shape: Shape, going: Set<TrackedBrick>): TrackedBrick {
    this.laidAt = this.frame;
    this.firstFrame ??= this.frame;
    const cameLater = this.frame > this.firstFrame + LAYING_FRAMES || this.brokenAt < Infinity;
    // The first to be seen were there all along, and must not pass for a new level.
    const bornAt = this.frame === this.firstFrame ? -Infinity : this.frame;
    const brick = new TrackedBrick(shape, this.census.familyOf(shape)!, bornAt, cameLater);
    // What is laid over a brick after a hit changes its look, and may even hide it.
    const isUnder = (old: TrackedBrick): boolean =>
      !going.has(old) && this.frame - old.touchedAt <= FADE_FRAMES && brick.isTwinOf(old);
    if (cameLater && this.standing.some(isUnder)) this.counts.dents++;
    return brick;
  }

  private keep(brick: TrackedBrick, shape: Shape): TrackedBrick {
    const isNewLook = shape.paint !== brick.shape.paint && !brick.paints.has(shape.paint);
    if (isNewLook && brick.paints.size < MOST_PAINTS) {
      brick.paints.add(shape.paint);
      if (this.frame - brick.touchedAt < CAUSE_FRAMES) this.noteDent(brick);
    }
    brick.shape = shape;
    return brick;
  }

  private noteDent(brick: TrackedBrick): void {
    this.counts.dents++;
    brick.hits = 0;
  }

  /** The brick that was in this place and only blinked, or was hidden. */
  private revive(shape: Shape): TrackedBrick | undefined {
    const index = this.gone.findIndex((brick) => distance(brick.shape, shape) < 1);
    const [brick] = index < 0 ? [] : this.gone.splice(index, 1);
    if (!brick || (brick.counted && !brick.wasHidden)) return undefined;
    // A game that lays its bricks afresh in every frame shows a hit only as a blink.
    const wasHit = brick.turnedAt >= brick.goneAt! - CAUSE_FRAMES && this.gone.length === 0;
    if (wasHit && this.counts.destroyed === 0) this.noteHit(brick);
    return Object.assign(brick, { goneAt: undefined, counted: false, wasHidden: false });
  }

  /** At a seam the brief's own test turns the ball twice, so only a brick that went alone counts. */
  private noteRebound(brick: TrackedBrick): void {
    const { counts } = this;
    const since = brick.touchedAt - MOMENT;
    const wentAlone = this.wentWith(brick).every((other) => brick.isTwinOf(other));
    // A level may end before the ball is seen to turn, and a pause at each hit hides the turn too.
    const flewOn = this.ballMovedAt - brick.goneAt! > CAUSE_FRAMES && this.ballHaltedAt < since;
    const hasTurned = brick.turnedAt >= since;
    // A ball that came at a brick's end is rightly turned sideways, or only put above or below it.
    const cameAtFace = brick.facedAt >= since;
    const wentOn = cameAtFace && (hasTurned ? brick.sent === 0 : brick.swervedAt < since);
    // A game that sends the ball up from every brick turns it too, but only from their tops.
    if (hasTurned && brick.sent > 0) {
      counts.rebounded++;
      if (!this.census.hasSeenPickups) counts.ploughedAtTimes = this.goneThrough;
    } else if (wentOn && wentAlone && flewOn) {
      const how = hasTurned ? 'deflected' : 'ploughed';
      // A fireball may last to the end, but no brick turns it sideways.
      if (!hasTurned) this.goneThrough++;
      else if (!this.census.hasSeenPickups) counts.deflectedAtTimes++;
      if (counts.rebounded + counts.hits === 0) counts[how]++;
    }
  }

  /** A game that pauses at each hit hides the turn, but its ball rose before the pause and falls after it. */
  private noteReboundAfterPause([ball]: Track[]): void {
    if (!ball) return;
    const { risingBall } = this;
    // A ball that is put well clear of its brick is followed anew from there.
    const isSame =
      ball === risingBall || (!!risingBall && distance(ball.origin, risingBall.shape) < PUT_CLEAR);
    const resumes = isSame && this.ballHaltedAt > this.ballMovedAt;
    const wentThen = ({ struck, goneAt }: TrackedBrick): boolean =>
      struck && Math.abs(goneAt! - this.ballMovedAt) < CAUSE_FRAMES;
    if (resumes && ball.dy > 0 && this.gone.some(wentThen)) this.counts.rebounded++;
    this.risingBall = ball.dy < 0 ? ball : undefined;
  }

  private wentWith(brick: TrackedBrick): TrackedBrick[] {
    return this.gone.filter((other) => other !== brick && other.goneAt === brick.goneAt);
  }

  /** A brick that is drawn several times goes once, with the last of them. One that was struck counts first. */
  private isCountedByATwin(brick: TrackedBrick): boolean {
    const outlives = (other: TrackedBrick): boolean =>
      other.family === brick.family &&
      other.bornAt < brick.goneAt! &&
      (other.goneAt ?? Infinity) > brick.goneAt! &&
      distance(other.shape, brick.shape) < 1;
    const comesFirst = ({ struck, counted }: TrackedBrick): boolean =>
      struck === brick.struck ? counted : struck;
    return (
      [...this.standing, ...this.gone].some(outlives) ||
      this.wentWith(brick).some((other) => brick.isTwinOf(other) && comesFirst(other))
    );
  }

  /** When a column drops into the gap that a hit left, it is its top brick that seems to go. */
  private wentInstead({ goneAt, touchedAt, shape }: TrackedBrick): boolean {
    const stayed = this.recentHits.filter(
      ({ frame, brick }) => Math.abs(frame - goneAt!) < CAUSE_FRAMES && brick.goneAt === undefined,
    );
    if (stayed.length === 0 || goneAt! - touchedAt <= CAUSE_FRAMES) return false;
    const mayHaveDropped = stayed.some(
      ({ brick }) => brick.shape.x === shape.x && brick.shape.y > shape.y,
    );
    // A broken brick that falls through the others may be taken for any of them.
    const mayBeMixedUp = [...this.standing, ...this.gone].some(({ isFalling }) => isFalling);
    return !mayHaveDropped && !mayBeMixedUp;
  }

  private count(brick: TrackedBrick): void {
    brick.counted = true;
    const outlived = (other: TrackedBrick): boolean =>
      other.bornAt < brick.goneAt! && other.family === brick.family;
    // A brick that the ball touched a while ago may be hidden along with the rest.
    const wentWithRest =
      brick.goneAt! - brick.touchedAt > MOMENT && this.wentWith(brick).length > 0;
    brick.wasHidden = (!brick.struck || wentWithRest) && !this.standing.some(outlived);
    if (!brick.goneInPlay || brick.wasHidden) return;
    this.progressAt = this.frame;
    if (brick.struck) for (const paint of brick.paints) this.brokenPaints.add(paint);
    if (this.isCountedByATwin(brick)) return;
    if (brick.wasShot) return void this.counts.shot++;
    if (this.wentInstead(brick)) return void this.counts.misplaced++;
    // The icon of a life goes with no ball near.
    if (!brick.struck && brick.family.isIcon) return;
    if (!brick.struck) {
      const wentThen = ({ struck, goneAt }: TrackedBrick): boolean =>
        struck && Math.abs(goneAt! - brick.goneAt!) <= MOMENT;
      if (!this.gone.some(wentThen)) this.counts.unprompted++;
      const others = once(this.wentWith(brick).filter((other) => !brick.isTwinOf(other)));
      if (others.length === 1 && others[0]!.struck) this.counts.takenAlong++;
      return void this.counts.vanishedAfar++;
    }
    this.counts.destroyed++;
    this.noteRebound(brick);
    if (brick.stubborn) for (const other of this.standing) other.stubborn = false;
  }
}
