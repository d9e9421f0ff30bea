// The further items, on a simulated port that has all that they ask for.
import { checklist } from '../../../../tools/assignments/breaker/checklist';
import type { Shape } from '../../../../tools/marker/observations';
import { both, simulate, type Quirk } from './simulation';
import { habitsOf, studentGame } from './StudentGame';
import { box, ToyGame } from './ToyGame';

const FURTHER = checklist.items.filter(({ isFurther }) => isFurther).map(({ id }) => id);
const NEED_A_LEVEL = ['hit-points', 'next-level', 'multiball'];
const row = (y: number) => [0, 1, 2, 3, 4, 5].map((n) => ({ x: 200 + 20 * n, y, id: 'red' }));
const FILES = {
  'one.json': { bricks: row(100), next_level: 'two' },
  'two.json': { bricks: row(60) },
};

interface Habits {
  hp(given?: number): number;
  drops(powerup?: string): boolean;
  next(link: string | undefined, current: string): string | undefined;
  /** Whether a powerup falls to be caught, and how many balls it brings. */
  falls: boolean;
  extraBalls: number;
  /** The size and the paint of a pickup, and whether a brick with no powerup drops one that does nothing. */
  pickup: [w: number, h: number, paint: string];
  hasDuds: boolean;
  lives: number;
  showsLives: boolean;
  end(game: ToyGame, restart: () => void): void;
}

function port(changes: Partial<Habits> = {}): Quirk {
  const habits: Habits = {
    hp: (given = 1) => given,
    drops: (powerup) => powerup === 'multiball',
    next: (link) => link,
    falls: true,
    extraBalls: 2,
    pickup: [12, 12, '#0f0'],
    hasDuds: false,
    lives: 1,
    showsLives: false,
    end: (game) => void (game.message = 'Game Over'),
    ...changes,
  };
  return (game, load) => {
    let [name, lives, level] = ['', habits.lives, FILES['one.json']];
    let drops: { x: number; y: number; isDud?: boolean }[] = [];
    const rest = () =>
      Object.assign(game, { serveKey: ' ', balls: [{ x: game.paddle.x, y: 367, vx: 0, vy: -5 }] });
    const lay = (next: string) => {
      [name, level] = [next, load(`${next}.json`)];
      game.bricks = level.bricks.map((brick: any) => ({
        ...brick,
        x: brick.x + 10,
        w: 20,
        h: 10,
        hp: habits.hp(brick.hp),
      }));
    };
    const addBalls = () => {
      for (const vx of [-2, 2].slice(0, habits.extraBalls))
        game.balls.push({ x: game.paddle.x, y: 360, vx, vy: -3 });
    };
    lay('one');
    return {
      paddle: { x: 260, y: 375, w: 40, h: 10 },
      step() {
        ToyGame.prototype.step.call(game);
        const isCaught = ({ x, y }) => y > 365 && y < 380 && Math.abs(x - game.paddle.x) < 26;
        drops.filter((drop) => isCaught(drop) && !drop.isDud).forEach(addBalls);
        drops = drops.filter((drop) => !isCaught(drop) && (drop.y += 2) < 410);
      },
      onBrick(ball, brick: any) {
        if (ball.vy * (brick.y - ball.y) < 0) return;
        ball.vy = -ball.vy;
        if (--brick.hp > 0) return;
        game.bricks = game.bricks.filter((each) => each !== brick);
        if (habits.drops(brick.powerup))
          void (habits.falls ? drops.push({ ...brick }) : addBalls());
        else if (habits.hasDuds) drops.push({ ...brick, isDud: true });
      },
      onCleared() {
        const next = habits.next(level.next_level, name);
        if (!next) return void (game.message = 'Winner!');
        lay(next);
        rest();
      },
      onMissed(ball) {
        game.balls = game.balls.filter((each) => each !== ball);
        if (game.balls.length > 0) return;
        if (--lives > 0) rest();
        else habits.end(game, () => ((lives = habits.lives), lay('one'), rest()));
      },
      scenery: () => drops.map(({ x, y }) => box(x, y, ...habits.pickup)),
      captions: () => [
        ...ToyGame.prototype.captions.call(game),
        ...(habits.showsLives ? [{ words: `Lives: ${lives}`, x: 40, y: 12, w: 60, h: 12 }] : []),
      ],
    };
  };
}

