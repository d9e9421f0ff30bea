// The marker's reasoning from first frame to verdict, on simulated games.
import { covers } from '../../../../tools/marker/driver/geometry';
import type { Shape } from '../../../../tools/marker/observations';
import { both, simulate, type Quirk } from './simulation';
import { box, rows, ToyGame } from './ToyGame';

const NEED_A_BALL: string[] = ['brick-hit', 'paddle-hit', 'velocity', 'win', 'loss'];
const NEED_BRICKS: string[] = ['bricks', 'brick-hit', 'win'];
const nothing = () => {};
const none = () => [];
const mirror: ToyGame['onPaddle'] = (ball) => void (ball.vy = -ball.vy);
const flying = (vx: number, vy: number) => ({
  serveKey: undefined,
  balls: [{ x: 260, y: 340, vx, vy }],
});
/** Bricks that take five hits, and are too faint after two to pass for bricks by their looks. */
const fading = (game: ToyGame): Partial<ToyGame> => {
  const hits = new Map<object, number>();
  return {
    bricks: rows(1, 6, 40, 16, 40, 48),
    onBrick(ball, brick) {
      if (ball.vy * (brick.y - ball.y) < 0) return;
      ball.vy = -ball.vy;
      hits.set(brick, (hits.get(brick) ?? 0) + 1);
      game.bricks = game.bricks.filter((each) => hits.get(each) !== 5);
    },
    drawBricks: () =>
      game.bricks.map((brick) => ({
        ...box(brick.x, brick.y, brick.w, brick.h, hits.has(brick) ? '#c64' : '#c63'),
        alpha: 1 / (1 + (hits.get(brick) ?? 0)),
      })),
  };
};
const tiles = (size: number, paint: string) =>
  rows(9, 11, size, size, 20, 48 - size).map((tile) => box(tile.x, tile.y - 40, size, size, paint));

