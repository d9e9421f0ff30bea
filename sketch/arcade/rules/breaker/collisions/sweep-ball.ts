import { isSameBox, pathOf, touches } from '../../geometry';
import type { Box } from '../../../../algorithms';
import { leastBy } from '../../lists';
import type { ArcadeBall } from '../ArcadeBall';
import { ArcadeBrick } from '../ArcadeBrick';
import type { ArcadeLevel } from '../ArcadeLevel';
import type { Turn } from '../events';
import { FIELD } from '../../../../Body';
import { ArcadePaddle } from '../ArcadePaddle';
import type { Arena } from './Collisions';
import { EPSILON, sweep, type Impact } from './sweep';

/** The walls are thick boxes round the field, so they are met just as bricks are. */
const THICK = 1000;
const LEFT_WALL = { x: -THICK, y: -THICK, width: THICK, height: 3 * THICK };
const RIGHT_WALL = { ...LEFT_WALL, x: FIELD.width };
const CEILING = { x: -THICK, y: -THICK, width: 3 * THICK, height: THICK };

/** A ball rattling in a gap barely wider than itself gives up the rest of its step after this. */
const MOST_CONTACTS = 100;

interface Contact extends Impact {
  obstacle: Box;
}

/**
 * Sweeps the ball along its path, settles the earliest contact, and carries on from there.
 * It meets the walls, the paddles and, if it is given one, the bricks of `level`.
 */
export function sweepBall(ball: ArcadeBall, arena: Arena, level?: ArcadeLevel): void {
  ball.keepWithinWalls();
  let dx = ball.vx * arena.pace;
  let dy = ball.vy * arena.pace;
  // The axes that have turned at this instant. None may turn twice.
  let turnedX = false;
  let turnedY = false;

  for (let count = 0; count < MOST_CONTACTS; count++) {
    const obstacles = obstaclesTouching(pathOf(ball, dx, dy), ball, arena, level);
    const contacts = obstacles.length > 0 ? earliestContacts(ball, dx, dy, obstacles) : undefined;
    if (!contacts?.[0]) {
      ball.x += dx;
      ball.y += dy;
      return;
    }

    const { time } = contacts[0];
    advance(ball, dx, dy, contacts[0]);
    const paddle = nearestPaddle(ball, contacts);
    if (paddle) return arena.onPaddle(ball, paddle);

    if (time > 0) turnedX = turnedY = false;
    const faceX = isTurnedOn('x', contacts, arena);
    const faceY = isTurnedOn('y', contacts, arena);
    const cornerAlone = !faceX && !faceY && isTurnedOn('corner', contacts, arena);
    const turnX: boolean = (faceX || cornerAlone) && !turnedX;
    const turnY: boolean = (faceY || cornerAlone) && !turnedY;
    ball.turn(turnX, turnY);
    report(ball, contacts, { turnX, turnY }, arena);

    // A face on an axis that has just turned means a gap as wide as the ball: slide along it.
    dx *= (1 - time) * (turnX ? -1 : faceX ? 0 : 1);
    dy *= (1 - time) * (turnY ? -1 : faceY ? 0 : 1);
    turnedX ||= turnX;
    turnedY ||= turnY;
  }
}

function obstaclesTouching(path: Box, ball: ArcadeBall, arena: Arena, level?: ArcadeLevel): Box[] {
  const obstacles: Box[] = level?.bricksTouching(path) ?? [];
  if (path.x <= 0) obstacles.push(LEFT_WALL);
  if (path.x + path.width >= FIELD.width) obstacles.push(RIGHT_WALL);
  if (path.y <= 0) obstacles.push(CEILING);
  // A rising ball ignores the paddles, so it can never be returned twice.
  if (ball.isFalling && path.y + path.height >= ArcadePaddle.TOP) obstacles.push(...arena.paddles);
  return obstacles;
}

/** The first contact on the way, and all others at the same instant. */
function earliestContacts(ball: ArcadeBall, dx: number, dy: number, obstacles: Box[]): Contact[] {
  const contacts: Contact[] = [];
  let first = Infinity;
  let last = 0;
  let swept: Box | undefined;
  let impact: Impact | null = null;
  for (const obstacle of obstacles) {
    if (obstacle instanceof ArcadePaddle) impact = sweepPaddle(ball, dx, dy, obstacle);
    // Bricks that are stacked on one spot need only one sweep between them.
    else if (!swept || !isSameBox(swept, obstacle)) impact = sweep(ball, dx, dy, obstacle);
    swept = obstacle;
    if (!impact || impact.time >= first + EPSILON) continue;
    contacts.push({ time: impact.time, on: impact.on, obstacle });
    first = Math.min(first, impact.time);
    last = Math.max(last, impact.time);
  }
  return last < first + EPSILON ? contacts : contacts.filter(({ time }) => time < first + EPSILON);
}

/** Whether the ball meets anything in this way that it cannot go through. */
function isTurnedOn(way: Impact['on'], contacts: Contact[], arena: Arena): boolean {
  return contacts.some(
    ({ on, obstacle }) =>
      on === way && !(obstacle instanceof ArcadeBrick && arena.burnsThrough(obstacle)),
  );
}

/** A paddle is kinder than a brick: any touch counts, even a graze, or its own slide into a ball. */
function sweepPaddle(ball: Box, dx: number, dy: number, paddle: Box): Impact | null {
  if (touches(ball, paddle)) return { time: 0, on: 'y' };
  const hair = 1e-6;
  const { x, y, width, height } = paddle;
  return sweep(ball, dx, dy, { x: x - hair, y, width: width + 2 * hair, height });
}

/** Moves the ball up to a contact. It is set on the face exactly, so rounding cannot sink it in. */
function advance(ball: ArcadeBall, dx: number, dy: number, { time, on, obstacle }: Contact): void {
  if (on === 'y') ball.x += dx * time;
  else ball.x = dx > 0 ? obstacle.x - ball.width : obstacle.x + obstacle.width;
  if (on === 'x') ball.y += dy * time;
  else ball.y = dy > 0 ? obstacle.y - ball.height : obstacle.y + obstacle.height;
}

function nearestPaddle(ball: ArcadeBall, contacts: Contact[]): ArcadePaddle | undefined {
  // The paddles come last among the obstacles, and there are at most two.
  const paddles = contacts
    .slice(-2)
    .map(({ obstacle }) => obstacle)
    .filter((box) => box instanceof ArcadePaddle);
  return leastBy(paddles, (paddle) => Math.abs(paddle.centreX - ball.centreX));
}

function report(ball: ArcadeBall, contacts: Contact[], turn: Turn, arena: Arena): void {
  for (const { obstacle } of contacts) {
    if (obstacle instanceof ArcadeBrick) arena.onBrick(ball, obstacle, turn);
  }
  if (contacts.some(({ obstacle }) => !(obstacle instanceof ArcadeBrick))) arena.onWall(ball, turn);
}
