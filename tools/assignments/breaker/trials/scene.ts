// What can be seen without playing: the background, what looks like bricks, and what is missing.
import { groupBy } from '../../../common/lists';
import { FIELD_HEIGHT, type Bounds, type Shape } from '../../../marker/observations';
import { BrickTracker } from '../bricks/BrickTracker';
import { Census, WIDEST } from '../bricks/Census';
import { Family, SCOREBOARD } from '../bricks/Family';
import { alike, gap, union } from '../../../marker/driver/geometry';
import { TRAIL } from '../tracking/BallSearch';
import {
  backgroundIn,
  isMottled,
  showsNothing,
  showsOnlyPattern,
  type Search,
} from '../tracking/pixels';
import { TrackedPaddle } from '../tracking/TrackedPaddle';
import { SAME_SIZE, type Track } from '../tracking/Track';
import { BRIEF_PADDLE, type Observed, type BreakoutDriver } from '../sightings';

/** Fewer alike things than this, with no paddle in sight, may be a title screen's buttons. */
const MOST_BUTTONS = 5;

/** No game's part is narrower than this, while stars and the strokes of letters are. */
const NARROWEST = { bricks: 7, rowOfBricks: 3, paddle: 7, ball: 2 };
/** A paddle lies below this height. */
export const PADDLE_ZONE = 0.7 * FIELD_HEIGHT;

/** Whether many alike things stand in a row, as stars do not. They may be bricks that are drawn too narrow. */
function hasRow(shapes: Shape[], others: Shape[]): boolean {
  const unknown = shapes.filter((shape) => !others.includes(shape) && shape.y < PADDLE_ZONE);
  const rows = groupBy(unknown, ({ y, w, h }) => [y, w, h].join());
  return rows.some((row) => row.length > MOST_BUTTONS);
}

/** Where to look for each part, and what may be there without being that part. */
function searchFor(
  part: Observed<'gap'>['part'],
  driver: BreakoutDriver,
  paddle?: Bounds,
  ball?: Track,
): Search {
  const { plan, field } = driver;
  const { shapes, captions, width } = field;
  // A thick bar below the scoreboard may be a whole row of bricks, with the gaps painted over.
  const mayBeRow = ({ y, h }: Shape): boolean =>
    part === 'bricks' && y > SCOREBOARD && h > NARROWEST.bricks;
  const isWall = (shape: Shape): boolean =>
    (shape.w > WIDEST * width && !mayBeRow(shape)) || shape.h > WIDEST * FIELD_HEIGHT;
  // A glow may be twice the ball's size, but so may a paddle that is drawn too narrow.
  const leeway = part === 'paddle' ? SAME_SIZE : 1;
  const isOfBall = (shape: Shape): boolean =>
    !!ball && alike(shape, ball.shape, leeway) && gap(shape, ball.shape) < TRAIL;
  const actors = [plan.paddle, plan.ball].flatMap((seen) => seen?.shape ?? []);
  const isIcon = (shape: Shape): boolean =>
    new Family(shape, shapes.filter((other) => alike(other, shape)).length, actors).isIcon;
  const others =
    part === 'ball'
      ? shapes
      : shapes.filter((each) => isWall(each) || isOfBall(each) || isIcon(each));
  return {
    top: part === 'paddle' ? PADDLE_ZONE : 0,
    bottom: part === 'bricks' ? PADDLE_ZONE : FIELD_HEIGHT,
    width,
    narrowest: NARROWEST[part === 'bricks' && hasRow(shapes, others) ? 'rowOfBricks' : part],
    known: [...others, ...captions, ...(paddle ? [paddle] : [])],
  };
}

/** The game may have only part of the canvas, so this is the part between its paddle and bricks. */
function playArea(driver: BreakoutDriver, paddle: Bounds | undefined, bricks: Bounds[]): Bounds {
  const { width } = driver.field;
  const whole = { x: width / 2, y: FIELD_HEIGHT / 2, w: width, h: FIELD_HEIGHT };
  return paddle && bricks.length > 0 ? union([paddle, ...bricks]) : whole;
}

/** The paddle as it is in this frame, if one has been found. */
export function paddleOf({ plan, field }: BreakoutDriver): TrackedPaddle | undefined {
  const paddle = plan.paddle && new TrackedPaddle(plan.paddle.shape, plan.paddle.parts);
  paddle?.update(field.shapes);
  return paddle;
}

/** `suspects` are the parts that the trial has not found, though the game was plainly in play. */
export async function reportScene(
  driver: BreakoutDriver,
  ball?: Track,
  suspects: Observed<'gap'>['part'][] = [],
): Promise<void> {
  const { field, plan } = driver;
  const paddle = paddleOf(driver);
  const bricks = new BrickTracker(new Census(plan.paddle?.shape ?? BRIEF_PADDLE, plan.ball?.shape));
  bricks.census.take(field.shapes, field.shapes, field.width);
  bricks.update(field.shapes, 0);
  const tally = bricks.tally();
  if (paddle || tally.plain > MOST_BUTTONS) driver.report({ type: 'bricks', ...tally });
  const { width, pixelsPerUnit } = field;
  driver.report({ type: 'scene', width, pixelsPerUnit, paddle: paddle?.bounds });

  const wall = bricks.standing.filter(({ family }) => family.isPlain).map(({ shape }) => shape);
  const photo = await driver.page.photograph();
  const area = playArea(driver, paddle, wall);
  const colour = photo && backgroundIn(photo, area, field.shapes);
  if (photo && colour) {
    const isMixed = isMottled(photo, area, [...field.shapes, ...field.captions]);
    driver.report({ type: 'background', colour, showsPage: photo.showsPage, isMixed });
    const tiles = field.shapes.filter((shape) => bricks.census.isTile(shape));
    for (const part of suspects.filter((each) => each !== 'bricks' || wall.length === 0)) {
      const search = searchFor(part, driver, paddle, ball);
      const isGap =
        showsNothing(photo, colour, search) ||
        (part === 'bricks' && showsOnlyPattern(photo, search, tiles));
      if (isGap) driver.report({ type: 'gap', part });
    }
  }
  const further = ['sizes', 'speed', 'controls', 'level-file'].filter((id) =>
    plan.wanted?.includes(id),
  );
  await driver.picture(['window', 'paddle', 'bricks', ...further], {
    parts: { bricks: wall, paddle: paddle ? [paddle.bounds] : [], ball: ball ? [ball.shape] : [] },
    paths: ball ? [ball.path] : [],
  });
}