describe('sound games of other kinds pass all eight', () => {
  test.each<[string, Quirk]>([
    ['the plain game', () => ({})],
    ['a ball that flies from the start', () => flying(2, -4)],
    [
      'see-through bricks',
      (game) => ({
        drawBricks: () =>
          ToyGame.prototype.drawBricks.call(game).map((each) => ({ ...each, alpha: 0.3 })),
      }),
    ],
    [
      'Space that pauses, and a paddle that waits until the up arrow has served',
      (game) => {
        let isPaused = false;
        return {
          serveKey: 'ArrowUp',
          onKey: (key) => void (isPaused = isPaused !== (key === ' ')),
          movePaddle: () => void (game.serveKey || ToyGame.prototype.movePaddle.call(game)),
          step: () => void (isPaused || ToyGame.prototype.step.call(game)),
        };
      },
    ],
    [
      'one wide brick that goes at the serve, and a win in unknown words',
      (game) => ({
        bricks: [...rows(1, 6), { x: 260, y: 150, w: 240, h: 30 }],
        ...flying(0, -4),
        drawBricks: () =>
          game.bricks.map(({ x, y, w, h }) => box(x, y, w, h, w > 99 ? '#3c3' : '#c63')),
        onCleared: () => void (game.pageLines = ['Wygrałeś!']),
      }),
    ],
    [
      'a paddle that turns a large, slow ball well before they touch',
      (game) => ({
        ballSize: 24,
        balls: [{ x: 260, y: 340, vx: 0, vy: -2 }],
        paddle: { ...game.paddle, w: 90, h: 34 },
        drawPaddle: () => [box(game.paddle.x, 375, 90, 10)],
        onPaddle: (ball, t) => void Object.assign(ball, { vx: 2 * t, vy: -2 }),
      }),
    ],
    [
      'a ball that seems to be wide of the paddle and is returned, and a win in unknown words',
      (game) => ({
        ...flying(4, 3),
        paddle: { ...game.paddle, w: 96 },
        drawPaddle: () => [box(game.paddle.x, 375, 56, 10)],
        onCleared: () => void (game.pageLines = ['Wygrałeś!']),
      }),
    ],
    [
      'a patterned backdrop, with tiles larger than the bricks',
      () => ({ scenery: () => tiles(56, '#111') }),
    ],
    [
      'a backdrop that drifts in jerks, behind a slow paddle on A and D',
      (game) => {
        let frames = 0;
        return {
          ...flying(0.5, -2),
          scenery: () =>
            tiles(46, '#111').map((tile) => ({
              ...tile,
              x: tile.x + (Math.floor(frames / 30) % 40),
            })),
          movePaddle() {
            frames++;
            game.paddle.x += 4 * (+game.held.has('d') - +game.held.has('a'));
          },
        };
      },
    ],
    [
      'a quick paddle, in a game that is lost before its speed can be measured',
      (game) => ({
        ...flying(4, 1.7),
        paddleSpeed: 12,
        onMissed: () => void (game.reloaded = true),
      }),
    ],
    [
      'a new ball of another colour, which sets off downward',
      (game) => {
        const [first] = game.balls;
        return {
          onMissed: () => void (game.balls = [{ x: 100, y: 140, vx: 3, vy: 3 }]),
          drawBalls: () =>
            game.balls.map((ball) => box(ball.x, ball.y, 6, 6, ball === first ? '#f00' : '#0f0')),
        };
      },
    ],
    [
      'a game that starts as Space comes up, with a ball that leaves no time to lose',
      (game) => {
        const menu = { drawBricks: none, drawPaddle: none, drawBalls: none };
        let wasHeld = false;
        const step = () => {
          if (wasHeld && !game.held.has(' ')) {
            for (const name of [...Object.keys(menu), 'step']) Reflect.deleteProperty(game, name);
          }
          wasHeld = game.held.has(' ');
        };
        const balls = [{ x: 270, y: 180, vx: 3, vy: 3 }];
        return { ...menu, step, balls, serveKey: undefined, paddleSpeed: 4 };
      },
    ],
    ['a cloud behind one brick', () => ({ scenery: () => [box(120, 50, 60, 40, '#335')] })],
    [
      'a black field beside a wider, coloured panel',
      () => ({ canvasWidth: 1200, panels: () => [box(860, 200, 680, 400, '#46a')] }),
    ],
    [
      'square bricks, a little smaller than a square paddle',
      () => ({
        paddle: { x: 260, y: 365, w: 54, h: 54 },
        balls: [{ x: 260, y: 335, vx: 0, vy: -5 }],
        bricks: rows(1, 5, 46, 46, 110, 30),
      }),
    ],
    [
      'a paddle whose left end follows the mouse, unless that would take it past the wall',
      ({ paddle }) => ({
        movePaddle: nothing,
        onPointer: (x) => void (x + paddle.w < 510 && (paddle.x = x + paddle.w / 2)),
        bricks: rows(2, 4, 40, 16, 360),
      }),
    ],
    [
      'a serve key that is named in a list',
      () => ({ serveKey: 'u', pageLines: ['← →: move U: launch'] }),
    ],
    ['a serve key that is named nowhere', () => ({ serveKey: 'j' })],
    ['tough bricks that fade', fading],
    [
      'a paddle that follows the mouse only once the field has been clicked',
      (game) => ({
        ...flying(1, -2),
        movePaddle: nothing,
        onClick: () => void (game.onPointer = (x) => void (game.paddle.x = x)),
      }),
    ],
    [
      'a lost ball that is drawn once more, higher up, before it is put on the paddle',
      (game) => ({
        onMissed(ball) {
          Object.assign(ball, { y: ball.y - 12, vx: 0, vy: -5 });
          game.serveKey = ' ';
        },
        movePaddle() {
          ToyGame.prototype.movePaddle.call(game);
          if (game.serveKey) game.balls[0].y = 367;
        },
      }),
    ],
    [
      'a menu whose button is a picture',
      (game) => {
        const button = { ...box(400, 300, 100, 30), kind: 'image' as const };
        const menu = { step: nothing, drawBricks: none, drawPaddle: none, drawBalls: none };
        const screen = { ...menu, scenery: () => [button] };
        const start = () =>
          Object.keys(screen).forEach((name) => Reflect.deleteProperty(game, name));
        return { ...screen, onClick: (at) => void (covers(button, at) && start()) };
      },
    ],
    [
      'a first level that the ball clears before it ever comes down',
      (game) => ({
        serveKey: undefined,
        balls: [{ x: 100, y: 340, vx: 0.3, vy: -1.5 }],
        bricks: [{ x: 158, y: 50, w: 40, h: 20 }],
        onCleared() {
          game.bricks = rows(2, 6);
          game.balls = [{ x: 260, y: 340, vx: 2, vy: -4 }];
        },
      }),
    ],
    [
      'a paddle that is dead until a key that is named nowhere has served',
      (game) => ({
        serveKey: 'j',
        movePaddle: () => void (game.serveKey || ToyGame.prototype.movePaddle.call(game)),
      }),
    ],
    [
      'a few square bricks of about the size of the ball',
      () => ({
        ballSize: 20,
        balls: [{ x: 260, y: 360, vx: 0, vy: -5 }],
        bricks: rows(1, 7, 24, 24, 110, 26),
      }),
    ],
    [
      'a paddle that lifts the ball far out of itself',
      () => ({
        onPaddle(ball, t) {
          ToyGame.prototype.onPaddle(ball, t);
          ball.y -= 45;
        },
      }),
    ],
    [
      'a paddle that glides to the mouse from the far left',
      ({ paddle }) => {
        let target = (paddle.x = 30);
        return {
          movePaddle: () => void (paddle.x += (target - paddle.x) / 20),
          onPointer: (x) => void (target = x),
        };
      },
    ],
  ])('%s', async (_, quirk) => {
    expect((await simulate(quirk)).notPassed).toEqual({ fail: [], unsure: [] });
  });
});