const mark = (quirk: Quirk, items: string[], settings = {}) =>
  simulate(quirk, FILES, { items, settings });

test('a port with all that they ask for passes every item, in one load for each that plays', async () => {
  const all = checklist.items.map(({ id }) => id);
  const { notPassed, loads, pictures } = await mark(port(), all);
  expect(notPassed).toEqual({ fail: [], unsure: [] });
  expect(loads.filter((load) => FURTHER.includes(load))).toEqual([
    ...NEED_A_LEVEL,
    'lives',
    'controls',
  ]);
  expect(Object.keys(pictures)).toEqual(expect.arrayContaining(all));
});

test('an item that is not wanted is not played', async () => {
  const { loads, evidence } = await mark(port(), ['window', 'paddle', 'bricks', 'sizes']);
  expect([loads, evidence.all('missed')]).toEqual([['paddle'], []]);
});

test('with no level file `level-file` fails, and the items that need one are unsure', async () => {
  const { notPassed, items } = await simulate(
    undefined,
    {},
    { items: ['level-file', ...NEED_A_LEVEL] },
  );
  expect(notPassed).toEqual({ fail: ['level-file'], unsure: NEED_A_LEVEL });
  expect(items.multiball.reason).toMatch(/no level file/);
});

const restarts: Habits['end'] = (_, restart) => restart();
/** Does something more at each miss that leaves a ball to serve. */
const betweenLives =
  (act: (game: ToyGame) => void): Quirk =>
  ({ onMissed }) => ({
    onMissed(ball) {
      onMissed(ball);
      if (this.serveKey) act(this as ToyGame);
    },
  });
const relaysBricks: Quirk = (game, load) => {
  const first = structuredClone(game.bricks);
  return betweenLives(() => (game.bricks = structuredClone(first)))(game, load);
};
const hidesBricks: Quirk = (game, load) => {
  let hiddenFor = 0;
  return {
    ...betweenLives(() => (hiddenFor = 60))(game, load),
    drawBricks: () => (hiddenFor-- > 0 ? [] : ToyGame.prototype.drawBricks.call(game)),
  };
};
const solidTrail: Quirk = (game) => {
  let dots: Shape[] = [];
  return {
    drawBalls: () => (dots = [...ToyGame.prototype.drawBalls.call(game), ...dots].slice(0, 9)),
  };
};
/** The first hit on a tough brick takes its hp and lets the ball fly on, as a graze of a corner may. */
const countsGrazes: Quirk = ({ onBrick }) => ({
  onBrick(ball, brick: any) {
    if (brick.hp === 3) [brick.hp, brick.grazedAt] = [2, ball.vy];
    if (brick.grazedAt !== ball.vy) onBrick(ball, Object.assign(brick, { grazedAt: undefined }));
  },
});
/** The paddle returns no ball until three have been lost. */
const losesFirstBalls: Quirk = (game) => {
  const { onPaddle, onMissed } = game;
  let misses = 0;
  return {
    onPaddle: (ball, t) => void (misses >= 3 && onPaddle(ball, t)),
    onMissed: (ball) => void (misses++, onMissed.call(game, ball)),
  };
};
const holdsNewBalls: Quirk = (game) => ({
  moveBall(ball: any) {
    ball.isServed ||= ball === game.balls[0] || game.held.has(' ');
    if (ball.isServed) ToyGame.prototype.moveBall.call(game, ball);
  },
});
const servesAnyTime: Quirk = (game) => ({
  onKey(key) {
    if (key === ' ' && !game.serveKey) game.balls.push({ x: 260, y: 360, vx: 1, vy: -4 });
  },
});
const drawsNewBallsLarge: Quirk = (game) => ({
  drawBalls: () => game.balls.map(({ x, y }, at) => (at ? box(x, y, 14, 14) : box(x, y, 6, 6))),
});
const shrinksBricks: Quirk = (game) => ({
  drawBricks: () =>
    game.bricks.map((brick: any) => {
      const share = brick.hp / (brick.fullHp ??= brick.hp);
      return box(brick.x, brick.y, 20 * share, 10 * share, '#c63');
    }),
});
const flying = { serveKey: undefined, balls: [{ x: 260, y: 340, vx: 2, vy: -4 }] };
const at =
  (speed: number): Quirk =>
  () => ({
    onPaddle: (ball, t) =>
      void Object.assign(ball, { vx: speed * t, vy: -Math.max(1, speed * (1 - Math.abs(t))) }),
  });

