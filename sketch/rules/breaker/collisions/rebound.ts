import type { Box, MovingBox } from '../../geometry';

/**
 * The brief's collision test, line for line. It looks one step ahead along each axis, turns the
 * box on each axis that would hit, and says whether any did.
 *
 *     if (rebound(ball, brick)) brick.hit();
 *
 * It has two known faults. Of two bricks side by side, the first turns the box away, so the second
 * is never hit. And neither test sees a box that meets a corner diagonally.
 */
export function rebound(movingBox: MovingBox, rect: Box): boolean {
  let hit = false;
  if (
    movingBox.x + movingBox.width + movingBox.vx > rect.x &&
    movingBox.x + movingBox.vx < rect.x + rect.width &&
    movingBox.y + movingBox.height > rect.y &&
    movingBox.y < rect.y + rect.height
  ) {
    movingBox.vx = 0 - movingBox.vx;
    hit = true;
  }
  if (
    movingBox.x + movingBox.width > rect.x &&
    movingBox.x < rect.x + rect.width &&
    movingBox.y + movingBox.height + movingBox.vy > rect.y &&
    movingBox.y + movingBox.vy < rect.y + rect.height
  ) {
    movingBox.vy = 0 - movingBox.vy;
    hit = true;
  }
  return hit;
}
