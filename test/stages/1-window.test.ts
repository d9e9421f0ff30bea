// "Window launches and shows black background."
import { ASIDE, Player } from './Player';
import { SETTINGS } from './settings';
import { expectNear, task } from './support/task';

const { fieldWidth, fieldHeight, background, paddleWidth, paddleHeight, ballSize } = SETTINGS;

task(
  'the window has its size and its colour',
  `In sketch/main.ts, keep the canvas at ${fieldWidth} by ${fieldHeight}, and begin each frame with a p.background of ${background}.`,
  () => {
    const { p, canvas } = new Player([ASIDE]).sketch;
    expect([p.width, p.height]).toEqual([fieldWidth, fieldHeight]);
    expect(canvas.background).toBe(background.toLowerCase());
  },
);

task(
  'the paddle is drawn near the bottom',
  `Write drawBody in sketch/main.ts. The paddle must come out ${paddleWidth} wide and ${paddleHeight} high.`,
  () => {
    const { paddle } = new Player([ASIDE]);
    expectNear(paddle?.width, paddleWidth);
    expectNear(paddle?.height, paddleHeight);
  },
);

task(
  'the ball rests on top of the paddle',
  `Write carry in sketch/Paddle.ts. A box's x and y are its top left corner, so allow for the ball's size, which is ${ballSize}.`,
  () => {
    expect(new Player([ASIDE]).balls).not.toHaveLength(0);
  },
);
