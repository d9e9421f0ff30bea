// Sound games with one slip, of the kind that a single wrong name or sign makes.
import { isByTimer } from '../../../../tools/assignments/breaker/causes';
import { paddleHit } from '../../../../tools/assignments/breaker/items/paddle-hit';
import type { Bounds } from '../../../../tools/marker/observations';
import { afterStep, both, simulate, type Quirk } from './simulation';
import { box, rows, ToyGame, type Ball } from './ToyGame';

const sound = ToyGame.prototype;
const wayHeld = ({ held }: ToyGame) => +held.has('ArrowRight') - +held.has('ArrowLeft');

describe('a paddle at rest sends every ball straight up', () => {
  test('and the level is won if a moving one adds spin', async () => {
    const { notPassed } = await simulate((game) => ({
      onPaddle: (ball) => void Object.assign(ball, { vx: 3 * wayHeld(game), vy: -5 }),
    }));
    expect(notPassed).toEqual({ fail: ['velocity'], unsure: [] });
  });

  test('and the level is won by new serves if that does nothing', async () => {
    const { notPassed } = await simulate((game) => ({
      onPaddle: (ball) => void Object.assign(ball, { vx: 0, vy: -5 }),
      onMissed: () =>
        Object.assign(game, { serveKey: ' ', balls: [{ x: 260, y: 367, vx: 0, vy: -5 }] }),
    }));
    expect(notPassed).toEqual({ fail: ['velocity'], unsure: [] });
  });
});

test.each([
  ['Space', 366, (game: ToyGame) => game.held.has(' ')],
  ['Space, deep in the paddle', 372, (game: ToyGame) => game.held.has(' ')],
  ['a moment has passed', 366, (_: ToyGame, frames: number) => frames > 20],
])('a paddle that holds each ball until %s fails nothing', async (_, y, letsGo) => {
  const { notPassed, items } = await simulate((game) => {
    let held: { t: number; frames: number } | undefined;
    return {
      onPaddle: (ball, t) => void ([held, ball.y] = [{ t, frames: 0 }, y]),
      moveBall(ball) {
        if (!held) return sound.moveBall.call(game, ball);
        ball.x = game.paddle.x + 28 * held.t;
        if (!letsGo(game, ++held.frames)) return;
        sound.onPaddle.call(game, ball, held.t);
        held = undefined;
      },
    };
  });
  expect(notPassed.fail).toEqual([]);
  expect(items['paddle-hit'].reason).toMatch(/meant to catch it/);
});

describe('a ball that leaps from the paddle', () => {
  test('has not gone through it', async () => {
    const { items } = await simulate(() => ({
      onPaddle: (ball) => void Object.assign(ball, { vx: ball.x / 3, vy: -1 }),
    }));
    expect(items['paddle-hit']).toEqual({
      verdict: 'unsure',
      reason: expect.stringMatching(/leaps away/),
    });
  });

  test('does not pass `velocity` on its other returns', async () => {
    const { items } = await simulate((game) => ({
      onPaddle(ball, t) {
        sound.onPaddle.call(game, ball, t);
        if (Math.abs(t) > 0.85) ball.vx *= 20;
      },
    }));
    expect(items.velocity.reason).toMatch(/leaps away/);
  });
});

test('a ball that turns just under the paddle, and only there, is not said to go through it', async () => {
  const { items } = await simulate(
    both(
      () => ({
        onPaddle: () => {},
      }),
      afterStep((ball, _, game) => {
        const t = (ball.x - game.paddle.x) / 28;
        if (ball.vy > 0 && ball.y > 382 && Math.abs(t) <= 1) sound.onPaddle.call(game, ball, t);
      }),
    ),
  );
  expect(items['paddle-hit'].verdict).not.toBe('fail');
});

test('a top that holds the ball until it slides into a corner fails `velocity`', async () => {
  const { items } = await simulate(
    afterStep((ball) => {
      if (ball.y < 3 && ball.x > 3) Object.assign(ball, { y: 2, vy: -Math.abs(ball.vy) });
    }),
  );
  expect(items.velocity).toEqual({ verdict: 'fail', reason: expect.stringMatching(/at the top/) });
});

