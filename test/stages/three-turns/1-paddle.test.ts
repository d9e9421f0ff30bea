// The paddle is drawn, and the player moves it.
import { centreOf } from '../support/Canvas';
import { expectNear, task } from '../support/task';
import { Player } from './Player';
import { SETTINGS } from './settings';

const { fieldWidth, paddleWidth } = SETTINGS;

function paddleWithMouseAt(x: number) {
  const player = new Player();
  player.sketch.moveMouse(x);
  player.sketch.run(90);
  return player.paddle;
}

task(
  'the centre of the paddle follows the mouse',
  `Write follow in sketch/Paddle.ts. The paddle's x is its left edge, and it is ${paddleWidth} wide.`,
  () => {
    expectNear(centreOf(paddleWithMouseAt(100)).x, 100, 3);
    expectNear(paddleWithMouseAt(100).width, paddleWidth);
  },
);

task(
  'the paddle stays inside the window',
  "In follow of sketch/Paddle.ts, clamp x between 0 and the field's width less the paddle's.",
  () => {
    expectNear(paddleWithMouseAt(1).x, 0);
    expectNear(paddleWithMouseAt(fieldWidth - 1).x, fieldWidth - paddleWidth);
  },
);
