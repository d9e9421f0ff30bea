// Puts small games of the three-turn brief through its real trials and items, with no browser.
import { checklist } from '../../../../tools/assignments/three-turns/checklist';
import type { Criteria } from '../../../../tools/marker/Checklist';
import { afterStep, simulate } from '../breaker/simulation';
import { box, rows, ToyGame, type Ball } from '../breaker/ToyGame';

/** The brief's sizes on a field 400 high. The ball only mirrors, and falls from the middle on a click. */
class TurnsGame extends ToyGame {
  canvasWidth = 266;
  width = 266;
  paddle = { x: 133, y: 377, w: 40, h: 6.7 };
  ballSize = 13.3;
  bricks = rows(1, 10, 24, 5.3, 13.3, 2.7);
  balls: Ball[] = [{ x: 133, y: 200, vx: 0, vy: 0 }];
  serveKey = undefined;
  turns = 3;
  endings = { won: 'Winner!', lost: 'Game Over' };
  isOver = false;

  onPointer = (x: number) => void (this.paddle.x = x);
  onClick = () => this.serve();

  serve() {
    const [ball] = this.balls;
    if (ball?.vy === 0) Object.assign(ball, { vx: 1.2 + 1.5 * this.random(), vy: 4 });
  }

  step() {
    if (!this.isOver) super.step();
  }

  movePaddle() {}

  onPaddle(ball: Ball) {
    ball.vy = -ball.vy;
  }

  onCleared() {
    [this.isOver, this.message] = [true, this.endings.won];
  }

  onMissed() {
    this.balls = --this.turns > 0 ? [{ x: 133, y: 200, vx: 0, vy: 0 }] : [];
    if (this.turns === 0) [this.isOver, this.message] = [true, this.endings.lost];
  }
}

type Change = (game: TurnsGame) => Partial<TurnsGame>;

function play(change: Change, asked: Partial<Criteria> = {}) {
  return simulate((game) => change(game as TurnsGame), {}, { checklist, ...asked }, TurnsGame);
}

const isInPaddle = (ball: Ball, { paddle }: TurnsGame) =>
  Math.abs(ball.x - paddle.x) < 26.6 && Math.abs(ball.y - paddle.y) < 10;
const glued = afterStep((ball, before, game) => {
  if (before.vy < 0 && isInPaddle(ball, game)) ball.vy = -ball.vy;
});
const byKeys: Change = (game) => ({
  onPointer: () => {},
  paddleSpeed: 4,
  movePaddle: ToyGame.prototype.movePaddle,
  onKey: (key) => key === ' ' && game.serve(),
});

const says = (words: string) => (words ? [{ words, x: 133, y: 260, w: 90, h: 12 }] : []);
/** Says something while the ball waits for its serve. */
const prompts =
  (wordsFor: (turns: number) => string): Change =>
  (game) => ({
    captions: () => says(game.message || (game.balls[0].vy ? '' : wordsFor(game.turns))),
  });
const newGame = (game: TurnsGame) =>
  Object.assign(game, { turns: 4, isOver: false, message: '' }).onMissed();
const restartsOnClick: Change = (game) => ({
  onClick: () => (game.isOver ? newGame(game) : game.serve()),
});

/** Loads its page again some frames after it is over. */
const reloadsAfter =
  (frames: number): Change =>
  (game) => {
    let overFor = 0;
    return {
      step() {
        game.reloaded ||= game.isOver && ++overFor > frames;
        TurnsGame.prototype.step.call(game);
      },
    };
  };
/** Lays its bricks again at a win, and says so for some frames. */
const praisesFor =
  (frames: number): Change =>
  (game) => {
    let left = 0;
    const { bricks } = game;
    return {
      onCleared: () => ([game.bricks, left] = [bricks, frames]),
      captions: () => says(left-- > 0 ? 'You win!' : game.message),
    };
  };