test('a side that turns only a rising ball is no pass', async () => {
  const { items } = await simulate(
    both(
      () => ({
        bricks: rows(3, 9, 40, 16, 80),
      }),
      afterStep((ball, before) => {
        if (ball.x > 517 && before.vx > 0 && before.vy > 0 && ball.y > 200)
          Object.assign(ball, { x: 517, vx: before.vx });
      }),
    ),
  );
  expect(items.velocity.reason).toMatch(/flew out, stopped or slid/);
});

test('a ball that rebounds from only one brick in three is no pass', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 6),
    onBrick(ball, brick) {
      if (game.bricks.length % 3 === 0) ball.vy = -ball.vy;
      game.bricks = game.bricks.filter((each) => each !== brick);
    },
  }));
  expect(items.velocity.reason).toMatch(/went on through \d+ others/);
});

test('bricks that also go when the ball is above them do not pass `brick-hit`', async () => {
  const { items } = await simulate(
    both(
      () => ({
        bricks: [100, 130].flatMap((y) =>
          rows(1, 8, 20, 10, 70, 30).map((each) => ({ ...each, y })),
        ),
      }),
      afterStep((ball, _, game) => {
        const under = game.bricks.find(({ x, y }) => Math.abs(ball.x - x) < 3 && ball.y < y - 40);
        game.bricks = game.bricks.filter((each) => each !== under);
      }),
    ),
  );
  expect(items['brick-hit'].reason).toMatch(/others went with no ball near/);
});

test.each<[string, Quirk]>([
  ['bricks', (game) => ({ drawBricks: () => game.bricks.map(({ x, y }) => box(x, y, 5, 25)) })],
  ['paddle', ({ paddle }) => ({ drawPaddle: () => [box(paddle.x, paddle.y, 10, 10, '#ccc')] })],
])('`%s` does not fail for a part that is drawn far too narrow', async (item, quirk) => {
  expect((await simulate(quirk)).items[item].verdict).not.toBe('fail');
});

test.each([-1, 1])('a paddle that has no end on side %d does not pass `loss`', async (side) => {
  const { items } = await simulate(
    both(
      () => ({
        serveKey: undefined,
        balls: [{ x: 260, y: 250, vx: -2.5 * side, vy: 3 }],
        onPaddle: () => {},
      }),
      afterStep((ball, _, game) => {
        const offset = ball.x - game.paddle.x;
        if (ball.vy > 0 && ball.y > 367 && ball.y < 380 && offset * side > -28)
          Object.assign(ball, { vx: offset / 4, vy: -3 });
      }),
    ),
  );
  expect(items.loss.verdict).not.toBe('pass');
});

test('bricks that are solid at one end alone do not pass `brick-hit`', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 6, 80, 18, 50),
    onBrick(ball, brick) {
      if (ball.x < brick.x - 10) sound.onBrick.call(game, ball, brick);
    },
  }));
  expect(items['brick-hit'].reason).toMatch(/often flies through/);
});

test('the last screen of a game that was lost unseen is not taken for its field', async () => {
  const { notPassed } = await simulate((game) => ({
    paddleSpeed: 0,
    onPointer: (x) => void (game.paddle.x = x),
    bricks: rows(3, 6),
    // A ball that trembles is not seen to fly.
    balls: [{ x: 260, y: 100, vx: 2.5, vy: 0.5 }],
    serveKey: undefined,
    moveBall(ball) {
      Object.assign(ball, { x: ball.x + ball.vx, y: ball.y + ball.vy, vx: -ball.vx });
      if (ball.y > 400) Object.assign(game, { message: 'Game Over', background: '#f00' });
    },
    drawBricks: () => (game.message ? [] : sound.drawBricks.call(game)),
  }));
  expect(notPassed.fail).toEqual([]);
});

test('a ball that a brick lets out in one game is no timer’s, if another game had none', () => {
  const calm = (until: number, ...newBalls: number[]) =>
    ({ type: 'calm', until, newBalls, lines: [], stops: [], laysBricks: false }) as never;
  const ending = { by: 'reset', came: { from: 7, to: 7, isLate: false } } as const;
  expect(isByTimer(ending, [calm(5, 3.4)])).toBe(true);
  expect(isByTimer(ending, [calm(5, 3.4), calm(6.2)])).toBe(false);
});

