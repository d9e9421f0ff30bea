import { formatNumber } from '../../../../../sketch/arcade/formats/wording';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { BreakerNotes } from '../../../../../sketch/arcade/view/study/BreakerNotes';
import { give, LAUNCH, level, SPARE } from '../../../../games';

function study() {
  const game = new Game([level(SPARE)]);
  const notes = new BreakerNotes(game);
  notes.note(game.step([LAUNCH]));
  const play = (steps: number) => {
    for (let step = 0; step < steps; step++) notes.note(game.step());
    return notes.readout().join('\n');
  };
  return { game, play };
}

test('with several balls, the velocity and the return are those of one ball', () => {
  const { game, play } = study();
  give(game, 'multiball');
  const second = Object.assign(game.balls[1], { x: 267.5, y: 360, vx: 0, vy: 5 });
  const readout = play(2);
  expect(readout).toContain('velocity (2.5, −2.5)');
  expect(readout).toContain('vx = lerp(0, 5, 0.5) = 2.5');

  // Once that ball is lost, they are both of the first ball again.
  Object.assign(second, { x: 0, y: 399, vx: 0, vy: 5 });
  expect(play(1)).toMatch(/velocity \(0, −5\)[^]*vx = lerp\(0, 5, 0\) = 0/);
});

test('under slow ball it shows how far the ball really moves', () => {
  const { game, play } = study();
  give(game, 'slowball');
  const { y } = game.balls[0];
  expect(play(1)).toContain('moves    (0, −3.13) = 0.625·v');
  expect(game.balls[0].y - y).toBe(-3.125);
});

test('under the magnet it shows the pull, and the move that the next step really makes', () => {
  const { game, play } = study();
  game.rally.magnet.state.stepsLeft = 100;
  const [ball] = game.balls;
  for (let step = 0; step < 5; step++) {
    const [readout, { x, y }] = [play(1), { ...ball }];
    play(1);
    expect(readout).toContain(
      `moves    (${formatNumber(ball.x - x)}, ${formatNumber(ball.y - y)})`,
    );
    expect(readout).toMatch(/magnet +\(0\.\d+, 0\.\d+\), its pull[^]*velocity \+ pull/);
  }
});