describe('a fault fails its own item, and those that it puts out of reach', () => {
  test.each<[string, Quirk, string[]]>([
    [
      'bricks that always send the ball up, so that it rebounds only from their tops',
      (game) => ({
        bricks: rows(3, 8),
        onBrick(ball, brick) {
          ToyGame.prototype.onBrick.call(game, ball, brick);
          ball.vy = -Math.abs(ball.vy);
        },
      }),
      ['velocity'],
    ],
    ['a grey field', () => ({ background: '#ccc' }), ['window']],
    [
      'a green field beside a wider, black panel',
      () => ({ canvasWidth: 1200, background: '#284' }),
      ['window'],
    ],
    ['no bricks drawn', () => ({ drawBricks: () => [] }), NEED_BRICKS],
    [
      'no bricks, on a patterned backdrop',
      () => ({ drawBricks: () => [], scenery: () => tiles(30, '#000') }),
      NEED_BRICKS,
    ],
    ['no ball drawn', () => ({ drawBalls: () => [], moveBall: nothing }), NEED_A_BALL],
    [
      'a paddle that does not move',
      () => ({ movePaddle: nothing }),
      ['paddle', 'velocity', 'win', 'loss'],
    ],
    [
      'bricks that stay',
      () => ({ onBrick: (ball) => void (ball.vy = -ball.vy) }),
      ['brick-hit', 'win'],
    ],
    [
      'a paddle that lets the ball through',
      () => ({ onPaddle: nothing }),
      ['paddle-hit', 'velocity', 'win'],
    ],
    ['no win', () => ({ onCleared: nothing }), ['win']],
    [
      'tough bricks that fade, and no win',
      (game) => ({ ...fading(game), onCleared: nothing }),
      ['win'],
    ],
    [
      'a ball that is turned far below the floor, and flies back in',
      () => ({ onMissed: (ball) => void (ball.y > 460 && (ball.vy = -Math.abs(ball.vy))) }),
      ['loss'],
    ],
    [
      'a paddle that lets the ball through, and a new ball straight above the lost one',
      (game) => ({
        onPaddle: nothing,
        onMissed: (ball) => void Object.assign(ball, { x: game.paddle.x, y: 367, vy: -5 }),
      }),
      ['paddle-hit', 'velocity', 'win'],
    ],
    ['a ball that falls on', () => ({ onMissed: nothing }), ['loss']],
    [
      'a ball that falls on beside a running clock',
      () => {
        let frames = 0;
        const clock = () => [
          { words: `Time ${Math.floor(frames++ / 60)}`, x: 40, y: 12, w: 60, h: 12 },
        ];
        return {
          onMissed: nothing,
          onCleared() {
            this.balls = [];
          },
          captions: clock,
        };
      },
      ['loss'],
    ],
    [
      'a solid floor',
      () => ({ onMissed: (ball) => void (ball.vy = -Math.abs(ball.vy)) }),
      ['loss'],
    ],
    [
      'a mirror under a fast ball on the diagonal, which cannot be aimed',
      () => ({
        ...flying(6, -6),
        onPaddle: mirror,
        canvasWidth: 780,
        width: 780,
        ballSize: 14,
        paddleSpeed: 8,
        paddle: { x: 260, y: 385, w: 110, h: 14 },
        bricks: rows(3, 15, 42, 20, 40, 8),
      }),
      ['velocity'],
    ],
    [
      'a lone brick that stays, under a ball so fast that its loss follows the touch at once',
      () => ({
        ...flying(3, -3),
        bricks: [{ x: 260, y: 190, w: 100, h: 50 }],
        onBrick: nothing,
        onPaddle: (ball) => void (ball.vy = -ball.vy - 2),
      }),
      ['brick-hit', 'velocity', 'win'],
    ],
    [
      'a swarm of balls nearly the size of the bricks, and no win',
      (game) => ({
        drawBricks: () => game.bricks.map(({ x, y, w, h }) => box(x, y, w, h)),
        balls: Array.from({ length: 30 }, () => ({ x: 260, y: 367, vx: 0, vy: -5 })),
        bricks: rows(2, 30, 8, 8, 140, 0),
        onPaddle: (ball, t) => {
          const angle = t + (game.random() - 0.5) / 8;
          Object.assign(ball, { vx: 5 * Math.sin(angle), vy: -5 * Math.cos(angle) });
        },
        onCleared: nothing,
      }),
      ['win'],
    ],
  ])('%s', async (_, quirk, fail) => {
    expect((await simulate(quirk)).notPassed).toEqual({ fail, unsure: [] });
  });
});