test.each([
  ['every return', 'fail', () => true],
  ['one half', 'unsure', (t: number) => t < -0.1],
])('a ball that turns to NaN at %s is said to vanish', async (_, verdict, isSpoilt) => {
  const { items } = await simulate((game) => ({
    onPaddle(ball, t) {
      sound.onPaddle.call(game, ball, t);
      if (isSpoilt(t)) ball.vx = NaN;
    },
    drawBalls: () => sound.drawBalls.call(game).filter(({ x }) => !Number.isNaN(x)),
  }));
  expect(items['paddle-hit'].reason).toMatch(/vanishes/);
  expect([items['paddle-hit'].verdict, items.velocity.verdict]).toEqual([verdict, verdict]);
});

test('a ball that vanishes at the paddle fails nothing if lookalikes fly beside it', async () => {
  const { evidence } = await simulate(() => ({
    onPaddle: (ball) => void (ball.vx = NaN),
    drawBalls(this: ToyGame) {
      return sound.drawBalls.call(this).filter(({ x }) => !Number.isNaN(x));
    },
  }));
  expect(paddleHit.judge!(evidence)?.verdict).toBe('fail');
  evidence.observations.push({ type: 'lookalikes' });
  expect(paddleHit.judge!(evidence)?.verdict).toBe('unsure');
});

test('bricks that stop sending the ball back, and turn it sideways, do not pass `velocity`', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 6),
    onBrick(ball, brick) {
      ball[game.bricks.length === 18 || ball.vy > 0 ? 'vy' : 'vx'] *= -1;
      game.bricks = game.bricks.filter((each) => each !== brick);
    },
  }));
  expect(items.velocity.reason).toMatch(/went on through \d+ others/);
});

describe('the last hit takes a second brick along', () => {
  /** `takesAlong` says how many bricks must be left for a hit to remove the one that is furthest away too. */
  const greedy =
    (takesAlong: (left: number) => boolean): Quirk =>
    (game) => ({
      bricks: rows(2, 6),
      onBrick(ball, brick) {
        sound.onBrick.call(game, ball, brick);
        const away = (other: typeof brick) => Math.hypot(other.x - ball.x, other.y - ball.y);
        if (takesAlong(game.bricks.length))
          game.bricks = game.bricks.toSorted((a, b) => away(b) - away(a)).slice(1);
      },
    });
  /** It draws first and moves afterwards, so its dialog stands over the frame before the hit. */
  const alerts: Quirk = (game) => {
    let drawn = game.drawBricks();
    return {
      step: () => void ((drawn = sound.drawBricks.call(game)), sound.step.call(game)),
      drawBricks: () => drawn,
      onCleared: () => void (game.dialogs.push('You win!'), (game.reloaded = true)),
    };
  };

  test('and a dialog comes before that is drawn', async () => {
    const { items } = await simulate(
      both(
        greedy((left) => left === 1),
        alerts,
      ),
    );
    expect(items.win.verdict).not.toBe('fail');
  });

  test('but a dialog over a brick that stays still fails `win`', async () => {
    const { items } = await simulate(
      both(
        () => ({ bricks: rows(2, 6) }),
        alerts,
        (game) => ({
          onBrick(ball, brick) {
            sound.onBrick.call(game, ball, brick);
            if (game.bricks.length === 1) game.onCleared();
          },
        }),
      ),
    );
    expect(items.win).toEqual({ verdict: 'fail', reason: expect.stringMatching(/1 brick still/) });
  });

  test('as an earlier hit did', async () => {
    const { items } = await simulate(greedy((left) => left === 1 || left === 6));
    expect(items.win.verdict).not.toBe('fail');
  });
});