test.each<[string, string, string, Quirk, RegExp, object?]>([
  [
    'level-file',
    'fail',
    'a file that is loaded and ignored',
    (_, load) => (load('one.json'), {}),
    /usual bricks/,
  ],
  [
    'hit-points',
    'fail',
    'bricks that all take one hit',
    port({ hp: () => 1 }),
    /hp 3 went after 1 hit/,
  ],
  [
    'hit-points',
    'fail',
    'bricks that all take two',
    port({ hp: () => 2 }),
    /hp 3 went after 2 hits/,
  ],
  [
    'hit-points',
    'fail',
    'one hit too many',
    port({ hp: (hp = 1) => hp + 1 }),
    /hp 2 went after 3 hits/,
  ],
  [
    'hit-points',
    'pass',
    'a ball that flies from the start',
    both(port(), () => structuredClone(flying)),
    /hp 3 went after 3/,
  ],
  [
    'next-level',
    'fail',
    'a win after the first level',
    port({ next: () => undefined }),
    /never laid/,
  ],
  [
    'next-level',
    'fail',
    'the same level again',
    port({ next: (_, current) => current }),
    /never laid/,
  ],
  [
    'next-level',
    'fail',
    'a fixed order',
    port({ next: (_, current) => (current === 'one' ? 'two' : undefined) }),
    /had no next_level/,
  ],
  [
    'next-level',
    'pass',
    'a chain that starts over at its end',
    port({ next: (link) => link ?? 'one' }),
    /was laid/,
  ],
  [
    'next-level',
    'pass',
    'a port that knows only its own files',
    port({ next: (link) => (link === 'two' ? link : undefined) }),
    /was laid/,
  ],
  [
    'next-level',
    'unsure',
    'a fixed name, whenever there is a link',
    port({ next: (link) => link && 'two' }),
    /only test whether/,
  ],
  [
    'next-level',
    'unsure',
    'a next level in which nothing moves',
    both(port(), (game) => {
      const { onCleared } = game;
      return { onCleared: () => (onCleared(), (game.step = () => {})) };
    }),
    /no ball could be served/,
  ],
  [
    'multiball',
    'unsure',
    'new balls that go through everything',
    both(port(), (game) => ({
      moveBall: (ball) =>
        ball === game.balls[0]
          ? ToyGame.prototype.moveBall.call(game, ball)
          : void Object.assign(ball, { x: ball.x + ball.vx, y: ball.y + ball.vy }),
    })),
    /flew out/,
  ],
  ['multiball', 'pass', 'balls that come at once', port({ falls: false }), /more balls came/],
  [
    'multiball',
    'pass',
    'one more ball, in a game that flies from the start',
    both(port({ extraBalls: 1 }), () => structuredClone(flying)),
    /more balls came/,
  ],
  [
    'multiball',
    'pass',
    'pickups like bricks',
    port({ pickup: [20, 10, '#c63'] }),
    /more balls came/,
  ],
  [
    'multiball',
    'pass',
    'other pickups from other bricks',
    port({ hasDuds: true }),
    /more balls came/,
  ],
  [
    'multiball',
    'pass',
    'a new ball that waits for its serve',
    both(port(), holdsNewBalls),
    /more balls came/,
  ],
  [
    'multiball',
    'unsure',
    'new balls of another size',
    both(port(), drawsNewBallsLarge),
    /does not look like/,
  ],
  [
    'multiball',
    'fail',
    'a pickup like the ball, that does nothing',
    port({ extraBalls: 0, pickup: [6, 6, '#fff'] }),
    /no second ball/,
  ],
  [
    'hit-points',
    'unsure',
    'bricks that shrink at a hit',
    both(port(), shrinksBricks),
    /a smaller one/,
  ],
  [
    'multiball',
    'fail',
    'no powerups, and a serve that always brings a ball',
    both(port({ drops: () => false }), servesAnyTime),
    /no second ball/,
  ],
  ['multiball', 'fail', 'no powerups', port({ drops: () => false }), /no second ball/],
  [
    'multiball',
    'fail',
    'a pickup that does nothing',
    port({ extraBalls: 0 }),
    /was caught, but no second/,
  ],
  [
    'multiball',
    'fail',
    'balls from every brick',
    port({ drops: () => true, falls: false }),
    /has no powerup/,
  ],
  ['multiball', 'fail', 'pickups from every brick', port({ drops: () => true }), /has no powerup/],
  [
    'multiball',
    'pass',
    'bricks that are hidden at a miss',
    both(port({ falls: false, lives: 9, hp: () => 5 }), losesFirstBalls, hidesBricks),
    /more balls/,
  ],
  ['hit-points', 'unsure', 'a graze that counts', both(port(), countsGrazes), /grazed/],
  ['lives', 'pass', 'three, as set', port({ lives: 3 }), /after 3 misses: it said/, { lives: 3 }],
  [
    'lives',
    'pass',
    'three, and a silent new game',
    port({ lives: 3, end: restarts }),
    /started again/,
    { lives: 3 },
  ],
  [
    'lives',
    'pass',
    'three, counted, and a new game',
    port({ lives: 3, showsLives: true, end: restarts }),
    /started again/,
    { lives: 3 },
  ],
  [
    'lives',
    'fail',
    'one, where three are set',
    port(),
    /after 1 miss.*after 3 misses/,
    { lives: 3 },
  ],
  [
    'lives',
    'fail',
    'four, where three are set',
    port({ lives: 4 }),
    /after 4 misses/,
    { lives: 3 },
  ],
  [
    'lives',
    'unsure',
    'no end of them, and tough bricks that are only hidden at each miss',
    both(port({ lives: Infinity, hp: () => 9 }), hidesBricks),
    /went on after 2 misses/,
  ],
  [
    'lives',
    'pass',
    'three, and fresh bricks for each',
    both(port({ lives: 3 }), relaysBricks),
    /after 3 misses: it said/,
    { lives: 3 },
  ],
  [
    'lives',
    'fail',
    'three with fresh bricks, where one is set',
    both(port({ lives: 3 }), relaysBricks),
    /after 3 misses: it said/,
  ],
  [
    'lives',
    'pass',
    'one, and a silent new game',
    port({ end: restarts }),
    /after 1 miss: it started/,
  ],
  [
    'lives',
    'pass',
    'three, and a trail that looks just like the ball',
    both(port({ lives: 3 }), solidTrail),
    /after 3 misses: it said/,
    { lives: 3 },
  ],
  ['lives', 'fail', 'no end of them', port({ lives: Infinity }), /went on after 2 misses/],
  [
    'sizes',
    'fail',
    'a large paddle',
    both(port(), () => ({ paddle: { x: 260, y: 380, w: 140, h: 20 } })),
    /^The paddle is 140×20, and should be 40×10\.$/,
  ],
  [
    'sizes',
    'fail',
    'the brief’s, where others are set',
    port(),
    /field is 520×400.*paddle is 40×10.*ball is 6×6/,
    { fieldWidth: 600, paddleWidth: 60, ballSize: 12 },
  ],
  [
    'sizes',
    'pass',
    'a paddle as set',
    both(port(), ({ paddle }) => ({ paddle: { ...paddle, w: 60 } })),
    /paddle 60×10/,
    { paddleWidth: 60 },
  ],
  [
    'sizes',
    'pass',
    'a paddle that shrinks at the serve',
    both(port(), (game) => ({ onKey: (key) => void (key === ' ' && (game.paddle.w = 30)) })),
    /paddle 40×10/,
  ],
  [
    'sizes',
    'pass',
    'a paddle that shrinks in the first second',
    both(port(), (game) => {
      let frames = 0;
      return {
        movePaddle() {
          if (++frames === 10) game.paddle.w = 30;
          ToyGame.prototype.movePaddle.call(game);
        },
      };
    }),
    /paddle 40×10/,
  ],
  ['speed', 'fail', 'a speed of 12', both(port(), at(12)), /goes 12 pixels.*should go 5/],
  ['speed', 'fail', 'a speed of 4', both(port(), at(4)), /goes 4 pixels/],
  ['speed', 'pass', 'a speed of 7, as set', both(port(), at(7)), /7 pixels/, { speed: 7 }],
  [
    'speed',
    'fail',
    'a step for each frame',
    both(port(), () => ({ followsDisplay: true })),
    /refresh rate/,
  ],
  [
    'controls',
    'fail',
    'a timer that launches the ball just as Space is tried',
    (game) => {
      let frame = 0;
      return {
        movePaddle() {
          ToyGame.prototype.movePaddle.call(game);
          game.serveKey = ++frame < 330 ? 'no key' : undefined;
        },
      };
    },
    /by itself/,
  ],
  [
    'controls',
    'pass',
    'a title on which a ball flies',
    (game) => {
      let [frame, isTitle] = [0, true];
      const sound = ToyGame.prototype;
      return {
        onKey: (key) => void (isTitle &&= key !== 'Enter'),
        step: () => void (isTitle ? frame++ : sound.step.call(game)),
        drawPaddle: () => (isTitle ? [] : sound.drawPaddle.call(game)),
        drawBalls: () =>
          isTitle
            ? [box(260, 40 + Math.abs(((3 * frame) % 400) - 200), 6, 6)]
            : sound.drawBalls.call(game),
      };
    },
    /Space launches/,
  ],
  [
    'controls',
    'fail',
    'the mouse alone',
    ({ paddle }) => ({ movePaddle() {}, onPointer: (x) => void (paddle.x = x) }),
    /arrow keys do not/,
  ],
  ['controls', 'fail', 'Enter to launch', () => ({ serveKey: 'Enter' }), /after the key Enter/],
  ['controls', 'fail', 'a ball that needs no key', () => structuredClone(flying), /by itself/],
  [
    'controls',
    'pass',
    'any key to launch',
    (game) => ({ onKey: () => void (game.serveKey = undefined) }),
    /Space launches/,
  ],
  [
    'window',
    'pass',
    'the set colour',
    () => ({ background: '#036' }),
    /#003366/,
    { background: '#003366' },
  ],
  [
    'window',
    'fail',
    'black, where a colour is set',
    () => ({}),
    /not #003366/,
    { background: '#003366' },
  ],
])('%s is a %s for %s', async (id, verdict, _, quirk, reason, settings = {}) => {
  const { items } = await mark(quirk, [id], settings);
  expect(items[id]).toEqual({ verdict, reason: expect.stringMatching(reason) });
});