describe('what the marker cannot see or do is unsure, and never a fail', () => {
  test.each<[string, Quirk, string[]]>([
    [
      'a game that is played from the top',
      (game) => {
        const flipped = (draw: () => Shape[]) => () =>
          draw.call(game).map((shape) => ({ ...shape, y: 400 - shape.y }));
        const { drawBricks, drawPaddle, drawBalls } = game;
        return {
          ...flying(2, -4),
          drawBricks: flipped(drawBricks),
          drawPaddle: flipped(drawPaddle),
          drawBalls: flipped(drawBalls),
        };
      },
      ['window', 'paddle', 'bricks', ...NEED_A_BALL],
    ],
    [
      'bricks drawn in a way that it cannot follow',
      (game) => ({ unfollowed: game.drawBricks(), drawBricks: () => [] }),
      NEED_BRICKS,
    ],
    [
      'a ball drawn in such a way',
      () => ({ unfollowed: [box(90, 250, 6, 6)], drawBalls: () => [], moveBall: nothing }),
      NEED_A_BALL,
    ],
    [
      'a pickup that falls where the ball cannot be followed',
      (game) => {
        const pickup = box(260, 100, 12, 12, '#0f0');
        return {
          bricks: rows(4, 10, 40, 16, 60),
          drawBalls: () => [{ ...pickup }],
          step() {
            game.movePaddle();
            if ((pickup.y += 1) % 8 === 0) game.bricks.pop();
          },
        };
      },
      NEED_A_BALL,
    ],
    [
      'a paddle that must be dragged',
      ({ paddle }) => ({ movePaddle: nothing, onDrag: (x) => void (paddle.x = x) }),
      ['paddle'],
    ],
    [
      'a last brick that lies below the paddle',
      () => ({
        bricks: [...rows(1, 6), { x: -99, y: 0, w: 1, h: 1 }],
        scenery: () => [box(20, 392, 40, 16, '#c63')],
      }),
      ['win'],
    ],
    [
      'a last brick that is too tall to be followed, in a game that is all white',
      (game) => ({
        bricks: [...rows(1, 6), { x: -99, y: 0, w: 1, h: 1 }],
        drawBricks: () => game.bricks.map(({ x, y, w, h }) => box(x, y, w, h)),
        scenery: () => [box(20, 100, 30, 90)],
      }),
      ['win'],
    ],
    [
      'a title screen with a thing that drifts down it',
      () => {
        let y = 0;
        return {
          unfollowed: [box(260, 100, 60, 20, '#c63'), box(260, 370, 60, 10)],
          drawBricks: none,
          drawPaddle: none,
          drawBalls: () => [box(99, (y += 2) % 440, 20, 20)],
        };
      },
      ['paddle', 'bricks', ...NEED_A_BALL],
    ],
    [
      'a floor that turns the ball and takes a life',
      (game) => {
        let lives = 3;
        return {
          pageLines: ['Życia: 3'],
          moveBall(ball) {
            ToyGame.prototype.moveBall.call(game, ball);
            if (ball.y < 397 || ball.vy < 0) return;
            [ball.vy, game.pageLines] = [-ball.vy, [`Życia: ${--lives}`]];
            if (lives === 0) game.message = 'Game Over';
          },
        };
      },
      ['loss'],
    ],
    ['a serve key that it does not try', () => ({ serveKey: 'F2' }), NEED_A_BALL],
    [
      'a game that waits for such a key before anything moves',
      () => ({ step: nothing }),
      ['paddle', ...NEED_A_BALL],
    ],
    [
      'a miss that only takes an icon away',
      (game) => ({
        scenery: () => game.balls.map(() => box(500, 12, 16, 16, '#f00')),
        onMissed: () => void (game.balls = []),
      }),
      ['loss'],
    ],
  ])('%s', async (_, quirk, unsure) => {
    expect((await simulate(quirk)).notPassed).toEqual({ fail: [], unsure });
  });
});

