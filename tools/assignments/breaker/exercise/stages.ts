// What the exercise leaves for the student to write. Each gap is cut out of the real sketch/.
import type { Stage } from '../../../marker/Exercise';

export const STAGES: Stage[] = [
  {
    item: 'window',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/main.ts',
        head: 'function drawBody(',
        todo: 'Draw the body with p.image, at its own place and size. imageOf gives the picture of a sprite.',
      },
      {
        file: 'sketch/Paddle.ts',
        head: 'carry(',
        todo: 'Set ball.x and ball.y, which are its top left corner. this.centreX is the middle of the paddle.',
      },
    ],
  },
  {
    item: 'paddle',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Paddle.ts',
        head: 'move(',
        todo: 'Move by Paddle.SPEED in that direction. this.placeAt keeps the paddle inside the window.',
      },
      {
        file: 'sketch/main.ts',
        head: 'function heldDirection(',
        todo: 'Give -1 while the left arrow is held, 1 for the right arrow, and 0 for neither. Ask with p.keyIsDown(p.LEFT_ARROW).',
        meanwhile: ['return 0;'],
      },
    ],
  },
  {
    item: 'bricks',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Level.ts',
        head: 'static from(',
        todo: 'Make a Brick of each entry in json.bricks. Leave out any that lies wholly outside FIELD, since the ball could never reach it.',
        meanwhile: ['return new Level(json.name, []);'],
      },
    ],
  },
  {
    item: 'brick-hit',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/main.ts',
        head: 'p.keyPressed =',
        todo: "Have the game launch its ball if p.key is ' ', which is Space.",
      },
      {
        file: 'sketch/Game.ts',
        head: 'launch(',
        todo: "If the phase is 'ready', send the ball up with the paddle's returnBall, and set the phase to 'playing'.",
      },
      {
        file: 'sketch/Ball.ts',
        head: 'move(',
        todo: 'Add the velocity to the position. Use this.turn if the ball is then past a side or the top, and end with this.keepWithinWalls.',
      },
      {
        file: 'sketch/algorithms.ts',
        head: 'export function rebound(',
        todo: "Write the brief's rebound. Its speed_x and speed_y are vx and vy here. Make both tests before you change either.",
        meanwhile: ['return false;'],
      },
      {
        file: 'sketch/Level.ts',
        head: 'for (const brick of bricks)',
        todo: 'Copy the ball with { ...ball }, and try rebound on the copy. If it hits, or the ball overlaps the brick already, add the brick to strike.bricks. Note in strike each axis on which the copy was turned.',
      },
      {
        file: 'sketch/Brick.ts',
        head: 'hit(',
        todo: 'Take the damage from this.hp, which never goes below 0.',
      },
    ],
  },
  {
    item: 'paddle-hit',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Paddle.ts',
        head: 'meet(',
        todo: 'Call this.returnBall if the ball is falling and overlaps the paddle.',
      },
    ],
  },
  {
    item: 'velocity',
    gaps: [
      {
        file: 'sketch/algorithms.ts',
        head: 'export function lerp(',
        todo: 'Write the interpolation. It must also work when `to` is less than `from`.',
        meanwhile: ['return from;'],
      },
      {
        file: 'sketch/Paddle.ts',
        head: 'offsetOf(',
        todo: "Divide the distance between the two centres by half the paddle's width, and clamp it.",
        meanwhile: ['return 0;'],
      },
      {
        file: 'sketch/Paddle.ts',
        head: 'returnBall(',
        todo: "Replace the next two lines, which always send the ball straight up. Use lerp and this.offsetOf. From the centre to an edge, the sideways speed grows from 0 to Paddle.RETURN_SPEED, and the rise falls from that speed to 0 but is never less than Paddle.LEAST_RISE. Then set the ball on the paddle's top.",
        meanwhile: ['ball.vx = 0;', 'ball.vy = -Paddle.RETURN_SPEED;'],
      },
    ],
  },
  {
    item: 'win',
    gaps: [
      {
        file: 'sketch/Level.ts',
        head: 'get isCleared(',
        todo: 'Say whether no brick is left.',
        meanwhile: ['return false;'],
      },
      {
        file: 'sketch/Game.ts',
        head: 'private checkWin(',
        todo: "Set the phase to 'won' if the level is cleared.",
      },
    ],
  },
  {
    item: 'loss',
    gaps: [
      {
        file: 'sketch/Ball.ts',
        head: 'get isLost(',
        todo: 'Say whether the ball is below the bottom of FIELD.',
        meanwhile: ['return false;'],
      },
      {
        file: 'sketch/Game.ts',
        head: 'private checkLoss(',
        todo: "Set the phase to 'lost' if the ball is lost.",
      },
    ],
  },
];