const SPEED_HABITS = { fault: 'none', extra: 'none', timing: 'plain', opening: 'field' } as const;

test.each(['brief', 'angle', 'sideways'] as const)(
  'only the set speed passes on the curve “%s”, wherever the first ball lands',
  async (curve) => {
    for (let seed = 0; seed < 4; seed++) {
      for (const speed of [4, 5, 6] as const) {
        const game = studentGame({ ...habitsOf(seed), ...SPEED_HABITS, curve, speed });
        const { verdict } = (await simulate(undefined, {}, { items: ['speed'] }, game)).items.speed;
        expect({ seed, speed, verdict }).toEqual({
          seed,
          speed,
          verdict: speed === 5 ? 'pass' : 'fail',
        });
      }
    }
  },
);

test('a ball that stops as it is timed does not seem to ignore the refresh rate', async () => {
  const verdicts = new Set<string>();
  for (let stop = 12; stop < 22; stop++) {
    const pauses: Quirk = (game) => {
      let steps = 0;
      return {
        followsDisplay: true,
        moveBall(ball) {
          if (++steps < stop || steps > stop + 9) ToyGame.prototype.moveBall.call(game, ball);
        },
      };
    };
    verdicts.add((await simulate(pauses, {}, { items: ['speed'] })).items.speed.verdict);
  }
  expect([verdicts.has('fail'), verdicts.has('pass')]).toEqual([true, false]);
});