test('a ball that rises faster at each return is not faulted for leaving steeper, or for its speed', async () => {
  const { notPassed } = await simulate(() => ({
    bricks: rows(5, 11, 40, 16, 40),
    paddleSpeed: 12,
    paddle: { x: 260, y: 375, w: 80, h: 40 },
    balls: [{ x: 260, y: 350, vx: 0, vy: -3 }],
    onPaddle: (ball, t) => void Object.assign(ball, { vx: 2 * t, vy: -1.15 * ball.vy }),
  }));
  expect(notPassed.fail).toEqual([]);
  expect(notPassed.unsure).not.toContain('velocity');
});

test('a paddle is found in a game that is lost, and reloads, within half a second', async () => {
  const { items } = await simulate((game) => ({
    ...flying(9, 2.5),
    onMissed: () => void (game.reloaded = true),
  }));
  expect(items.paddle.verdict).toBe('pass');
});

test('a ball that flies through a brick and rebounds from the top has not hit it', async () => {
  const { items } = await simulate(() => ({
    bricks: rows(1, 6).map((brick) => ({ ...brick, y: 12, h: 24 })),
    ...flying(1, -14),
    onPaddle: mirror,
    onBrick: nothing,
  }));
  expect(items['brick-hit']).toEqual({
    verdict: 'fail',
    reason: expect.stringMatching(/^The ball flew through bricks/),
  });
});

test('it says so when Space launched nothing', async () => {
  const [stuck, other] = [
    await simulate(() => ({ serveKey: 'F2' })),
    await simulate(() => ({ serveKey: 'Enter' })),
  ];
  expect(stuck.items.win.reason).toMatch(/^Space was tried, and launched nothing/);
  expect(other.advice).toContainEqual(expect.stringMatching(/^Space was tried.* the key Enter/));
  expect((await simulate()).advice.join()).not.toMatch(/Space/);
});