test('a mirror paddle that adds spin clears the level after its ball has gone upright again', async () => {
  const { notPassed } = await simulate((game) => ({
    bricks: rows(2, 9),
    balls: [{ x: 260, y: 367, vx: 1, vy: -4 }],
    // No two flights are alike, since each is a little faster.
    onPaddle: (ball) =>
      void Object.assign(ball, { vx: ball.vx + wayHeld(game), vy: -ball.vy - 0.01 }),
    onBrick(ball, brick) {
      sound.onBrick.call(game, ball, brick);
      if (game.bricks.length === 8) ball.vx = 0;
    },
  }));
  expect(notPassed).toEqual({ fail: ['velocity'], unsure: [] });
});

test('a level that cannot be cleared says how far the best game got', async () => {
  const { items } = await simulate((game) => ({
    bricks: [...rows(1, 6), { x: 470, y: 50, w: 40, h: 16 }],
    width: 400,
    panels: () => [box(260, 200, 520, 400, game.background)],
  }));
  expect(items.win.reason).toMatch(/could not clear.*broke 6 of 7\./);
});

test('a paddle whose right half sends the ball off flat does not pass `paddle-hit`', async () => {
  const { items } = await simulate(() => ({
    balls: [{ x: 260, y: 367, vx: 1, vy: -5 }],
    // The sine and the cosine have changed places.
    onPaddle: (ball, t) =>
      void Object.assign(ball, {
        vx: -5 * Math.cos(1.3 * t),
        vy: Math.min(0, 5 * Math.sin(1.3 * t)),
      }),
  }));
  expect(items['paddle-hit'].verdict).not.toBe('pass');
});

