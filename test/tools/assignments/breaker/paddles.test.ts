// The ways in which a paddle can answer its keys, and whether the marker can play with each.
import { both, simulate, type Quirk } from './simulation';
import { box, rows, type ToyGame } from './ToyGame';

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** A paddle that goes as far in each frame as `stepFor` says. `way` is the key that is held. */
const moving =
  (start: (game: ToyGame) => (way: number) => number): Quirk =>
  (game) => {
    const { paddle, held } = game;
    const stepFor = start(game);
    paddle.w = 80;
    return {
      bricks: rows(3, 9, 50, 16, 44),
      movePaddle() {
        const step = stepFor(+held.has('ArrowRight') - +held.has('ArrowLeft'));
        const x = Math.max(paddle.w / 2, Math.min(game.width - paddle.w / 2, paddle.x + step));
        Object.assign(paddle, { x, vx: x - paddle.x });
      },
    };
  };

const withSpeed = (next: (speed: number, way: number) => number): Quirk =>
  moving(() => {
    let speed = 0;
    return (way) => (speed = next(speed, way));
  });

const neverStops = withSpeed((speed, way) => 4.5 * way || speed);

const trembles = moving((game) => {
  let mouse = game.paddle.x;
  game.onPointer = (x) => void (mouse = x + 0.01);
  return () => 7 * Math.sign(mouse - game.paddle.x);
});

const stepsAtRelease = moving(({ held, paddle }) => {
  const release = held.delete.bind(held);
  held.delete = (key) => {
    if (held.has(key)) paddle.x += 30 * (ARROWS[key] ?? 0);
    return release(key);
  };
  return () => 0;
});

const returning =
  (velocity: (t: number, spin: number, vx: number) => [number, number]): Quirk =>
  ({ paddle }) => ({
    onPaddle(ball, t) {
      [ball.vx, ball.vy] = velocity(t, (paddle as any).vx, ball.vx);
    },
    balls: [{ x: 260, y: 367, vx: 1.5, vy: -4 }],
  });

const fair = returning((t) => [4.5 * Math.sin(t), -4.5 * Math.cos(t)]);

describe('the marker brings a paddle to rest under the ball', () => {
  test.each<[string, Quirk]>([
    ['if it glides', withSpeed((speed, way) => 0.95 * (speed + 0.4 * way))],
    [
      'if it gathers speed and stops dead',
      withSpeed((speed, way) => way && Math.max(-11, Math.min(11, speed + 0.3 * way))),
    ],
    [
      'if it shows a key three frames late',
      moving(() => {
        const ways = [0, 0, 0];
        return (way) => (ways.push(way), 6 * ways.shift()!);
      }),
    ],
    ['if it takes its step as the key comes up', stepsAtRelease],
  ])('%s', async (_, paddle) => {
    const { notPassed, evidence } = await simulate(both(paddle, fair));
    expect(notPassed).toEqual({ fail: [], unsure: [] });
    const returns = evidence.contacts.filter(({ outcome }) => outcome === 'returned');
    const inMotion = returns.filter(({ paddleMoving }) => paddleMoving);
    expect(inMotion.length / returns.length).toBeLessThan(0.15);
  });
});