describe('a level file is also tried with a few bricks in it', () => {
  const bricks = rows(3, 14, 20, 10, 120, 0).map((brick) => ({ ...brick, id: 'brick_red' }));
  const level = { 'level.json': { bricks } };

  test('which settles a win that the whole level would never bring', async () => {
    const { items } = await simulate(
      (game, load) => ({
        bricks: load('level.json').bricks,
        onBrick(ball, brick) {
          ball.vy = -ball.vy;
          if (brick.y > 50) game.bricks = game.bricks.filter((each) => each !== brick);
        },
      }),
      level,
    );
    expect(items.win).toEqual({
      verdict: 'pass',
      reason: expect.stringContaining('cut to 3 bricks'),
    });
  });

  test('but a port that counts on its own level is judged on that', async () => {
    const { items } = await simulate((game, load) => {
      const { bricks } = load('level.json');
      const onCleared = () => void (game.message = bricks.length === 42 ? 'Winner!' : '');
      return { bricks, onCleared };
    }, level);
    expect(items.win).toEqual({
      verdict: 'pass',
      reason: 'When the last brick went, the game said “Winner!”.',
    });
  });
});

test('a picture marks the paddle, the ball, the bricks and the way that the ball came', async () => {
  const { pictures } = await simulate();
  const { parts, paths } = pictures['paddle-hit']!;
  const { paddle, ball: balls, bricks } = parts;
  expect(paddle).toMatchObject([{ y: 375, w: 56 }]);
  expect(balls).toMatchObject([{ w: 6, h: 6 }]);
  expect(paths[0].at(-1)).toEqual(balls[0]);
  expect(Math.max(...paths[0].map(({ y }) => y))).toBeGreaterThan(365);
  expect(bricks.length).toBeGreaterThan(0);
  expect(pictures.bricks!.parts.bricks).toMatchObject(rows(1, 6));
  expect(Object.keys(pictures)).toHaveLength(8);
});

test('a ball that is lost at a wild speed has not cleared the bricks that it flashed past', async () => {
  const { items } = await simulate((game) => {
    let returns = 0;
    return {
      bricks: rows(2, 8),
      onPaddle(ball, t) {
        ToyGame.prototype.onPaddle.call(game, ball, t);
        if (++returns > 3) ball.vx = 0.5;
      },
      moveBall(ball) {
        if (returns > 3) {
          ball.vy *= 1.05;
          if (ball.y + ball.vy > 365 && ball.vy > 150) return void (game.message = 'You lose');
          if (ball.y + ball.vy < 0 || ball.y + ball.vy > 365) ball.vy = -ball.vy;
        }
        ToyGame.prototype.moveBall.call(game, ball);
      },
    };
  });
  expect(items.win.verdict).toBe('unsure');
});

test('a level that is too quick for the keys is cleared with the mouse', async () => {
  const slowKeys: Quirk = () => ({
    paddleSpeed: 1.2,
    bricks: rows(2, 10, 40, 16, 60),
    onPaddle: (ball, t) => void Object.assign(ball, { vx: 4 * Math.sign(t || 1) + 2 * t, vy: -4 }),
  });
  const withMouse: Quirk = (game) => ({ onPointer: (x) => void (game.paddle.x = x) });
  const [keys, mouse] = [await simulate(slowKeys), await simulate(both(slowKeys, withMouse))];
  expect([keys.items.win.verdict, mouse.items.win.verdict]).toEqual(['unsure', 'pass']);
  expect(mouse.items.paddle.reason).toMatch(/arrow keys/);
});

test.each([
  ['fails if its code reads no key and no mouse', 'function draw() { rect(1, 2, 3, 4) }', 'fail'],
  ['may wait for something if it does', 'function keyPressed() {}', 'unsure'],
])('a still picture %s', async (_, code, verdict) => {
  const still: Quirk = (_, load) => (load('sketch.js'), load('p5.js'), { step: nothing });
  const { notPassed } = await simulate(still, { 'sketch.js': code, 'p5.js': 'onkeydown' });
  expect(notPassed).toEqual({ fail: [], unsure: [], [verdict]: ['paddle', ...NEED_A_BALL] });
});

