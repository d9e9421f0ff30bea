import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { ArcadeLevel } from '../../../../../sketch/arcade/rules/breaker/ArcadeLevel';
import {
  autoplay,
  brick,
  dropBalls,
  gameWithBall,
  LAUNCH,
  level,
  ofType,
  run,
  SPARE,
  STILL,
} from '../../../../games';

const overhead = level(brick(250, 300));

describe('one player', () => {
  test('the ball rests on the paddle and moves with it, until it is launched straight up', () => {
    const game = new Game([level(SPARE)]);
    expect(game.balls[0]).toMatchObject({ x: 257.5, y: 365, width: 5, height: 5 });
    run(game, 4, [{ move: -1, launch: false }]);
    expect([game.phase, game.balls[0].x]).toEqual(['ready', 237.5]);
    game.step([LAUNCH]);
    expect(game.phase).toBe('playing');
    expect(game.balls[0]).toMatchObject({ vx: 0, vy: -5 });
  });

  test('each hit takes one hit point, and a broken brick collides no more', () => {
    const game = new Game([level(brick(250, 300, { hp: 2 }), SPARE)]);
    const hits = ofType(run(game, 200, [LAUNCH]), 'brick');
    expect(hits.map((hit) => hit.brick.hp)).toEqual([1, 0]);
    expect(game.level.bricks).toHaveLength(1);
    expect(game.score).toBe(20);
  });

  test('a ball is lost only once its y exceeds 400', () => {
    const game = gameWithBall({ x: 10, y: 395, vx: 0, vy: 5 });
    game.step();
    expect(game.lives).toBe(3);
    game.step();
    expect([game.lives, game.phase, game.balls[0].y]).toEqual([2, 'ready', 365]);
  });

  test.each([
    [{}, 3],
    [{ classic: true }, 1],
    [{ classic: true, lives: 2 }, 2],
  ])('with %j the game is lost after %d misses, and then stands still', (options, misses) => {
    const game = new Game([overhead], options);
    for (let miss = 1; miss < misses; miss++) dropBalls(game);
    expect(game.isOver).toBe(false);
    expect(dropBalls(game).at(-1)).toEqual({ type: 'lost' });
    const end = game.snapshot();
    expect(run(game, 5, [{ move: 1, launch: true }])).toEqual([]);
    expect(game.snapshot()).toEqual(end);
  });

  test('levels are played in order, and the last one wins the game', () => {
    const game = new Game([overhead, { ...overhead, name: 'Second' }]);
    game.step([LAUNCH]);
    run(game, 30);
    expect([game.phase, game.level.name, game.lives]).toEqual(['ready', 'Second', 3]);
    expect(run(game, 30, [LAUNCH]).at(-1)).toEqual({ type: 'won' });
  });

  test('the levels handed in are left unchanged, so two games can share them', () => {
    const shared = new ArcadeLevel('Shared', [brick(250, 300, { hp: 2 })]);
    const before = JSON.stringify(shared);
    const game = new Game([shared]);
    autoplay(game, 1000);
    expect(game.phase).toBe('won');
    expect(JSON.stringify(shared)).toBe(before);
  });

  test('a step changes the ball, paddle and bricks in place', () => {
    const game = gameWithBall({ x: 105, y: 112, vx: 0, vy: -5 }, [brick(100, 100, { hp: 2 })]);
    const [ball, paddle, struck] = [game.balls[0], game.paddles[0], game.level.bricks[0]];
    game.step([{ move: 1, launch: false }]);
    expect([ball.vy, paddle.x, struck.hp]).toEqual([5, 245, 1]);
  });

  test('a level cleared sooner scores more, except in classic', () => {
    const bonusOf = (options: object, hp: number) =>
      ofType(autoplay(new Game([level(brick(250, 0, { hp }))], options), 9999), 'levelCleared')[0]
        .bonus;
    expect(bonusOf({}, 1)).toBe(1190);
    expect(bonusOf({}, 5)).toBeLessThan(1190);
    expect(bonusOf({ classic: true }, 1)).toBe(0);
  });

  test.each([NaN, undefined, Infinity])('a move of %p cannot spoil the paddle', (move) => {
    const game = new Game([overhead]);
    game.step([{ move: move as number, launch: false }]);
    expect(Math.abs(game.paddles[0].x - 240)).toBeLessThanOrEqual(5);
  });

  test('a game that cannot be played is refused', () => {
    expect(() => new Game([])).toThrow('at least one level');
    expect(() => new Game([overhead], { lives: 0 })).toThrow('1 life');
    expect(() => new Game([overhead], { players: 3 })).toThrow('1 or 2');
  });
});

describe('two players', () => {
  const twoPlayers = (...bricks: ReturnType<typeof brick>[]) =>
    new Game([level(...bricks, SPARE)], { players: 2 });

  test('the paddles pass through each other', () => {
    const game = twoPlayers();
    run(game, 52, [
      { move: 1, launch: false },
      { move: -1, launch: false },
    ]);
    expect(game.paddles.map(({ centreX }) => centreX)).toEqual([390, 130]);
  });

  test('they share lives and take turns to serve, and only the server can launch', () => {
    const game = twoPlayers();
    game.step([STILL, LAUNCH]);
    expect([game.phase, game.balls[0].centreX]).toEqual(['ready', 130]);
    dropBalls(game);
    game.step([LAUNCH, STILL]);
    expect([game.phase, game.balls[0].centreX, game.lives]).toEqual(['ready', 390, 2]);
    game.step([STILL, LAUNCH]);
    expect(game.phase).toBe('playing');
    dropBalls(game);
    expect(game.balls[0].centreX).toBe(130);
  });

  test('a brick scores for whoever last returned the ball', () => {
    const game = twoPlayers(brick(380, 300));
    game.step([LAUNCH]);
    Object.assign(game.balls[0], { x: 387.5, y: 350, vy: 5 });
    run(game, 30);
    expect(game.scores).toEqual([0, 10]);
  });

  test.each([
    [254, 0],
    [262, 1],
  ])('where both meet a ball at x=%d, player %d returns it, once', (x, player) => {
    const game = gameWithBall({ x, y: 362, vx: 0, vy: 5 }, [], { players: 2 });
    game.paddles[0].x = 230;
    game.paddles[1].x = 250;
    expect(ofType(run(game, 5), 'paddle')).toMatchObject([{ player }]);
  });
});