test('a paddle on a slow timer, which a key starts, is not taken for one that moves by taps', async () => {
  const onTimer = moving((game) => {
    let frames = 0;
    game.onKey = () => void (frames = 0);
    return (way) => (++frames % 4 === 0 ? 20 * way : 0);
  });
  const { notPassed, evidence } = await simulate(both(onTimer, fair));
  expect(evidence.paddle!.control).toMatchObject({ taps: false, speed: 5 });
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test('a mouse that is ignored near the wall is not taken to move the paddle half as far', async () => {
  const { notPassed, evidence } = await simulate(({ paddle }) => ({
    movePaddle() {},
    onPointer(x) {
      if (x < 420) paddle.x = x + paddle.w / 2;
    },
  }));
  expect(evidence.paddle!.control!.pointer).toBeUndefined();
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test.each<[string, Quirk]>([
  [
    'stands far to one side of the mouse',
    ({ paddle }) => ({
      movePaddle() {},
      onPointer: (x) => void (paddle.x = Math.max(28, Math.min(492, x - 125))),
    }),
  ],
  [
    'goes further than the mouse has moved',
    ({ paddle }) => {
      let last = 260;
      return {
        movePaddle() {},
        onPointer(x) {
          paddle.x = Math.max(28, Math.min(492, paddle.x + 1.8 * (x - last)));
          last = x;
        },
      };
    },
  ],
  [
    'gets one shove for each press, and slows by friction',
    moving((game) => {
      let speed = 0;
      game.onKey = (key) => void (speed += 4 * (ARROWS[key] ?? 0));
      return () => (speed *= 0.9);
    }),
  ],
  [
    'jumps as a key goes down, and then creeps',
    moving((game) => {
      game.onKey = (key) => void (game.paddle.x += 19 * (ARROWS[key] ?? 0));
      return (way) => 5 * way;
    }),
  ],
])('the marker wins with a paddle that %s', async (_, paddle) => {
  const { notPassed } = await simulate(
    both(paddle, fair, () => ({ bricks: rows(3, 9, 50, 16, 44) })),
  );
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

describe.each([
  ['never stops', neverStops],
  ['trembles under the mouse', trembles],
])('velocity, for a paddle that %s,', (_, paddle) => {
  const verdictOf = async (rebound: Quirk) =>
    (await simulate(both(paddle, rebound))).items.velocity!.verdict;

  test('passes a fair curve', async () => {
    expect(await verdictOf(fair)).toBe('pass');
  });

  test('fails a mirror', async () => {
    expect(await verdictOf(returning((_t, _spin, vx) => [vx, -4]))).toBe('fail');
  });

  test('does not fail a fair curve with spin', async () => {
    const spun = returning((t, spin) => [4.5 * Math.sin(t) + spin / 2, -4.5 * Math.cos(t)]);
    expect(await verdictOf(spun)).not.toBe('fail');
  });

  test.each([
    ['spin alone', returning((_t, spin) => [spin / 2, -4])],
    ['a curve that is added to the old speed', returning((t, _spin, vx) => [vx + 2 * t, -4])],
    ['a ball that leaves the end flat', returning((t) => [5 * t, 5 * Math.abs(t) - 5])],
  ])('does not pass %s', async (_name, rebound) => {
    expect(await verdictOf(rebound)).not.toBe('pass');
  });
});

test('a paddle that glides on from each tap is found, though it wakes within a probe', async () => {
  const { items } = await simulate(
    moving((game) => {
      let [frames, way, stepsLeft] = [0, 0, 0];
      game.onKey = (key) => {
        if (key in ARROWS && frames > 50) [way, stepsLeft] = [ARROWS[key], 12];
      };
      return () => (frames++, stepsLeft-- > 0 ? 6 * way : 0);
    }),
  );
  expect(items.paddle.verdict).toBe('pass');
});

test('the mouse is tried though a score seemed to move for A and D', async () => {
  const { items } = await simulate((game) => {
    let scoreAt = 260;
    const follow = (x: number) => void (game.paddle.x = x);
    return {
      ...{ serveKey: undefined, balls: [{ x: 30, y: 300, vx: 0.5, vy: -0.8 }] },
      ...{ paddle: { x: 40, y: 340, w: 56, h: 10 }, onPointer: follow, onDrag: follow },
      movePaddle() {},
      onKey: (key) => void (scoreAt = key === 'd' ? 270 : scoreAt),
      scenery: () => [box(scoreAt, 390, 90, 12, '#0f0')],
    };
  });
  expect(items.paddle.reason).toMatch(/moves left and right with the mouse/);
});

test.each<[string, (x: number) => boolean, string]>([
  ['runs off the canvas', () => true, 'fail'],
  ['gets stuck at a wall', (x) => x > 28 && x < 492, 'unsure'],
])('a paddle that %s does not show that a miss stopped play', async (_, mayMove, verdict) => {
  const { items } = await simulate(({ paddle, held }) => {
    let speed = 0;
    return {
      movePaddle() {
        speed = 5 * (+held.has('ArrowRight') - +held.has('ArrowLeft')) || speed;
        if (mayMove(paddle.x)) paddle.x += speed;
      },
      onMissed() {},
    };
  });
  expect(items.loss.verdict).toBe(verdict);
});

test.each([42, 44, 46])(
  'a game that is lost in frame %d, as its paddle is measured, is not taken to move it by taps',
  async (lostAt) => {
    const { evidence } = await simulate((game) => {
      let frames = 0;
      return { scenery: () => ((game.message = ++frames > lostAt ? 'Game Over' : ''), []) };
    });
    expect(evidence.paddle!.control).toMatchObject({ taps: false, speed: 6 });
  },
);

test('a paddle that follows the mouse up and down too is not said to stand still', async () => {
  const { notPassed } = await simulate(({ paddle }) => ({
    paddle: Object.assign(paddle, { w: 80 }),
    bricks: rows(3, 6),
    balls: [{ x: 260, y: 362, vx: 2, vy: -4 }],
    movePaddle() {},
    onPointer: (x) => void Object.assign(paddle, { x, y: 320 }),
  }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test('a paddle that is freed only as the ball comes down is not said to stand still', async () => {
  const locked = moving(() => {
    let frames = 0;
    return (way) => (++frames > 180 ? 6 * way : 0);
  });
  const { notPassed } = await simulate(
    both(locked, () => ({ serveKey: undefined, balls: [{ x: 260, y: 340, vx: 1, vy: -1.5 }] })),
  );
  expect(notPassed.fail).toEqual([]);
});

test('keys that act ten frames late are not taken for swapped', async () => {
  const late = moving(() => {
    const ways = Array(10).fill(0);
    return (way) => (ways.push(way), 6 * ways.shift());
  });
  const { items, notPassed } = await simulate(both(late, fair));
  expect([items.paddle.verdict, notPassed.fail]).toEqual(['pass', []]);
});

test('a paddle that moves on an arc is followed out of its row', async () => {
  const onArc = moving(({ paddle }) => (way) => {
    paddle.y = 375 - ((paddle.x - 260) / 40) ** 2;
    return 6 * way;
  });
  const { notPassed } = await simulate(both(onArc, fair));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});