test.each([
  ['fails if its code has no clock', 'button.onclick = showRules', 'fail'],
  ['may wait for a click if it has one', 'button.onclick = () => setInterval(draw)', 'unsure'],
  ['may wait for a click if p5 comes from a CDN', '<script src=//cdn/p5.js> click', 'unsure'],
])('a still picture with a button %s', async (_, code, verdict) => {
  const still: Quirk = (_, load) => (load('index.html'), { step: nothing });
  const { notPassed } = await simulate(still, { 'index.html': code });
  expect(notPassed).toEqual({ fail: [], unsure: [], [verdict]: ['paddle', ...NEED_A_BALL] });
});

test('a paddle that moves by itself is not taken to answer, though it once goes as the keys ask', async () => {
  const { items } = await simulate((game) => {
    let [frame, pushes, wasHeld] = [0, 0, false];
    return {
      movePaddle() {
        const isHeld = game.held.has('ArrowLeft') || game.held.has('ArrowRight');
        pushes += Number(isHeld && !wasHeld);
        wasHeld = isHeld;
        // The fourth to the sixth push are the second probe.
        const isInStep = (pushes === 3 && !isHeld) || (pushes > 3 && pushes <= 6);
        if (isInStep) ToyGame.prototype.movePaddle.call(game);
        else game.paddle.x = 260 + 100 * Math.sin(++frame / 40);
      },
    };
  });
  expect(items.paddle.verdict).toBe('unsure');
});

test('an ornament that circles a waiting ball is not marked as the ball', async () => {
  const { notPassed } = await simulate((game) => {
    let angle = 0;
    return {
      scenery() {
        const [{ x, y } = { x: -99, y: 0 }] = game.balls;
        return [box(x + 14 * Math.cos((angle += 1 / 6)), y + 14 * Math.sin(angle), 8, 8, '#fc0')];
      },
    };
  });
  expect(notPassed.fail).toEqual([]);
});

test('a ball that is drawn as a sign is not counted as a life', async () => {
  const { items } = await simulate((game) => ({
    onMissed: () => void (game.balls = []),
    drawBalls: () => game.balls.map(({ x, y }) => ({ ...box(x, y, 6, 6, '●'), kind: 'glyph' })),
    captions: () => game.balls.map(({ x, y }) => ({ words: '●', x, y, w: 6, h: 6 })),
  }));
  expect(items.loss.verdict).toBe('fail');
});

test('a win that comes too soon is read in another language', async () => {
  const { items } = await simulate((game) => ({
    onBrick(ball, brick) {
      ToyGame.prototype.onBrick.call(game, ball, brick);
      if (game.bricks.length === 3) game.message = 'Juego ganado';
    },
  }));
  expect(items.win.reason).toMatch(/said “Juego ganado” with \d bricks still standing/);
});

describe('a game with a mirror paddle and no chance in it is still cleared', () => {
  test.each<[string, Quirk]>([
    [
      'by giving up a ball that goes round one loop for ever',
      (game) => ({
        bricks: rows(1, 3, 40, 16, 130, 90),
        onMissed: () =>
          void Object.assign(game, { serveKey: ' ', balls: [{ x: 260, y: 367, vx: 0, vy: -5 }] }),
      }),
    ],
    [
      'by waiting where a flight came down before, if no forecast foresees it',
      (game) => ({
        ...flying(4, -3),
        paddleSpeed: 3,
        paddle: { ...game.paddle, w: 60 },
        bricks: rows(2, 8, 60, 16, 36).map((brick) => ({ ...brick, y: brick.y + 180 })),
        onBrick(ball, brick) {
          ToyGame.prototype.onBrick.call(game, ball, brick);
          ball.vx = -ball.vx;
        },
      }),
    ],
  ])('%s', async (_, quirk) => {
    const { notPassed } = await simulate(both(quirk, () => ({ onPaddle: mirror })));
    expect(notPassed).toEqual({ fail: ['velocity'], unsure: [] });
  });
});

test('a small ball is found among many square bricks, each of its own colour', async () => {
  const { items } = await simulate(
    (game) => ({
      bricks: rows(8, 25, 16, 14, 20),
      drawBricks: () =>
        game.bricks.map(({ x, y, w, h }) => box(x, y, w, h, `#${x + 100}${y + 100}`)),
    }),
    {},
    { items: ['paddle-hit'] },
  );
  expect(items['paddle-hit'].verdict).toBe('pass');
});
