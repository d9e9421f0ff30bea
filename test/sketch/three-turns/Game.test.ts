import { overlaps } from '../../../sketch/algorithms';
import { layBricks } from '../../../sketch/three-turns/bricks';
import { Game } from '../../../sketch/three-turns/Game';

/** A game in play, with its ball as given. */
function gameWith(ball: { x: number; y: number; vx: number; vy: number }): Game {
  const game = new Game();
  game.serve(0);
  Object.assign(game.ball, ball);
  return game;
}

test('it has the usual sizes', () => {
  const { paddle, ball } = new Game();
  const bricks = layBricks();
  expect(paddle).toMatchObject({ x: 170, y: 560, width: 60, height: 10 });
  expect(ball).toMatchObject({ x: 190, y: 290, width: 20, height: 20 });
  expect(bricks).toHaveLength(100);
  expect(bricks[0]).toEqual({ x: 2, y: 70, width: 36, height: 8, colour: 'red' });
  expect(bricks[99]).toMatchObject({ x: 362, y: 178, colour: 'darkturquoise' });
});

test.each([
  [100, 70],
  [-50, 0],
  [450, 340],
])('a mouse at %d puts the paddle at %d', (mouseX, x) => {
  const { paddle } = new Game();
  paddle.follow(mouseX);
  expect(paddle.x).toBe(x);
});

test('the ball waits to be served, and is served once', () => {
  const game = new Game();
  game.step();
  expect(game.ball.y).toBe(290);
  game.serve(2);
  game.serve(-3);
  game.step();
  expect(game.ball).toMatchObject({ x: 192, y: 294 });
});

test.each([
  ['left wall', { x: 1, y: 300, vx: -3, vy: 4 }, { vx: 3, vy: 4 }],
  ['right wall', { x: 379, y: 300, vx: 3, vy: 4 }, { vx: -3, vy: 4 }],
  ['top', { x: 100, y: 1, vx: 3, vy: -4 }, { vx: 3, vy: 4 }],
  ['paddle', { x: 190, y: 538, vx: 3, vy: 4 }, { vx: 3, vy: -4 }],
])('the %s turns the ball once', (_, before, after) => {
  const game = gameWith(before);
  for (let step = 0; step < 4; step++) {
    game.step();
    expect(game.ball).toMatchObject(after);
  }
});

test('a paddle that is driven sideways into the ball does not glue it', () => {
  const game = gameWith({ x: 20, y: 555, vx: 0, vy: 4 });
  game.paddle.follow(30);
  for (let step = 0; step < 8; step++) game.step();
  expect(game.ball.vy).toBe(-4);
  expect(overlaps(game.ball, game.paddle)).toBe(false);
});

test('at a seam one brick goes, and the ball turns', () => {
  const game = gameWith({ x: 30, y: 188, vx: 0, vy: -4 });
  game.step();
  expect(game.bricks).toHaveLength(99);
  expect(game.ball.vy).toBe(4);
});

test('the third miss loses the game', () => {
  const game = new Game();
  game.paddle.follow(0);
  const phases = [1, 2, 3].map(() => {
    game.serve(1);
    while (game.phase === 'playing') game.step();
    return game.phase;
  });
  expect(phases).toEqual(['ready', 'ready', 'lost']);
});

test.each([-2.9, -1.3, 1.7, 2.4])('a paddle that follows a ball served at %d wins', (vx) => {
  const game = new Game();
  game.serve(vx);
  for (let step = 0; step < 200_000 && game.phase === 'playing'; step++) {
    game.paddle.follow(game.ball.x);
    game.step();
  }
  expect(game).toMatchObject({ phase: 'won', turnsLeft: 3, bricks: [] });
});
