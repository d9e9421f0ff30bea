import { Game } from '../../sketch/Game';
import { Level } from '../../sketch/Level';

const gameWithBrickAt = (x: number) =>
  new Game(Level.from({ name: 'One brick', bricks: [{ x, y: 200, id: 'brick_red' }] }));

test('destroying the last brick wins the game', () => {
  const game = gameWithBrickAt(250);
  game.launch();
  for (let step = 0; step < 40; step++) game.step();
  expect(game.phase).toBe('won');
});

function play(game: Game, steps: number, direction = 0): void {
  for (let step = 0; step < steps; step++) game.step(direction);
}

test('the ball rides on the paddle until it is launched, and is launched only once', () => {
  const game = gameWithBrickAt(0);
  play(game, 10, -1);
  expect(game.ball).toMatchObject({ x: 207.5, y: 365 });
  game.launch();
  play(game, 10);
  game.launch();
  expect(game.ball.y).toBe(315);
});

test('a miss loses the game, and then nothing moves', () => {
  const game = gameWithBrickAt(0);
  game.launch();
  play(game, 200, 1);
  play(game, 10, -1);
  expect([game.phase, game.paddle.x]).toEqual(['lost', 480]);
});