test('all 100 bricks are cleared with a ball that only mirrors', async () => {
  const { notPassed, items, loads } = await play(() => ({
    bricks: rows(10, 10, 24, 5.3, 13.3, 2.7),
  }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
  expect(items['brick-hit'].reason).toContain('100 bricks');
  expect(loads.filter((load) => load === 'clear')).toHaveLength(1);
});

test.each<[string, Change]>([
  ['moves its paddle by keys', byKeys],
  ['speaks German', () => ({ endings: { won: 'Gewonnen!', lost: 'Verloren' } })],
  [
    'speaks German, and starts again on a click',
    (game) => ({ ...restartsOnClick(game), endings: { won: 'Gewonnen!', lost: 'Verloren' } }),
  ],
  [
    'asks to play again after each miss',
    prompts((turns) => (turns < 3 ? 'Click to play again' : '')),
  ],
  ['reloads half a second after its last words', reloadsAfter(30)],
  ['reloads two seconds after them', reloadsAfter(120)],
  ['tells of a win over new bricks', praisesFor(120)],
  ['warns of its end', prompts((turns) => (turns === 1 ? 'One more and it is game over' : ''))],
  [
    'opens a dialog at each miss',
    (game) => ({
      onMissed() {
        game.dialogs.push(game.turns > 1 ? 'Missed!' : 'Game Over');
        TurnsGame.prototype.onMissed.call(game);
      },
    }),
  ],
  [
    'lets the ball through when the paddle comes from the side',
    (game) => ({ onPaddle: (ball) => void (ball.y < game.paddle.y - 5.9 && (ball.vy = -4)) }),
  ],
])('a game that %s passes every item', async (_, change) => {
  expect((await play(change)).notPassed).toEqual({ fail: [], unsure: [] });
});

test.each<[string, Change, string[], string]>([
  ['has two turns', () => ({ turns: 2 }), ['turns'], 'ended after 2 misses'],
  ['has four turns', () => ({ turns: 4 }), ['turns'], 'ended after 4 misses'],
  [
    'gives back its turns at each return',
    (game) => ({ onPaddle: (ball) => void ((ball.vy = -ball.vy), (game.turns = 3)) }),
    ['turns'],
    'ended after 5 misses',
  ],
  [
    'ends a lost game in silence',
    () => ({ endings: { won: 'Winner!', lost: '' } }),
    ['loss'],
    'no message',
  ],
  [
    'only counts its turns down to none',
    (game) => ({
      endings: { won: 'Winner!', lost: '' },
      captions: () => says(game.message || `${game.turns} ${game.turns === 1 ? 'turn' : 'turns'}`),
    }),
    ['loss'],
    'no message',
  ],
  [
    'counts its lives on below zero',
    (game) => ({
      captions: () => says(game.message || `Lives: ${game.turns}`),
      onMissed: () => (game.turns--, (game.balls = [{ x: 133, y: 200, vx: 0, vy: 0 }])),
    }),
    ['turns', 'loss'],
    'went on after 6 misses',
  ],
  [
    'ends a won game in silence',
    () => ({ endings: { won: '', lost: 'Game Over' } }),
    ['win'],
    'no message',
  ],
  ['never notices a win', () => ({ onCleared() {} }), ['win'], 'no message'],
  [
    'says one thing for both endings',
    () => ({ endings: { won: 'Game Over', lost: 'Game Over' } }),
    ['win'],
    'as it does for a loss',
  ],
  [
    'praises a loss',
    () => ({ endings: { won: 'You win!', lost: 'You win!' } }),
    ['loss'],
    'opposite',
  ],
  ['turns a rising ball at the paddle', glued, ['no-glue'], 'glued'],
  [
    'does that with a paddle moved by keys',
    (game) => ({ ...byKeys(game), ...glued(game) }),
    ['no-glue'],
    'glued',
  ],
  [
    'has a solid floor',
    afterStep((ball) => void (ball.y > 393 && (ball.vy = -4))),
    ['turns', 'loss'],
    'rebounds from the bottom',
  ],
])('a game that %s fails just that', async (_, change, fail, reason) => {
  const { notPassed, items } = await play(change);
  expect(notPassed).toEqual({ fail, unsure: [] });
  expect(items[fail[0]].reason).toContain(reason);
});

test.each<[string, Change]>([
  ['top', afterStep((ball, before) => void (ball.y < 7 && (ball.vy = before.vy)))],
  ['right', afterStep((ball, before) => void (ball.x > 259 && (ball.vx = before.vx)))],
  ['right', afterStep((ball) => void (ball.x > 259 && Object.assign(ball, { x: 259.4, vx: 0 })))],
])('a ball that is not turned at the %s fails `walls`', async (side, change) => {
  const { walls } = (await play(change, { items: ['walls'] })).items;
  expect(walls).toEqual({ verdict: 'fail', reason: expect.stringContaining(`from the ${side}`) });
});

test.each([
  [1, 'fail', 'ended after 1 miss'],
  [3, 'pass', 'ended after 3 misses'],
])('a game that silently starts again after %d misses is a %s', async (turns, verdict, reason) => {
  const restarts: Change = (game) => {
    const { bricks } = game;
    return {
      turns,
      onMissed() {
        game.balls = [{ x: 133, y: 200, vx: 0, vy: 0 }];
        if (--game.turns === 0) Object.assign(game, { turns, bricks });
      },
    };
  };
  const { items } = await play(restarts, { items: ['turns'] });
  expect(items.turns).toEqual({ verdict, reason: expect.stringContaining(reason) });
});

test('turns that a win gives back are not counted against a game', async () => {
  const winsAtOnce: Change = (game) => {
    const { bricks } = game;
    let wins = 0;
    return {
      bricks: bricks.slice(0, 3),
      // The first return stands in for a win, since it lays a new level.
      onPaddle(ball) {
        ball.vy = -ball.vy;
        if (wins++ === 0) Object.assign(game, { bricks, turns: 3 });
      },
    };
  };
  const { items } = await play(winsAtOnce, { items: ['turns'] });
  expect(items.turns.verdict).toBe('unsure');
});

test('a wall that stands inside the field, before some bricks, does not pass `walls`', async () => {
  const near = afterStep((ball) => void (ball.x > 190 && (ball.vx = -Math.abs(ball.vx))));
  const { walls } = (await play(near, { items: ['walls'] })).items;
  expect(walls).toEqual({ verdict: 'unsure', reason: expect.stringContaining('before the right') });
});

test('a turn that is lost just above the paddle’s line is counted too', async () => {
  const popsFirstBall: Change = (game) => ({
    ...afterStep((ball) => void (game.turns === 3 && ball.y > 362 && game.onMissed()))(game),
    captions: () => [
      { words: game.message || `Lives: ${game.turns}`, x: 133, y: 20, w: 90, h: 12 },
    ],
  });
  const { turns } = (await play(popsFirstBall, { items: ['turns'] })).items;
  expect(turns).toEqual({ verdict: 'pass', reason: expect.stringContaining('after 3 misses') });
});

test('swipes that were made before a game reloads itself still count', async () => {
  const { notPassed } = await play(
    (game) => ({
      turns: 1,
      onPaddle: (ball) => void (ball.y < game.paddle.y - 3 && (ball.vy = -4)),
      onMissed: () => void (game.reloaded = true),
    }),
    { items: ['no-glue'] },
  );
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

const endsInPictures: Change = (game) => ({
  endings: { won: '', lost: '' },
  scenery: () => (game.isOver ? [{ ...box(133, 250, 120, 40, '#abc'), kind: 'image' }] : []),
});
test.each<[string, Change, string[]]>([
  ['a message that is a picture', endsInPictures, ['win', 'loss']],
  [
    'a picture that a click takes away',
    (game) => ({ ...endsInPictures(game), ...restartsOnClick(game) }),
    ['win', 'loss'],
  ],
  ['praise that shows for one frame', praisesFor(1), ['win']],
  ['a smiley', () => ({ endings: { won: ':)', lost: ':(' } }), ['win', 'loss']],
  [
    'a message that shows for one frame',
    (game) => ({
      step: () => (game.turns === 0 ? newGame(game) : TurnsGame.prototype.step.call(game)),
    }),
    ['loss'],
  ],
  [
    'play that goes on under “Game Over”',
    (game) => ({
      captions: () => says(game.turns > 0 ? game.message : 'Game Over'),
      onMissed: () => (game.turns--, (game.balls = [{ x: 133, y: 200, vx: 0, vy: 0 }])),
    }),
    ['turns'],
  ],
])('%s is left to a person', async (_, change, unsure) => {
  expect((await play(change)).notPassed).toEqual({ fail: [], unsure });
});

test.each([
  [5, []],
  [3, ['turns']],
])('with `turns` set to 5, a game of %d turns fails %j', async (turns, fail) => {
  const asked = { items: ['turns', 'loss'], settings: { turns: 5 } };
  expect((await play(() => ({ turns }), asked)).notPassed).toEqual({ fail, unsure: [] });
});

test('sizes that differ from the settings are advice, and cost nothing', async () => {
  const asked = { items: ['paddle'], settings: { paddleWidth: 90 } };
  const { advice, notPassed } = await play(() => ({}), asked);
  expect(advice).toEqual([expect.stringMatching(/paddle is drawn at .* 90×10/)]);
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

describe.each([4, 6])('each ball falls at once, at a speed of %d', (vy) => {
  test.each([
    [2, 'fail'],
    [3, 'pass'],
    [4, 'fail'],
  ])('and %d turns are counted', async (turns, verdict) => {
    const falling = () => ({ x: 133, y: 200, vx: 1.5, vy });
    const { items } = await play(
      (game) => ({
        turns,
        balls: [falling()],
        onMissed() {
          TurnsGame.prototype.onMissed.call(game);
          game.balls = game.balls.map(falling);
        },
      }),
      { items: ['turns'] },
    );
    expect(items.turns).toEqual({
      verdict,
      reason: expect.stringContaining(`after ${turns} miss`),
    });
  });
});

describe('a student who has not got far', () => {
  const tenRows = () => rows(10, 10, 24, 5.3, 13.3, 2.7);

  test.each([-1, 1])('and lacks wall %d gets a whole mark', async (way) => {
    const { notPassed } = await play((game) => ({
      bricks: tenRows(),
      serve() {
        const [ball] = game.balls;
        if (ball?.vy === 0) Object.assign(ball, { vx: 3 * game.random() - 1.5, vy: 3 });
      },
      ...afterStep((ball, before) => {
        if ((ball.x - 133) * way > 126) ball.vx = before.vx;
      })(game),
    }));
    expect(notPassed).toEqual({ fail: ['walls', 'win'], unsure: [] });
  });

  test('and gives the ball no sideways speed gets a whole mark', async () => {
    const { notPassed, items } = await play((game) => ({
      bricks: tenRows(),
      serve: () => void (game.balls[0] && (game.balls[0].vy ||= 4)),
    }));
    expect(notPassed).toEqual({ fail: ['walls', 'win'], unsure: [] });
    expect(items.walls.reason).toMatch(/straight up and down/);
  });

  test('is not one whose ball falls straight until a click sends it aside', async () => {
    const { notPassed } = await play((game) => ({
      balls: [{ x: 133, y: 200, vx: 0, vy: 4 }],
      onClick: () => void (game.balls[0] && Object.assign(game.balls[0], { vx: 2, vy: 4 })),
      onMissed() {
        TurnsGame.prototype.onMissed.call(game);
        for (const ball of game.balls) ball.vy = 4;
      },
    }));
    expect(notPassed.fail).toEqual([]);
  });

  test('and lets a missed ball fall for ever fails `turns` and `loss`', async () => {
    const { notPassed } = await play(() => ({ onMissed() {} }));
    expect(notPassed).toEqual({ fail: ['turns', 'loss'], unsure: [] });
  });

  test('is not one whose next ball comes at a key that nothing names', async () => {
    const { notPassed } = await play((game) => ({
      onMissed: () => void (game.balls = []),
      onKey(key) {
        if (key === 'n' && game.balls.length === 0) TurnsGame.prototype.onMissed.call(game);
      },
    }));
    expect(notPassed).toEqual({ fail: [], unsure: ['turns', 'loss'] });
  });
});

test.each([
  ['its edge', 9.3],
  ['its centre', 2.7],
])('a large ball whose %s rebounds from broken bricks does not pass', async (_, reach) => {
  const { items } = await play(
    (game) => {
      const places = rows(10, 10, 24, 5.3, 13.3, 2.7);
      return {
        bricks: places,
        onBrick() {},
        ...afterStep((ball) => {
          const isHit = ({ x, y }: (typeof places)[0]) =>
            Math.abs(ball.x - x) < 13.4 && Math.abs(ball.y - y) < reach;
          const hit = ball.vy < 0 && places.findLast(isHit);
          if (hit) [ball.vy, game.bricks] = [-ball.vy, game.bricks.filter((each) => each !== hit)];
        })(game),
      };
    },
    { items: ['brick-hit'] },
  );
  expect(items['brick-hit'].verdict).not.toBe('pass');
});
