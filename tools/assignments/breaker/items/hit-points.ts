import { counted } from '../../../common/wording';
import { contains, gap } from '../../../marker/driver/geometry';
import type { Item } from '../../../marker/Item';
import type { Settings, Shape } from '../../../marker/observations';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import type { TrackedBrick } from '../bricks/TrackedBrick';
import { needsBall } from '../hindrances';
import type { Level } from '../LevelFiles';
import { LAYOUT_SETTINGS, layOut } from '../levels';
import type { BreakoutDriver } from '../sightings';
import { Pilot } from '../steering/Pilot';
import { openLevel, playUntil, unlessPlayable } from '../trials/given-level';

/** Two counts, so that a port whose bricks all take two hits does not pass. */
const HIT_POINTS = [3, 2];
/** Turns beside a brick that are no more frames apart than this belong to one hit. */
const SAME_HIT = 8;
/** A ball that has not turned this many frames before a brick goes went straight through it. */
const TURN_FRAMES = 30;
/** A ball that is drawn this near to a brick may have been pushed out of it. */
const TOUCH = 2;
const TRIES = 4;

/** The third brick keeps the level from ending. */
const level = (settings: Settings): Level =>
  layOut(settings, [0.5, 0.4, { hp: 3 }], [0.5, 0.2, { hp: 2 }], [0.15, 0.2, { hp: 1 }]);

/** Counts the hits on one brick. Call `update` once a frame. */
class HitCount {
  private turns = 0;
  private turnedAt = -Infinity;
  private touches = 0;
  private touchedAt = -Infinity;

  constructor(
    readonly brick: TrackedBrick,
    readonly hp: number,
  ) {}

  get hits(): number {
    const { isBroken, goneAt = 0 } = this.brick;
    return this.turns + Number(isBroken && goneAt - this.turnedAt > TURN_FRAMES);
  }

  /** A game may also count a graze, which does not turn the ball. */
  get mostHits(): number {
    return Math.max(this.hits, this.touches);
  }

  get isSettled(): boolean {
    return this.brick.isBroken || this.hits > this.hp + 1;
  }

  update(frame: number, balls: Shape[]): void {
    const { turnedAt, shape, goneAt = Infinity } = this.brick;
    if (this.isSettled) return;
    if (turnedAt - this.turnedAt > SAME_HIT) this.turns++;
    this.turnedAt = turnedAt;
    const isTouched = turnedAt === frame || balls.some((ball) => gap(ball, shape) <= TOUCH);
    if (!isTouched || frame > goneAt) return;
    if (frame - this.touchedAt > SAME_HIT) this.touches++;
    this.touchedAt = frame;
  }
}

export const hitPoints: Item<BreakoutEvidence, BreakoutDriver> = {
  id: 'hit-points',
  title: 'A brick takes as many hits as its hp',
  isFurther: true,
  settings: LAYOUT_SETTINGS,
  needs: (evidence) => needsBall(evidence, 'bricks', 'brick-hit', 'paddle', 'paddle-hit'),
  unseen: 'The marker could not land enough hits on the bricks of its level to tell.',
  judge: unlessPlayable,
  level: ({ settings }) => level(settings),
  tries: TRIES,

  async play(driver) {
    // A port may show a brick's damage by fading it.
    driver.plan.bricksFade = driver.plan.attempt > 0 || driver.plan.bricksFade;
    const { game, bricks } = await openLevel(driver, level(driver.settings));
    const counts = HIT_POINTS.map((hp, index) => new HitCount(bricks[index]!, hp));
    const pilot = new Pilot(game);
    pilot.worth = (brick) => Number(counts.some((each) => each.brick === brick && !each.isSettled));
    const leftAPiece = ({ brick }: HitCount): boolean =>
      brick.isBroken && game.otherShapes.some((shape) => contains(brick.shape, shape, 1));
    let hasShrunk = false;
    const isDone = await playUntil(game, pilot, () => {
      hasShrunk ||= counts.some(leftAPiece);
      const balls = game.balls.flying.map(({ shape }) => shape);
      for (const count of counts) count.update(game.bricks.frame, balls);
      return counts.every(({ isSettled }) => isSettled);
    });
    if (!isDone || counts.some(({ brick }) => brick.isBroken && game.bricks.isFaded(brick)))
      return undefined;

    const told = counts
      .map(
        ({ brick, hp, hits }) =>
          `one with hp ${hp} ${brick.isBroken ? 'went' : 'still stood'} after ${counted(hits, 'hit')}`,
      )
      .join(', and ');
    const reason = `Of the bricks in the marker’s level, ${told}.`;
    const isRight = counts.every(({ brick, hp, hits }) => brick.isBroken && hits === hp);
    if (isRight && counts.some(({ hits, mostHits }) => hits === mostHits))
      return driver.pass(reason);
    if (
      counts.every(
        ({ brick, hp, hits, mostHits }) => brick.isBroken && hits <= hp && hp <= mostHits,
      )
    )
      return driver.unsure(`${reason} The ball also grazed them, which the game may have counted.`);
    if (hasShrunk)
      return driver.unsure(
        'A brick that was hit left a smaller one in its place, whose hits the marker could not count.',
      );
    // One miscount may be a hit on a corner, so the very same must happen again.
    const isPlain = counts.every(({ hits }) => hits === 1) || driver.plan.doubts?.includes(reason);
    return isPlain
      ? driver.fail(`${reason} Take one off a brick’s hp for each hit, and remove it at 0.`)
      : driver.unsure(reason);
  },
};