test('the further items are those that a rubric may name', () => {
  expect(FURTHER).toEqual(['level-file', ...NEED_A_LEVEL, 'lives', 'sizes', 'speed', 'controls']);
});

describe('an instructor’s check', () => {
  const run = async (body: string, quirk = port()) => {
    const code = `var check = { default: async (game) => { ${body} } }`;
    const checks = [{ id: 'own', title: '', file: 'own.ts', code }];
    return (await simulate(quirk, FILES, { items: ['own'], checks })).items.own.reason;
  };
  const COUNT = `['paddle', 'ball', 'bricks'].map((part) => game.find(part).length).join()`;

  test('finds each part before the serve and as the game goes on, and no icon or pickup', async () => {
    const icons: Quirk = () => ({ scenery: () => [box(480, 12, 6, 6), box(495, 12, 6, 6)] });
    const reason = await run(
      `const before = ${COUNT};
      await game.start();
      await game.waitUntil(() => game.find('bricks').length < 6);
      return game.pass(before + ' ' + ${COUNT});`,
      both(port(), icons),
    );
    expect(reason).toBe('1,1,6 1,1,5');
  });

  test('finds a ball that has been paused, in a level that it gave', async () => {
    const pauses: Quirk = (game) => ({
      onKey: (key) => void (key === 'p' && (game.message = 'Paused')),
    });
    const reason = await run(
      `await game.giveLevel({ bricks: [{ x: 0, y: 80 }, { x: 40, y: 80 }] });
      await game.start();
      await game.press('p');
      await game.step(60);
      return game.pass(${COUNT});`,
      both(port(), pauses),
    );
    expect(reason).toBe('1,1,2');
  });

  test('is told what is wrong with a level that is none', async () => {
    const reason = await run(`await game.giveLevel({ bricks: [], next_level: 'two' })`);
    expect(reason).toMatch(/`next_level` must be a level/);
  });

  test('is unsure of a ball that the marker never found', async () => {
    const reason = await run(`return game.fail(game.find('ball').length)`, () => ({
      serveKey: 'F2',
    }));
    expect(reason).toMatch(/could not pick out the ball/);
  });
});

test('a tough brick that is hidden at a miss has not been cleared', async () => {
  const game = both(port({ lives: 9, hp: () => 11 }), losesFirstBalls, hidesBricks);
  const { evidence } = await mark(game, ['next-level']);
  expect(evidence.all('ruled').map(({ verdict }) => verdict)).toEqual(['pass']);
});