test('rows of a few bricks that sink slowly get a whole mark', async () => {
  const { notPassed } = await simulate((game) => ({
    bricks: [
      ...rows(1, 4, 60, 16, 140),
      ...rows(1, 3, 80, 16, 150).map((each) => ({ ...each, y: 80 })),
    ],
    step() {
      sound.step.call(game);
      if (!game.message) for (const brick of game.bricks) brick.y += brick.y < 250 ? 0.08 : 0;
    },
  }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test('in a game that lays rows by itself, a whole new level answers a win and a row does not', () => {
  const calm = { type: 'calm', until: 90, newBalls: [], lines: [], stops: [], laysBricks: true };
  const ending = { by: 'next-level', came: { from: 91, to: 91, isLate: false } } as const;
  expect(isByTimer({ ...ending, laysFew: true }, [calm as never])).toBe(true);
  expect(isByTimer(ending, [calm as never])).toBe(false);
});

test('a game that now and then removes another brick than the one that was hit is held', async () => {
  const { items } = await simulate((game) => {
    let hits = 0;
    return {
      bricks: rows(4, 10, 46, 16, 35),
      onBrick(ball, brick) {
        const isSlip = ++hits % 10 === 0;
        const far = game.bricks.find(({ x }) => Math.abs(x - brick.x) > 100);
        sound.onBrick.call(game, ball, (isSlip && far) || brick);
      },
    };
  });
  expect(items['brick-hit']).toEqual({
    verdict: 'unsure',
    reason: 'Some bricks went that the ball had not hit, and some that it hit stayed.',
  });
});

test.each([
  ['one more of them is no win', 1, 20, 'unsure'],
  ['one that comes at once is none either', 1, 1, 'unsure'],
  ['a whole new level is a win', 3, 20, 'pass'],
])(
  'after the last brick of a game that adds rows by a timer, %s',
  async (_, laid, wait, verdict) => {
    const { items } = await simulate((game) => {
      let [frames, emptyFrames] = [0, 0];
      return {
        bricks: rows(2, 8),
        onCleared() {
          if (++emptyFrames % wait === 0) game.bricks = rows(laid, 8);
        },
        step() {
          if (!game.serveKey && ++frames === 30) game.bricks.push(...rows(3, 8).slice(16));
          sound.step.call(game);
        },
      };
    });
    expect(items.win.verdict).toBe(verdict);
  },
);

test('lives are not counted if the next balls are lost before the first miss has been weighed', async () => {
  const { items } = await simulate(
    (game) => {
      let lives = 3;
      return {
        onMissed(ball) {
          if (--lives === 0) sound.onMissed.call(game, ball);
          else Object.assign(ball, { x: lives === 2 ? 60 : 460, y: 350, vx: 1, vy: 5 });
        },
      };
    },
    {},
    { items: ['lives'], settings: { lives: 3 } },
  );
  expect(items.lives.verdict).toBe('unsure');
});

test('a ball that is lifted out of the paddle into its own tail has not gone through', async () => {
  const { items } = await simulate((game) => {
    let tail: { x: number; y: number }[] = [];
    return {
      ballSize: 10,
      bricks: rows(3, 6),
      moveBall(ball) {
        // The paddle looks first, so the tail gains a place at which the ball was never drawn.
        const t = (ball.x - game.paddle.x) / 28;
        if (ball.vy > 0 && ball.y > 365 && ball.y < 380 && Math.abs(t) < 1)
          Object.assign(ball, { y: 365, vx: 2 * Math.sign(t) + t, vy: -3.8 });
        tail = [...tail.slice(-9), { x: ball.x, y: ball.y }];
        sound.moveBall.call(game, ball);
      },
      onPaddle: () => {},
      drawBalls: () => [
        ...tail.map(({ x, y }, n) =>
          box(x, y, 2.1 + 0.88 * n, 2.1 + 0.88 * n, n < 8 ? '#bbb' : '#fff'),
        ),
        ...sound.drawBalls.call(game),
      ],
    };
  });
  expect(items['paddle-hit'].verdict).toBe('pass');
});

test('a ball that is lost at the paddle’s very end, and served again at once, has not leapt', async () => {
  const { evidence, notPassed } = await simulate((game) => ({
    bricks: rows(3, 6),
    onPaddle(ball, t) {
      if (Math.abs(t) < 0.9) return sound.onPaddle.call(game, ball, t);
      Object.assign(ball, { x: ball.x < 260 ? 440 : 80, y: 362, vx: 2, vy: -4 });
      game.paddle.x = ball.x;
    },
  }));
  expect(evidence.all('leapt').filter(({ isWide }) => isWide)).toEqual([]);
  expect(notPassed.unsure).not.toContain('loss');
});

test.each<[string, RegExp, (game: ToyGame, ball: Ball, brick: Bounds) => void]>([
  [
    'only turn a ball that meets their ends',
    /rebounds from the end/,
    (game, ball, brick) => {
      const cameAtFace = Math.abs(ball.x - ball.vx - brick.x) <= (brick.w + game.ballSize) / 2;
      if (cameAtFace) sound.onBrick.call(game, ball, brick);
      else Object.assign(ball, { x: ball.x - ball.vx, vx: -ball.vx });
    },
  ],
  [
    'are solid only at the top',
    /often flies through/,
    (game, ball, brick) => {
      if (ball.y < brick.y - brick.h / 4) sound.onBrick.call(game, ball, brick);
    },
  ],
])('bricks that %s do not pass `brick-hit`', async (_, reason, onBrick) => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 6),
    onBrick: (ball, brick) => onBrick(game, ball, brick),
  }));
  expect(items['brick-hit'].reason).toMatch(reason);
});

test('a floor that turns most balls does not pass `loss` on one that oversteps it', async () => {
  const { items } = await simulate(
    afterStep((ball, _, game) => {
      if (ball.y > 400) game.onMissed(ball);
      else if (ball.y > 397) ball.vy = -Math.abs(ball.vy);
    }),
    {},
    { items: ['loss'] },
  );
  expect(items.loss).toEqual({ verdict: 'unsure', reason: expect.stringMatching(/rebounds/) });
});

test('a grey backdrop of many shapes does not pass `window` on the black between them', async () => {
  const slabs = Array.from({ length: 24 }, (_, n) =>
    box(60 + 100 * (n % 5), 150 + 11 * n, 180 + 3 * n, 80 + n, '#777'),
  );
  const { items } = await simulate(() => ({ scenery: () => slabs }), {}, { items: ['window'] });
  expect(items.window.reason).toMatch(/only partly black/);
});

