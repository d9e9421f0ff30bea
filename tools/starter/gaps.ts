// What the exercise leaves for the student to write. Each gap is cut out of the real sketch/.

export interface Gap {
  /** The stage, in test/stages, that asks for it. */
  stage: number;
  file: string;
  /** How the first line of a function begins. Its whole body is cut out. */
  bodyOf?: string;
  /** Or, how the first and the last of some lines begin. */
  lines?: [first: string, last?: string];
  todo: string;
  /** What stands in until then, so that the project builds and runs. */
  meanwhile?: string[];
}

export const GAPS: Gap[] = [
  {
    stage: 1,
    file: 'sketch/main.ts',
    bodyOf: 'for (const body of bodies())',
    todo: 'Draw the body with p.image. Pass it images[body.sprite]!, and then the x, y, width and height of the body.',
  },
  {
    stage: 1,
    file: 'sketch/Paddle.ts',
    bodyOf: 'carry(',
    todo: 'Set ball.x and ball.y, which are its top left corner. this.centreX is the middle of the paddle.',
  },
  {
    stage: 2,
    file: 'sketch/Paddle.ts',
    bodyOf: 'move(',
    todo: 'Move by Paddle.SPEED in that direction. this.placeAt keeps the paddle inside the window.',
  },
  {
    stage: 2,
    file: 'sketch/main.ts',
    lines: ['if (p.keyIsDown(p.LEFT_ARROW))', 'if (p.keyIsDown(p.RIGHT_ARROW))'],
    todo: 'Move the paddle while an arrow key is held. Ask with p.keyIsDown(p.LEFT_ARROW).',
  },
  {
    stage: 3,
    file: 'sketch/Level.ts',
    bodyOf: 'static from(',
    todo: 'Make a Brick of each entry in json.bricks. Leave out any that lies wholly outside FIELD, since the ball could never reach it.',
    meanwhile: ['return new Level(json.name, []);'],
  },
  {
    stage: 4,
    file: 'sketch/main.ts',
    bodyOf: 'p.keyPressed =',
    todo: "If p.key is ' ' and the phase is 'ready', launch the ball with paddle.returnBall, and set the phase to 'playing'.",
  },
  {
    stage: 4,
    file: 'sketch/main.ts',
    lines: ['level.meet(ball);', 'ball.move();'],
    todo: 'Let the level meet the ball, and then move the ball.',
  },
  {
    stage: 4,
    file: 'sketch/Ball.ts',
    bodyOf: 'move(',
    todo: 'Add the velocity to the position. Use this.turn if the ball is then past a side or the top, and end with this.keepWithinWalls.',
  },
  {
    stage: 4,
    file: 'sketch/algorithms.ts',
    bodyOf: 'export function rebound(',
    todo: "Write the brief's rebound. Its speed_x and speed_y are vx and vy here. Make both tests before you change either.",
    meanwhile: ['return false;'],
  },
  {
    stage: 4,
    file: 'sketch/Level.ts',
    bodyOf: 'for (const brick of bricks)',
    todo: 'Copy the ball with { ...ball }, and try rebound on the copy. If it hits, or the ball overlaps the brick already, add the brick to strike.bricks. Note in strike each axis on which the copy was turned.',
  },
  {
    stage: 4,
    file: 'sketch/Brick.ts',
    bodyOf: 'hit(',
    todo: 'Take the damage from this.hp, which never goes below 0.',
  },
  {
    stage: 5,
    file: 'sketch/Paddle.ts',
    bodyOf: 'meet(',
    todo: 'Call this.returnBall if the ball is falling and overlaps the paddle.',
  },
  {
    stage: 5,
    file: 'sketch/main.ts',
    lines: ['paddle.meet(ball);'],
    todo: 'Let the paddle meet the ball.',
  },
  {
    stage: 6,
    file: 'sketch/algorithms.ts',
    bodyOf: 'export function lerp(',
    todo: 'Write the interpolation. It must also work when `to` is less than `from`.',
    meanwhile: ['return from;'],
  },
  {
    stage: 6,
    file: 'sketch/Paddle.ts',
    bodyOf: 'offsetOf(',
    todo: "Divide the distance between the two centres by half the paddle's width, and clamp it.",
    meanwhile: ['return 0;'],
  },
  {
    stage: 6,
    file: 'sketch/Paddle.ts',
    lines: ['const offset = this.offsetOf(ball);', 'ball.vy ='],
    todo: 'Replace the next two lines, which always send the ball straight up. Use lerp and this.offsetOf. From the centre to an edge, vx goes from 0 to 5 or -5, and the rise goes from 5 to 0 but is never less than Paddle.LEAST_RISE.',
    meanwhile: ['ball.vx = 0;', 'ball.vy = -Paddle.RETURN_SPEED;'],
  },
  {
    stage: 7,
    file: 'sketch/Level.ts',
    bodyOf: 'get isCleared(',
    todo: 'Say whether no brick is left.',
    meanwhile: ['return false;'],
  },
  {
    stage: 7,
    file: 'sketch/main.ts',
    lines: ['if (level.isCleared)'],
    todo: "Set the phase to 'won' if the level is cleared.",
  },
  {
    stage: 8,
    file: 'sketch/Ball.ts',
    bodyOf: 'get isLost(',
    todo: 'Say whether the ball is below the bottom of FIELD.',
    meanwhile: ['return false;'],
  },
  {
    stage: 8,
    file: 'sketch/main.ts',
    lines: ['else if (ball.isLost)'],
    todo: "Otherwise, set the phase to 'lost' if the ball is lost.",
  },
];
