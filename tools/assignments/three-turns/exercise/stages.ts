// What the exercise leaves for the student to write. Each gap is cut out of sketch/three-turns/.
import type { Stage } from '../../../marker/Exercise';

export const STAGES: Stage[] = [
  {
    item: 'paddle',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Paddle.ts',
        head: 'follow(',
        todo: "Set this.x, which is the left edge, so that the paddle's centre is under the mouse. clamp can keep all of it inside FIELD.",
      },
    ],
  },
  {
    item: 'bricks',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/bricks.ts',
        head: 'export function layBricks(',
        todo: 'Make a Brick for each row and column of BRICKS. Work out the width that fills FIELD, with half a gap at each side.',
        meanwhile: ['return [];'],
      },
    ],
  },
  {
    item: 'paddle-hit',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Game.ts',
        head: 'serve(',
        todo: "A click calls this. If the phase is 'ready', give the ball that vx, and set the phase to 'playing'.",
      },
      {
        file: 'sketch/Paddle.ts',
        head: 'meet(',
        todo: 'Send the ball back up if it overlaps the paddle.',
      },
    ],
  },
  {
    item: 'walls',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Ball.ts',
        head: 'move(',
        todo: 'After the next two lines, turn a ball that has gone past the left side, the right side or the top of FIELD.',
        meanwhile: ['this.x += this.vx;', 'this.y += this.vy;'],
      },
    ],
  },
  {
    item: 'brick-hit',
    isNeededLater: true,
    gaps: [
      {
        file: 'sketch/Game.ts',
        head: 'private hitBrick(',
        todo: 'Find one brick that the ball overlaps. If there is one, take it out of this.bricks, and turn the ball on the y axis.',
      },
    ],
  },
  {
    item: 'turns',
    gaps: [
      {
        file: 'sketch/Game.ts',
        head: 'private endTurn(',
        todo: "Count the turn off. If any are left, make a new Ball and set the phase to 'ready'. If none is, set it to 'lost'.",
      },
    ],
  },
  {
    item: 'loss',
    gaps: [
      {
        file: 'sketch/main.ts',
        head: 'function showMessage(',
        todo: 'Write the message with p.text, in large letters, near the middle of FIELD.',
      },
    ],
  },
  {
    item: 'win',
    gaps: [
      {
        file: 'sketch/Game.ts',
        head: 'step(',
        todo: "After these lines, set the phase to 'won' if no brick is left.",
        meanwhile: [
          "if (this.phase !== 'playing') return;",
          'this.ball.move();',
          'this.paddle.meet(this.ball);',
          'this.hitBrick();',
          'if (this.ball.y > FIELD.height) this.endTurn();',
        ],
      },
    ],
  },
  // As in the brief, this stage tries the student's own answer to stage 3.
  { item: 'no-glue', gaps: [] },
];