describe('what never answers and only looks like a paddle', () => {
  /** Its paddle follows only a drag that begins on it. */
  const dragged: Quirk = ({ paddle }) => {
    let isHeld = false;
    return {
      movePaddle: () => {},
      onDrag(x, y) {
        isHeld ||= Math.abs(x - paddle.x) < 28 && Math.abs(y - paddle.y) < 5;
        if (isHeld) paddle.x = x;
      },
    };
  };

  test('does not fail `paddle` if it was part of the title screen', async () => {
    const { items } = await simulate(
      both(dragged, (game) => ({
        drawPaddle: () =>
          game.serveKey ? [box(260, 362, 90, 30, '#0f0')] : sound.drawPaddle.call(game),
      })),
    );
    expect(items.paddle.verdict).toBe('unsure');
  });

  test('does not fail `paddle-hit` if there is more down there', async () => {
    const { items } = await simulate(
      both(dragged, (game) => ({
        paddle: Object.assign(game.paddle, { x: 60, w: 30, h: 20 }),
        serveKey: undefined,
        balls: [{ x: 260, y: 150, vx: 0, vy: 3 }],
        scenery: () => [box(260, 385, 60, 12, '#0f0')],
      })),
    );
    expect(items['paddle-hit'].verdict).toBe('unsure');
  });
});

test('an extra ball that comes a while after a miss is not taken for the next serve', async () => {
  const { items } = await simulate((game) => {
    let [frames, dueAt] = [0, 60];
    return {
      bricks: rows(4, 10, 46, 16, 35),
      onMissed: (ball) => void (game.balls = game.balls.filter((each) => each !== ball)),
      movePaddle() {
        sound.movePaddle.call(game);
        if (game.serveKey || ++frames < dueAt) return;
        dueAt += 260 + Math.floor(400 * game.random());
        game.balls.push({ x: 60 + 400 * game.random(), y: 200, vx: 2, vy: -4 });
      },
    };
  });
  expect(items.loss.verdict).toBe('unsure');
});

test('a ball that trembles in a wall has not rebounded from it again and again', async () => {
  const { items, evidence } = await simulate(
    afterStep((ball, before, game) => {
      const isCaught = Math.max(ball.x, before.x) > game.width - 3 && ball.y < 300;
      if (isCaught) ball.vx = -before.vx;
    }),
  );
  expect(evidence.wall('right').escapes.length).toBeGreaterThan(1);
  expect(items.velocity.verdict).not.toBe('pass');
});

test('a brick that is a fill under a picture is counted once', async () => {
  const { items } = await simulate((game) => ({
    drawBricks: () =>
      sound.drawBricks.call(game).flatMap((fill) => [fill, { ...fill, kind: 'image' as const }]),
  }));
  expect(items.bricks.reason).toBe('Bricks are drawn, and the marker counted 6.');
});

test('a small round paddle that follows the mouse all over is not said to be missing', async () => {
  const { notPassed } = await simulate(() => {
    let [x, y] = [20, 20];
    return {
      onPointer: (at) => void ([x, y] = [at, 320]),
      drawPaddle: () => [{ ...box(x, y, 28, 28), round: true }],
    };
  });
  expect(notPassed.fail).not.toContain('paddle');
});

test('bricks are seen behind a Start button, in a game that has nothing else yet', async () => {
  const { items } = await simulate((game) => ({
    ...{ buttons: ['Start'], bricks: rows(3, 6), balls: [], drawPaddle: () => [] },
    drawBricks: () => (game.buttons.length > 0 ? [] : sound.drawBricks.call(game)),
  }));
  expect(items.bricks.verdict).toBe('pass');
});

test('each life is noticed that a ball costs which is served again from where it fell', async () => {
  const { evidence } = await simulate(
    both(
      () => ({ pageLines: ['Lives 9'] }),
      afterStep((ball, _, game) => {
        if (ball.y < 398) return;
        Object.assign(ball, { y: 385, vy: -7 });
        const lives = Number(game.pageLines[0].at(-1)) - 1;
        Object.assign(game, { pageLines: [`Lives ${lives}`], message: lives ? '' : 'Game Over' });
      }),
    ),
  );
  const [first] = evidence.loads;
  const floors = first.all('contact').filter(({ outcome }) => outcome === 'floor');
  expect([floors.length, first.all('floor-costs').length]).toEqual([5, 5]);
});
