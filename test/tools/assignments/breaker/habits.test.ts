// Ports as students write them: their extensions cost nothing, and their slips are not missed.
import { gap } from '../../../../tools/marker/driver/geometry';
import type { Bounds, Shape } from '../../../../tools/marker/observations';
import { ITEM_IDS } from '../../marker/samples';
import { both, simulate, type Quirk } from './simulation';
import { box, rows, ToyGame, type Ball } from './ToyGame';

const sound = ToyGame.prototype;
const nothing = () => {};
const says = (words: string, y = 30) => ({ words, x: 260, y, w: 120, h: 16 });

/** A and D move a second paddle, which the game tests before the first. */
const secondPaddle =
  (place: object = {}, paint = '#fff'): Quirk =>
  (game) => {
    const two = { ...game.paddle, ...place };
    return {
      movePaddle() {
        sound.movePaddle.call(game);
        const x = two.x + 6 * (+game.held.has('d') - +game.held.has('a'));
        two.x = Math.max(two.w / 2, Math.min(520 - two.w / 2, x));
      },
      moveBall(ball) {
        const t = (ball.x - two.x) / (two.w / 2);
        if (ball.vy > 0 && Math.abs(t) <= 1 && Math.abs(ball.y + 5 - two.y) < 6)
          game.onPaddle(ball, t);
        sound.moveBall.call(game, ball);
      },
      drawPaddle: () => [box(two.x, two.y, two.w, two.h, paint), ...sound.drawPaddle.call(game)],
    };
  };

/** Each broken brick throws out things, which are gone after some frames. */
const throws =
  (count: number, frames: number, look: (x: number, y: number) => any, fall?: number): Quirk =>
  (game) => {
    let things: { x: number; y: number; vx: number; vy: number; age: number }[] = [];
    return {
      onBrick(ball, brick) {
        sound.onBrick.call(game, ball, brick);
        const speed = () => 6 * game.random() - 3;
        for (let n = 0; n < count; n++)
          things.push({ ...brick, vx: fall ? 0 : speed(), vy: fall ?? speed(), age: 0 });
      },
      scenery() {
        things = things.filter((thing) => ++thing.age < frames);
        return things.map((thing) => look((thing.x += thing.vx), (thing.y += thing.vy)));
      },
    };
  };

/** The paddle fires once in so many frames, and each shot breaks the first brick that it meets. */
const laser =
  (frames: number): Quirk =>
  (game) => {
    let [frame, shots] = [0, [] as Shape[]];
    return {
      step() {
        sound.step.call(game);
        if (game.message || game.serveKey) return;
        if (++frame % frames === 0) shots.push(box(game.paddle.x, 365, 2, 10, '#f00'));
        shots = shots.flatMap((shot) => {
          const hit = game.bricks.find((brick) => gap(brick, shot) < 0);
          game.bricks = game.bricks.filter((brick) => brick !== hit);
          return hit || shot.y < 0 ? [] : { ...shot, y: shot.y - 7 };
        });
      },
      scenery: () => shots,
    };
  };

/** Each hit by the first ball brings small yellow ones, which cost nothing when they fall. */
const smallBalls =
  (count: number): Quirk =>
  (game) => {
    const small = new Set<Ball>();
    return {
      step() {
        sound.step.call(game);
        if (!game.message) small.forEach((ball) => game.moveBall(ball));
      },
      onBrick(ball, brick) {
        sound.onBrick.call(game, ball, brick);
        for (let n = 0; n < count && !small.has(ball); n++)
          small.add({ x: game.paddle.x, y: 360, vx: 8 * game.random() - 4, vy: -4 });
      },
      onMissed: (ball) => void (small.delete(ball) || sound.onMissed.call(game, ball)),
      scenery: () => [...small].map(({ x, y }) => box(x, y, 4, 4, '#ff0')),
    };
  };
const wall: Quirk = () => ({ bricks: rows(4, 10, 40, 16, 60) });

/** Round things that rebound from all four sides, and from nothing else. */
const drifting =
  (count: number): Quirk =>
  () => {
    let frame = 0;
    const toAndFro = (way: number, most: number) => Math.abs((way % (2 * most)) - most);
    return {
      scenery() {
        frame++;
        return Array.from({ length: count }, (_, n) =>
          box(
            toAndFro(2 * frame + 170 * n + 99, 520),
            toAndFro(1.5 * frame + 290 * n + 200, 400),
            24,
            24,
            '#33a',
          ),
        );
      },
    };
  };

const clouds =
  (speed: number): Quirk =>
  () => {
    let frame = 0;
    return {
      scenery: () => (
        frame++,
        [0, 1, 2, 3, 4, 5, 6].map((n) =>
          box((speed * frame + 190 * n) % 520, 90 + 35 * n, 44, 12, '#333'),
        )
      ),
    };
  };

const hints =
  (pick: (turn: number, random: () => number) => string, frames = 150): Quirk =>
  (game) => {
    let [frame, hint] = [0, ''];
    return {
      captions() {
        if (frame++ % frames === 0) hint = pick(Math.floor(frame / frames), game.random);
        return [says(hint), ...sound.captions.call(game)];
      },
    };
  };
const HINTS = [
  'Use the arrows',
  'Aim with the edge',
  'Clear them to win',
  'Do not lose it',
  'Stay calm',
];
const inTurn = (turn: number) => HINTS[turn % HINTS.length];
const neverAgain = (_: number, random: () => number) =>
  `Tip ${random().toString(36).replace(/[\d.]/g, '')}`;
const noEndings: Quirk = () => ({ onCleared: nothing, onMissed: nothing });

/** It shows words for each ending, and plays on. */
const onlyWords =
  (won: string, lost: string): Quirk =>
  (game) => {
    let words = '';
    const { captions } = game;
    return {
      onCleared: () => void (words ||= won),
      onMissed: () => void (words ||= lost),
      captions: () => [...captions.call(game), ...(words ? [says(words, 220)] : [])],
    };
  };
const stopsWith =
  (won: string, lost: string): Quirk =>
  (game) => ({
    onCleared: () => void (game.message = won),
    onMissed: () => void (game.message = lost),
  });

describe('no extension costs a mark', () => {
  test.each<[string, Quirk]>([
    ['a second paddle that starts in the same place', secondPaddle()],
    ['one of another colour', secondPaddle({}, '#0ff')],
    ['one that touches the first', secondPaddle({ x: 316 })],
    ['one in a row above', secondPaddle({ y: 335 }, '#0ff')],
    ['a wider one', secondPaddle({ w: 90 }, '#0ff')],
    ['one in a row below', secondPaddle({ y: 392 })],
    [
      'a miss that the other player wins',
      both(secondPaddle({ x: 100 }), stopsWith('Winner!', 'Player 2 wins')),
    ],
    [
      'lives that are drawn as paddles',
      (game) => {
        let lives = 3;
        return {
          scenery: () => rows(1, lives, 56, 10, 30).map(({ x }) => box(x, 394, 56, 10)),
          onMissed(ball) {
            if (--lives === 0) game.message = 'Game Over';
            game.serveKey = ' ';
            Object.assign(ball, { y: 367, vx: 0, vy: -5 });
          },
        };
      },
    ],
    [
      'a pause on the key that serves',
      (game) => ({
        onKey(key) {
          if (key === ' ' && !game.serveKey && !/!|Over/.test(game.message))
            game.message = game.message ? '' : 'Paused';
        },
      }),
    ],
    [
      'a menu over the field, which Enter closes',
      (game) => ({
        message: 'Press Enter to play',
        onKey: (key) => void (key === 'Enter' && /Enter/.test(game.message) && (game.message = '')),
      }),
    ],
    ['sparks that look just like the ball', throws(10, 30, (x, y) => box(x, y, 6, 6))],
    ['pieces of a brick’s colour', throws(6, 45, (x, y) => box(x, y, 9, 5, '#c63'))],
    [
      'pickups that look just like the bricks',
      throws(1, 200, (x, y) => box(x, y, 40, 16, '#c63'), 2),
    ],
    ['pickups that look just like the ball', throws(1, 200, (x, y) => box(x, y, 6, 6), 2)],
    ['pickups that look just like the paddle', throws(1, 200, (x, y) => box(x, y, 56, 10), 2)],
    ['a laser that breaks most of the bricks', both(wall, laser(40))],
    ['small balls that break most of the bricks', both(wall, smallBalls(2))],
    [
      'a fireball from the second brick on',
      (game) => ({
        bricks: rows(3, 6),
        onBrick(ball, brick) {
          if (game.bricks.length === 18) ball.vy = -ball.vy;
          game.bricks = game.bricks.filter((each) => each !== brick);
        },
      }),
    ],
    [
      'a pause at each hit',
      (game) => {
        let pause = 0;
        return {
          moveBall: (ball) => void (pause-- > 0 || sound.moveBall.call(game, ball)),
          onBrick: (ball, brick) => void (sound.onBrick.call(game, ball, brick), (pause = 12)),
        };
      },
    ],
    [
      'a pause at each side wall',
      (game) => {
        let pause = 0;
        return {
          moveBall(ball) {
            if (pause-- > 0) return;
            sound.moveBall.call(game, ball);
            if (ball.x < 3 || ball.x > 517) pause = 12;
          },
        };
      },
    ],
    [
      'a blast that takes a whole column of bricks',
      (game) => ({
        bricks: rows(3, 8),
        onBrick(ball, { x }) {
          ball.vy = -ball.vy;
          game.bricks = game.bricks.filter((each) => each.x !== x);
        },
      }),
    ],
    ['an ornament that drifts about while the ball waits', drifting(1)],
    [
      'such an ornament, and a ball that waits in the clear margin of the paddle’s sprite',
      both(drifting(1), ({ paddle }) => ({
        drawPaddle: () => [box(paddle.x, paddle.y, paddle.w, 18)],
      })),
    ],
    [
      'a serve that is heeded only after a long wait',
      (game) => {
        let frames = 0;
        return {
          serveKey: 'no key',
          scenery: () => (frames++, []),
          onKey: (key) => void (key === ' ' && frames > 900 && (game.serveKey = undefined)),
        };
      },
    ],
    [
      'a paddle that takes a step as the key comes up',
      (game) => {
        const release = game.held.delete.bind(game.held);
        game.held.delete = (key) => {
          game.paddle.x += 20 * (+(key === 'ArrowRight') - +(key === 'ArrowLeft'));
          return release(key);
        };
        return { paddleSpeed: 0 };
      },
    ],
    [
      'many ornaments, and a ball that comes from nowhere at the serve',
      both(drifting(6), (game) => ({
        drawBalls: () => (game.serveKey ? [] : sound.drawBalls.call(game)),
      })),
    ],
    [
      'dots that show where the ball will go',
      (game) => ({
        scenery: () =>
          game.balls.flatMap(({ x, y, vx, vy }) =>
            [4, 8, 12, 16]
              .map((steps) => steps * +!game.serveKey)
              .map((steps) => box(x + vx * steps, y + vy * steps, 3, 3)),
          ),
      }),
    ],
    [
      'a paddle that leans as it moves',
      ({ paddle, held }) => ({
        drawPaddle: () => [box(paddle.x, paddle.y, paddle.w, held.size > 0 ? 18 : 10)],
      }),
    ],
    [
      'hills that drift against the paddle',
      ({ paddle }) => ({
        scenery: () => [100, 300].map((x) => box(x - paddle.x / 6, 360, 80, 50, '#113')),
      }),
    ],
    [
      'a menu whose cursor goes left and right',
      (game) => {
        let [choice, isOpen] = [1, true];
        const inPlay = (draw: () => any[]) => () => (isOpen ? [] : draw.call(game));
        return {
          onKey(key) {
            choice = Math.max(
              0,
              Math.min(2, choice + +(key === 'ArrowRight') - +(key === 'ArrowLeft')),
            );
            isOpen &&= key !== 'Enter';
          },
          step: () => void (isOpen || sound.step.call(game)),
          scenery: () => (isOpen ? [box(140 + 120 * choice, 300, 100, 8)] : []),
          drawBricks: inPlay(sound.drawBricks),
          drawPaddle: inPlay(sound.drawPaddle),
          drawBalls: inPlay(sound.drawBalls),
        };
      },
    ],
    ['hints in turn', hints(inTurn)],
    [
      'hints in turn, and endings that are only words',
      both(hints(inTurn), onlyWords('Bravo', 'Perdu')),
    ],
    ['“Game Over” for both endings', stopsWith('Game Over', 'Game Over')],
    [
      'a mouse that is mapped from the whole window',
      ({ paddle }) => ({
        movePaddle: nothing,
        onPointer: (x) => void (paddle.x = Math.max(28, Math.min(492, ((x + 8) * 520) / 1280))),
      }),
    ],
  ])('%s', async (_, quirk) => {
    expect((await simulate(quirk)).notPassed).toEqual({ fail: [], unsure: [] });
  });
});

describe('an ending must be caused by its event, and say what happened', () => {
  const BOTH = ['win', 'loss'];
  test.each<[string, Quirk, string[], string[]]>([
    ['hints in turn', both(noEndings, hints(inTurn)), BOTH, []],
    ['slow hints', both(noEndings, hints(inTurn, 420)), BOTH, []],
    ['hints that never repeat', both(noEndings, hints(neverAgain)), BOTH, []],
    ['swapped words', stopsWith('Game over, you lose', 'You win!'), BOTH, []],
    ['swapped words that are short', stopsWith('GAME OVER', 'Winner!'), BOTH, []],
    ['swapped words over a game that goes on', onlyWords('You lost', 'Victory'), BOTH, []],
    ['“You lose” for both', stopsWith('You lose', 'You lose'), ['win'], []],
  ])('%s', async (_, quirk, fail, unsure) => {
    expect((await simulate(quirk)).notPassed).toEqual({ fail, unsure });
  });

  const newBall = () => ({ x: 260, y: 200, vx: 0, vy: 3 });
  test('a ball that comes by a timer is no answer to a miss', async () => {
    const { items } = await simulate((game) => {
      let frame = 0;
      return {
        bricks: rows(3, 6),
        onMissed: (ball) => void (game.balls = game.balls.filter((each) => each !== ball)),
        step() {
          if (++frame % 420 === 0) game.balls.push(newBall());
          sound.step.call(game);
        },
      };
    });
    expect(items.loss.verdict).toBe('unsure');
    expect(items.loss.reason).toContain('does the same with no such cause');
  });

  // At 18 s the limit falls just as the marker misses a ball, and just as it clears the bricks.
  describe.each([18, 20])('a time limit of %d s is no answer to a miss or a win', (seconds) => {
    test.each<[string, (game: ToyGame) => unknown]>([
      ['with words', (game) => (game.message = 'Game Over')],
      ['with a dialog', (game) => (game.dialogs.push('Game Over'), (game.step = nothing))],
      ['with a reload', (game) => (game.reloaded = true)],
      ['in silence', (game) => (game.step = nothing)],
    ])('%s', async (_, end) => {
      const { notPassed } = await simulate(
        both(noEndings, (game) => {
          let frame = 0;
          return { step: () => (++frame === 60 * seconds ? end(game) : sound.step.call(game)) };
        }),
      );
      expect(notPassed).toEqual({ fail: [], unsure: BOTH });
    });
  });

  describe.each([6, 8, 15, 18])('a timer of %d s is no answer to a miss or a win', (seconds) => {
    test.each<[string, (game: ToyGame & { lives: number }) => unknown]>([
      ['when it takes a life', (game) => game.lives--],
      ['when it puts the ball back', (game) => (game.balls = [{ x: 260, y: 300, vx: 2, vy: -4 }])],
    ])('%s', async (_, tick) => {
      const { items } = await simulate(
        both(noEndings, (game: any) => {
          let frame = 0;
          return {
            lives: 3,
            captions: () => [{ words: `Lives: ${game.lives}`, x: 260, y: 20, w: 80, h: 16 }],
            step: () => (++frame % (60 * seconds) || tick(game), sound.step.call(game)),
          };
        }),
      );
      expect([items.win.verdict, items.loss.verdict]).not.toContain('pass');
    });
  });

  test('a row that comes by a timer is no next level', async () => {
    const { notPassed } = await simulate((game) => {
      let frame = 0;
      return {
        bricks: rows(3, 8),
        onCleared: nothing,
        step() {
          if (++frame % 2000 === 0)
            game.bricks = [...game.bricks.filter(({ y, x }) => y > 50 || x > 340), ...rows(1, 6)];
          sound.step.call(game);
        },
      };
    });
    expect(notPassed).toEqual({ fail: [], unsure: ['win'] });
  });

  test('a ball that comes two seconds after each miss is an answer', async () => {
    const { notPassed } = await simulate((game) => {
      let wait = 0;
      return {
        onMissed: () => void ([game.balls, wait] = [[], 120]),
        step() {
          if (--wait === 0) game.balls = [newBall()];
          sound.step.call(game);
        },
      };
    });
    expect(notPassed).toEqual({ fail: [], unsure: [] });
  });

  test('a game that stops with the right words needs no run to compare with', async () => {
    expect((await simulate()).loads).not.toContain('calm');
  });
});

describe('what only looks like a fault, or like a win', () => {
  /** A miss, as the ball's centre passes the paddle's end, puts words in the field's place for a while. */
  const hidesOnMiss: Quirk = (game) => {
    let wait = 0;
    const unlessHidden = (draw: () => any[]) => () => (wait > 0 ? [] : draw.call(game));
    return {
      bricks: rows(2, 6),
      step: () => void (wait-- > 0 || sound.step.call(game)),
      moveBall(ball) {
        const isWide = Math.abs(ball.x - game.paddle.x) > game.paddle.w / 2 - 1;
        if (ball.vy < 0 || ball.y + ball.vy < 367 || !isWide)
          return sound.moveBall.call(game, ball);
        wait = 120;
        Object.assign(ball, { x: 260, y: 300, vx: 2, vy: -4 });
      },
      drawBricks: unlessHidden(sound.drawBricks),
      drawPaddle: unlessHidden(sound.drawPaddle),
      drawBalls: unlessHidden(sound.drawBalls),
      captions: () => (wait > 0 ? [says('Oops')] : sound.captions.call(game)),
    };
  };
  const creepsToMouse: Quirk = ({ paddle }) => ({
    paddle: Object.assign(paddle, { x: 28 }),
    serveKey: undefined,
    movePaddle: nothing,
    onPointer: (x) => void (paddle.x += 10 * Math.sign(x - paddle.x)),
  });
  const followsItsOwnDrag: Quirk = ({ paddle }) => {
    let isHeld = false;
    return {
      movePaddle: nothing,
      onDrag(x, y) {
        isHeld ||= Math.abs(x - paddle.x) < 28 && Math.abs(y - paddle.y) < 5;
        if (isHeld) paddle.x = x;
      },
    };
  };
  /** The paddle turns the ball only at the very bottom, when the ball's centre is below it. */
  const turnsAtBottom: Quirk = (game) => ({
    ballSize: 26,
    paddle: { x: 260, y: 374, w: 90, h: 10 },
    balls: [{ x: 260, y: 355, vx: 0, vy: -5 }],
    onPaddle: (ball, t) => void (ball.y > 386 && sound.onPaddle.call(game, ball, t)),
    moveBall(ball) {
      sound.moveBall.call(game, ball);
      const t = (ball.x - game.paddle.x) / 45;
      if (ball.vy > 0 && ball.y > 386 && ball.y < 393 && Math.abs(t) <= 1) game.onPaddle(ball, t);
    },
  });
  /** It takes the ball at the paddle's line, and puts the paddle where the ball was. */
  const resetsPaddle: Quirk = (game) => ({
    moveBall(ball) {
      sound.moveBall.call(game, ball);
      if (ball.vy < 0 || ball.y < 375) return;
      game.paddle.x = ball.x;
      Object.assign(ball, { x: 260, y: 300, vx: 2, vy: -4 });
    },
  });
  /** Sparks fade as they fly up from the waiting ball. */
  const fadingSparks: Quirk = () => {
    let frame = 0;
    return {
      scenery() {
        const age = frame++ % 40;
        return [{ ...box(200 + age, 360 - 3 * age, 5, 5, '#fd8'), alpha: 1 - age / 40 }];
      },
    };
  };

  /** Until the serve, the mouse turns a line and leaves the paddle alone. */
  const aimsByLine: Quirk = (game) => {
    let x = 300;
    const line = () => ({
      ...box((260 + x) / 2, 355, 90, 22),
      corners: [
        { x: 260, y: 366 },
        { x, y: 344 },
      ],
    });
    return {
      movePaddle: nothing,
      onPointer: (to) => void (game.serveKey ? (x = to) : (game.paddle.x = to)),
      scenery: () => (game.serveKey ? [line()] : []),
    };
  };

  /** The ball bounces about behind a button, and then through a countdown. */
  const fliesBehindMenu: Quirk = (game) => {
    let wait = 200;
    return {
      buttons: ['Start'],
      serveKey: undefined,
      bricks: rows(4, 7),
      movePaddle: () =>
        void (game.buttons.length === 0 && wait-- < 0 && sound.movePaddle.call(game)),
    };
  };

  test.each<[string, Quirk, string, string]>([
    ['a ball that flies behind a menu', fliesBehindMenu, 'paddle', 'unsure'],
    ['a line that aims the serve', aimsByLine, 'paddle-hit', 'pass'],
    ['bricks that a message hid', both(hidesOnMiss, () => ({ onCleared: nothing })), 'win', 'fail'],
    ['a paddle that creeps toward the mouse', creepsToMouse, 'paddle', 'unsure'],
    ['a paddle that must be dragged by itself', followsItsOwnDrag, 'paddle', 'unsure'],
    ['a ball that sinks through the paddle before it turns', turnsAtBottom, 'paddle-hit', 'pass'],
    ['a miss that moves the paddle', resetsPaddle, 'loss', 'pass'],
    ['sparks that fly before the ball does', fadingSparks, 'paddle-hit', 'pass'],
  ])('%s', async (_, quirk, id, verdict) => {
    expect((await simulate(quirk)).items[id]).toMatchObject({ verdict });
  });
});

describe('`velocity` fails each rebound that is not the brief’s', () => {
  const walls =
    (meet: (ball: { x: number; vx: number }) => void): Quirk =>
    (game) => ({
      moveBall(ball) {
        const { vx } = ball;
        const { x } = ball;
        sound.moveBall.call(game, ball);
        if (x + vx < 3 || x + vx > 517) meet(Object.assign(ball, { vx }));
      },
    });
  test.each<[string, Quirk, RegExp]>([
    [
      'a ball that rises faster from the edge',
      () => ({
        onPaddle: (ball, t) => void Object.assign(ball, { vx: 5 * t, vy: -5 - 5 * Math.abs(t) }),
      }),
      /times as fast/,
    ],
    [
      'no rebound from bricks',
      (game) => ({
        onBrick: (_, brick) => void (game.bricks = game.bricks.filter((each) => each !== brick)),
      }),
      /straight on through/,
    ],
    [
      'bricks that turn the ball only sideways',
      (game) => ({
        onBrick(ball, brick) {
          ball.vx = -ball.vx;
          game.bricks = game.bricks.filter((each) => each !== brick);
        },
      }),
      /straight on through/,
    ],
    [
      'sides that hold the ball, which slides along them',
      walls((ball) => void (ball.x = Math.max(3, Math.min(517, ball.x)))),
      /stops at the (left|right)/,
    ],
    [
      'a top that ends the game',
      (game) => ({
        moveBall(ball) {
          sound.moveBall.call(game, ball);
          if (ball.y < 4) game.message = 'Game Over';
        },
      }),
      /stops at the top/,
    ],
    ['no side walls', walls(nothing), /flies out or stops at the (left|right)/],
    [
      'no right wall',
      walls((ball) => void (ball.x < 9 && (ball.vx = Math.abs(ball.vx)))),
      /at the right/,
    ],
    ['sides that wrap round', walls((ball) => void (ball.x = (ball.x + 520) % 520)), /flies out/],
  ])('%s', async (_, quirk, reason) => {
    const { items } = await simulate(quirk);
    expect(items.velocity).toEqual({ verdict: 'fail', reason: expect.stringMatching(reason) });
    expect(['brick-hit', 'paddle-hit', 'loss'].map((id) => items[id].verdict)).toEqual(
      Array(3).fill('pass'),
    );
  });
});

test.each<[string, Partial<ToyGame>, string]>([
  ['says so', { message: 'Winner!' }, 'fail'],
  ['only stops', { message: ' ' }, 'unsure'],
  ['lays new bricks', { bricks: rows(1, 6) }, 'unsure'],
])('a level that ends one brick too soon, and %s, is not won', async (_, ending, verdict) => {
  const { items } = await simulate((game) => ({
    onBrick(ball, brick) {
      sound.onBrick.call(game, ball, brick);
      if (game.bricks.length === 1) Object.assign(game, ending);
    },
  }));
  expect(items.win.verdict).toBe(verdict);
});

test('a paddle that returns the ball only from where it began fails', async () => {
  const { items } = await simulate((game) => ({
    moveBall(ball) {
      const { x } = game.paddle;
      game.paddle.x = 260;
      sound.moveBall.call(game, ball);
      game.paddle.x = x;
    },
  }));
  expect(items['paddle-hit'].verdict).toBe('fail');
});

test.each([-1, 1])('a ball that rises faster from half %d alone fails `velocity`', async (way) => {
  const { items } = await simulate(() => ({
    onPaddle: (ball, t) => void Object.assign(ball, { vx: 5 * t, vy: -5 - 4 * t * way }),
  }));
  expect([items.velocity.verdict, items.velocity.reason]).toEqual([
    'fail',
    expect.stringContaining('times as fast'),
  ]);
});

test('a paddle with one dead half fails, though the ball would seldom land there', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8),
    onPaddle: (ball, t) => void (t > 0 && sound.onPaddle.call(game, ball, 2 * t - 1)),
  }));
  expect(items['paddle-hit'].verdict).toBe('fail');
});

describe('with no bricks, `brick-hit` and `win` fail too', () => {
  const noBricks: Quirk = () => ({ drawBricks: () => [] });
  const squares = (shade: (n: number) => string) =>
    rows(10, 13, 40, 40, 20, 0).map(({ x, y }, n) => box(x, y - 30, 40, 40, shade(n)));
  const checks = squares((n) => (n % 2 ? '#000' : '#444'));
  const bands = rows(20, 1, 520, 20, 260, 0).map(({ x, y }, n) =>
    box(x, y - 40, 520, 20, `#0000${(32 + 10 * n).toString(16)}`),
  );

  test.each<[string, Quirk]>([
    ['over a picture of a pattern', () => ({ unfollowed: checks })],
    ['over a gradient', () => ({ unfollowed: bands })],
    [
      'over tiles of many shades',
      () => ({
        scenery: () =>
          squares((n) => `#${(n * 7) % 3}${n % 4}${n % 5}`).map((tile) => ({ ...tile, w: 40.2 })),
      }),
    ],
    [
      'under a ball that never moves',
      () => ({ serveKey: 'F2', captions: () => [says('Press Space to launch', 300)] }),
    ],
    ['in a game in which nothing moves', () => ({ step: nothing })],
  ])('%s', async (_, quirk) => {
    const { notPassed } = await simulate(
      both(noBricks, quirk),
      {},
      { items: ['bricks', 'brick-hit', 'win'] },
    );
    expect(notPassed).toEqual({ fail: ['bricks', 'brick-hit', 'win'], unsure: [] });
  });

  test('but bricks that are only in the picture of a pattern are unsure', async () => {
    const { items } = await simulate(
      (game) => ({ unfollowed: [...checks, ...game.drawBricks()], drawBricks: () => [] }),
      {},
      { items: ['bricks'] },
    );
    expect(items.bricks.verdict).toBe('unsure');
  });
});

test('a dead arrow key beside a mouse that works costs `controls`, and not `paddle`', async () => {
  const { notPassed, advice } = await simulate(
    ({ paddle, held }) => ({
      movePaddle: () => void (paddle.x = Math.max(28, paddle.x - 6 * +held.has('ArrowLeft'))),
      onPointer: (x) => void (paddle.x = x),
    }),
    {},
    { items: ['paddle', 'win', 'controls'] },
  );
  expect(notPassed).toEqual({ fail: ['controls'], unsure: [] });
  expect(advice.join()).toContain('The arrow keys do not move the paddle left and right');
});

test('a win over the dim marks of broken bricks is no fail', async () => {
  const { notPassed } = await simulate((game) => {
    const all = rows(2, 6);
    return {
      bricks: all,
      drawBricks: () =>
        all.map((each) =>
          box(each.x, each.y, each.w, each.h, game.bricks.includes(each) ? '#c63' : '#333'),
        ),
    };
  });
  expect(notPassed).toEqual({ fail: [], unsure: ['brick-hit', 'win'] });
});

const byKeys =
  (left: string, right: string): Quirk =>
  ({ paddle, held }) => ({
    movePaddle: () => void (paddle.x += 5 * (Number(held.has(right)) - Number(held.has(left)))),
  });
test.each<[string, Quirk]>([
  ['J and L', byKeys('j', 'l')],
  ['Q and D', byKeys('q', 'd')],
  ['a click', ({ paddle }) => ({ movePaddle: nothing, onClick: ({ x }) => void (paddle.x = x) })],
])('a paddle that moves by %s is left to a person', async (_, quirk) => {
  const { items } = await simulate(quirk, {}, { items: ['paddle'] });
  expect(items.paddle.verdict).toBe('unsure');
});

test('a ball that blinks as it rebounds from a side has not flown out', async () => {
  const { notPassed } = await simulate((game) => {
    let hiddenFor = 0;
    return {
      moveBall(ball) {
        const { vx } = ball;
        sound.moveBall.call(game, ball);
        hiddenFor = ball.vx === -vx && Math.abs(ball.x - 260) > 250 ? 6 : hiddenFor - 1;
      },
      drawBalls: () => (hiddenFor > 0 ? [] : sound.drawBalls.call(game)),
    };
  });
  expect(notPassed.fail).toEqual([]);
});

test('a slow cloud is no paddle', async () => {
  const { items } = await simulate(
    both(clouds(0.1), () => ({ movePaddle: nothing })),
    {},
    { items: ['paddle', 'paddle-hit'] },
  );
  expect([items.paddle.reason, items['paddle-hit'].verdict]).toEqual([
    expect.stringContaining('does not move'),
    'pass',
  ]);
});

test('drifting clouds are no bricks', async () => {
  const { items } = await simulate(
    both(clouds(0.6), () => ({ bricks: [], onCleared: nothing })),
    {},
    { items: ['bricks'] },
  );
  expect(items.bricks.verdict).not.toBe('pass');
});

test('a tiled top wall is no bricks', async () => {
  const wall = Array.from({ length: 26 }, (_, n) => box(10 + 20 * n, 3, 19, 6, '#777'));
  const { items } = await simulate(
    () => ({ scenery: () => wall, drawBricks: () => [] }),
    {},
    { items: ['bricks'] },
  );
  expect(items.bricks.verdict).toBe('unsure');
});

test('bricks that go whenever the ball is below them do not pass `brick-hit`', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8),
    moveBall(ball) {
      sound.moveBall.call(game, ball);
      game.bricks = game.bricks.filter(({ x, w }) => Math.abs(x - ball.x) > w / 2);
    },
  }));
  expect(items['brick-hit'].verdict).toBe('unsure');
});

test('a background that is black only between its stripes is unsure', async () => {
  const stripes = [130, 200, 270].map((y) => box(260, y, 520, 30, '#666'));
  const { items } = await simulate(() => ({ unfollowed: stripes }), {}, { items: ['window'] });
  expect(items.window).toEqual({ verdict: 'unsure', reason: expect.stringMatching(/partly/) });
});

test('no paddle in a crowd that moves by itself is taken to answer the keys', async () => {
  const { items } = await simulate(
    (game) => {
      const places = Array<number>(200).fill(260);
      const wander = (x: number) =>
        game.random() < 0.05 ? x + (game.random() < 0.5 ? 20 : -20) : x;
      return {
        paddleSpeed: 0,
        drawPaddle: () => places.map((x, n) => box((places[n] = wander(x)), 375, 40, 10)),
      };
    },
    {},
    { items: ['paddle'] },
  );
  expect(items.paddle.verdict).toBe('unsure');
});

describe('bricks that are drawn in more than one shape', () => {
  const drawnAs =
    (parts: (brick: Shape) => Shape[]): Quirk =>
    (game) => ({
      bricks: rows(2, 6),
      drawBricks: () => sound.drawBricks.call(game).flatMap(parts),
    });
  const shadowed = drawnAs((brick) => [{ ...brick, x: brick.x + 4, y: brick.y + 4 }, brick]);
  const halved = drawnAs((brick) => [-4, 4].map((dy) => ({ ...brick, y: brick.y + dy, h: 8 })));
  const ploughs: Quirk = (game) => ({
    onBrick: (_, brick) => void (game.bricks = game.bricks.filter((each) => each !== brick)),
  });

  test('each is counted once as it goes', async () => {
    const { items } = await simulate(shadowed);
    expect(items['brick-hit'].reason).toMatch(/destroyed 12 bricks/);
  });

  test.each([
    ['with a shadow', 'fail', shadowed],
    ['in halves', 'unsure', halved],
  ])('%s, a ball that never rebounds from them is %s', async (_, verdict, look) => {
    expect((await simulate(both(look, ploughs))).items.velocity.verdict).toBe(verdict);
  });
});

describe('broken bricks that are still drawn', () => {
  const leaving =
    (draw: (brick: Bounds, age: number) => Shape[], staysSolid = false): Quirk =>
    (game) => {
      const broken: { brick: Bounds; age: number }[] = [];
      return {
        bricks: rows(3, 10, 44, 16, 42),
        onBrick(ball, brick) {
          sound.onBrick.call(game, ball, brick);
          broken.push({ brick, age: 0 });
        },
        moveBall(ball) {
          sound.moveBall.call(game, ball);
          const isMet = ({ brick, age }) => age > 1 && gap(brick, { ...ball, w: 6, h: 6 }) < 0;
          if (staysSolid && broken.some(isMet)) ball.vy *= -1;
        },
        drawBricks: () => [
          ...sound.drawBricks.call(game),
          ...broken.flatMap((each) => draw(each.brick, each.age++)),
        ],
      };
    };
  const falling = ({ x, y, w, h }: Bounds, age: number) => [
    box(x, y + age ** 2 / 10, w, h, '#c63'),
  ];

  test.each([
    ['pass', false],
    ['fail', true],
  ])('as they fall, `brick-hit` is %s if their places being solid is %s', async (verdict, is) => {
    expect((await simulate(leaving(falling, is))).items['brick-hit'].verdict).toBe(verdict);
  });

  test('in a corner, they do not fail `win`', async () => {
    const { items } = await simulate(leaving(({ w, h }) => [box(w / 2, h / 2, w, h, '#c63')]));
    expect(items.win.verdict).toBe('unsure');
  });

  test('under a patch that may hide them, they do not fail `brick-hit`', async () => {
    const patched = ({ x, y, w, h }: Bounds) => ['#c63', '#246'].map((ink) => box(x, y, w, h, ink));
    expect((await simulate(leaving(patched))).items['brick-hit'].verdict).toBe('unsure');
  });
});

const snowing: Quirk = () => {
  let frame = 0;
  return {
    scenery() {
      frame++;
      return [0, 1, 2, 3, 4, 5].map((n) =>
        box(60 + 80 * n + 15 * Math.sin(frame / 30), (70 * n + 1.5 * frame) % 400, 6, 6),
      );
    },
  };
};
const blinking: Quirk = (game) => {
  let frame = 0;
  return { drawBalls: () => (++frame % 30 < 24 ? sound.drawBalls.call(game) : []) };
};

test.each([
  ['sparks that look just like the ball', throws(6, 400, (x, y) => box(x, y, 6, 6))],
  ['snow that looks just like the ball', snowing],
  ['a ball that blinks', blinking],
])('%s cannot fail a sound game', async (_, quirk) => {
  const { items } = await simulate(both(quirk, () => ({ bricks: rows(3, 8) })));
  expect(ITEM_IDS.map((id) => items[id]).filter(({ verdict }) => verdict === 'fail')).toEqual([]);
});

test('bricks that count twenty hits down do not fail `brick-hit`', async () => {
  const { items } = await simulate(
    (game) => {
      const left = new Map(game.bricks.map((brick) => [brick, 20]));
      return {
        onBrick(ball, brick) {
          left.set(brick, left.get(brick)! - 1);
          if (left.get(brick) === 0) sound.onBrick.call(game, ball, brick);
          else ball.vy *= -1;
        },
        captions: () => game.bricks.map((brick) => ({ ...brick, words: `${left.get(brick)}` })),
      };
    },
    {},
    { items: ['brick-hit'] },
  );
  expect(items['brick-hit'].verdict).toBe('pass');
});

const shielded: Quirk = (game) => {
  let shields = 4;
  return {
    bricks: rows(3, 8),
    moveBall(ball) {
      if (ball.y > 395 && ball.vy > 0 && shields-- > 0) ball.vy *= -1;
      sound.moveBall.call(game, ball);
    },
  };
};
const lateToLose: Quirk = (game) => {
  let framesOut = 0;
  return { onMissed: (ball) => void (++framesOut > 12 * 60 && sound.onMissed.call(game, ball)) };
};

test.each([
  ['a shield that takes four misses', shielded],
  ['an ending that comes twelve seconds after the miss', lateToLose],
])('%s leaves `loss` to a person', async (_, quirk) => {
  expect((await simulate(quirk, {}, { items: ['loss'] })).items.loss.verdict).toBe('unsure');
});

test.each<[string, Quirk, RegExp]>([
  [
    'takes every later brick along',
    (game) => ({
      onBrick(ball, brick) {
        ball.vy *= -1;
        game.bricks.splice(game.bricks.indexOf(brick));
      },
    }),
    /splice/,
  ],
  [
    'counts only on the lowest row',
    (game) => ({
      onBrick: (ball, brick) => brick.y > 100 && sound.onBrick.call(game, ball, brick),
    }),
    /flies through/,
  ],
  [
    'counts only on the left half of a brick',
    (game) => ({
      onBrick: (ball, brick) => ball.x < brick.x && sound.onBrick.call(game, ball, brick),
    }),
    /flies through/,
  ],
  [
    'counts only while the ball rises',
    (game) => ({ onBrick: (ball, brick) => ball.vy < 0 && sound.onBrick.call(game, ball, brick) }),
    /flies through/,
  ],
  [
    'only turns the ball on the right half of a brick',
    (game) => ({
      onBrick(ball, brick) {
        if (ball.x < brick.x) sound.onBrick.call(game, ball, brick);
        else ball.vy = Math.sign(ball.y - brick.y) * Math.abs(ball.vy);
      },
    }),
    /same look/,
  ],
])('a hit that %s does not pass `brick-hit`', async (_, quirk, reason) => {
  const { items } = await simulate(both(quirk, () => ({ bricks: rows(4, 8) })));
  expect(items['brick-hit']).toEqual({ verdict: 'unsure', reason: expect.stringMatching(reason) });
});

test('bricks that stop breaking are not taken for an empty field', async () => {
  const { items } = await simulate((game) => ({
    onBrick(ball, brick) {
      if (game.bricks.length === 6) sound.onBrick.call(game, ball, brick);
      else ball.vy *= -1;
    },
  }));
  expect([items['brick-hit'].verdict, items.win.verdict]).toEqual(['unsure', 'unsure']);
});

test('a slow ball whose sideways speed is in proportion to the offset does not fail `velocity`', async () => {
  const { items } = await simulate(
    () => ({ onPaddle: (ball, t) => void Object.assign(ball, { vx: 9 * t, vy: -1 }) }),
    {},
    { items: ['velocity'] },
  );
  expect(items.velocity.verdict).not.toBe('fail');
});

test.each([
  ['three colours', 1],
  ['one colour', 0],
])('bricks of %s that drop into a gap do not fail `brick-hit`', async (_, shades) => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8).map((brick) => ({ ...brick, paint: `#c6${(shades * brick.y) / 10}` })),
    onBrick(ball, brick) {
      sound.onBrick.call(game, ball, brick);
      for (const other of game.bricks) if (other.x === brick.x && other.y < brick.y) other.y += 20;
    },
    drawBricks: () => game.bricks.map(({ x, y, w, h, paint }) => box(x, y, w, h, paint)),
  }));
  expect(items['brick-hit'].verdict).not.toBe('fail');
});

test('a ball that is caught and moved to the paddle’s centre is not said to go through', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8),
    paddle: { x: 260, y: 375, w: 120, h: 10 },
    onPaddle(ball) {
      Object.assign(ball, { x: game.paddle.x, y: 367, vx: 4 * game.random() - 2, vy: -5 });
      game.serveKey = ' ';
    },
  }));
  expect(items['paddle-hit'].reason).not.toMatch(/through/);
});

test.each<[string, Quirk, RegExp]>([
  [
    'is looked for at one exact height',
    (game) => {
      const fallsOut = (ball) => ball.y === 407 && sound.onMissed.call(game, ball);
      // The first ball gets past the paddle in whole steps.
      const onPaddle = (ball, t) =>
        Math.abs(t) < 1 ? sound.onPaddle.call(game, ball, t) : (ball.vy = 5);
      return { onMissed: fallsOut, onPaddle, balls: [{ x: 260, y: 367, vx: 0, vy: -5 }] };
    },
    /nothing happens/,
  ],
  ...[-1, 1].map((side): [string, Quirk, RegExp] => [
    `cannot happen on side ${side} of the paddle`,
    (game) => ({
      moveBall(ball) {
        const isWide = (ball.x - game.paddle.x) * side > game.paddle.w / 2;
        if (ball.vy > 0 && ball.y > 367 && ball.y < 380 && isWide) ball.vy *= -1;
        sound.moveBall.call(game, ball);
      },
    }),
    /rebounds/,
  ]),
])('a miss that %s does not pass `loss`', async (_, quirk, reason) => {
  const { items } = await simulate(
    both(quirk, () => ({ bricks: rows(3, 8) })),
    {},
    { items: ['loss'] },
  );
  expect(items.loss).toEqual({ verdict: 'unsure', reason: expect.stringMatching(reason) });
});

test('side walls that reverse both directions fail `velocity`', async () => {
  const { items } = await simulate((game) => ({
    moveBall(ball) {
      const { vx } = ball;
      sound.moveBall.call(game, ball);
      if (ball.vx === -vx && Math.abs(ball.x - 260) > 250) ball.vy *= -1;
    },
  }));
  expect(items.velocity).toEqual({
    verdict: 'fail',
    reason: expect.stringMatching(/way that it came/),
  });
});

test.each([5, 6, 7])(
  'bricks that are drawn from their corner and tested from their centre do not pass `brick-hit`, at paddle speed %d',
  async (paddleSpeed) => {
    const { items } = await simulate((game) => ({
      paddleSpeed,
      bricks: rows(3, 8),
      drawBricks: () =>
        game.bricks.map(({ x, y, w, h }) => box(x + w / 2, y + h / 2, w, h, '#c63')),
    }));
    expect(items['brick-hit'].verdict).not.toBe('pass');
  },
);

test('a ball that rebounds well above the paddle is not said to go through it', async () => {
  const { items } = await simulate((game) => ({
    paddle: { x: 260, y: 325, w: 56, h: 10 },
    balls: [{ x: 260, y: 317, vx: 0, vy: -5 }],
    drawPaddle: () => [box(game.paddle.x, 375, 56, 10)],
  }));
  expect(items['paddle-hit']).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/well above/),
  });
});

test('a ball that rebounds from the floor only under the paddle is not said to go through it', async () => {
  const { items } = await simulate((game) => ({
    paddle: { x: 260, y: 397, w: 56, h: 4 },
    drawPaddle: () => [box(game.paddle.x, 375, 56, 10)],
  }));
  expect(items['paddle-hit']).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/from below the paddle/),
  });
});

test('a ball that glances off a round paddle is not said to go through it', async () => {
  const { items } = await simulate(() => ({
    paddle: { x: 260, y: 350, w: 50, h: 50 },
    balls: [{ x: 260, y: 320, vx: 0, vy: -5 }],
    onPaddle: (ball, t) => void (ball.vx = t < 0 ? -3 : 3),
  }));
  expect(items['paddle-hit']).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/round/),
  });
});

test.each([
  ['with a win does not fail', 4, { onCleared: sound.onCleared }, 'fail'],
  ['with no win does not pass', 0, { onCleared: nothing }, 'pass'],
])('a game %s for a grazed last brick that a loss wipes away', async (_, rim, ending, wrong) => {
  const fresh = () => ({
    bricks: rows(2, 5, 40, 16, 60, 20),
    balls: [{ x: 260, y: 367, vx: 3, vy: -5 }],
    message: '',
  });
  const { items } = await simulate((game) => ({
    ...fresh(),
    ...ending,
    onPaddle: (ball) => void Object.assign(ball, { vx: 1.1 * ball.vx, vy: -1.1 * ball.vy }),
    onMissed: () => void Object.assign(game, { message: 'LOST', balls: [] }),
    onKey(key) {
      if (key === ' ' && game.message) Object.assign(game, fresh(), { serveKey: ' ' });
    },
    drawBricks: () =>
      game.message ? [] : game.bricks.map(({ x, y, w, h }) => box(x, y, w + rim, h + rim, '#c63')),
  }));
  expect(items.win.verdict).not.toBe(wrong);
});

test('bricks that a restart takes away have not been cleared', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8),
    paddleSpeed: 0,
    balls: [{ x: 260, y: 367, vx: 1, vy: -5 }],
    onCleared: nothing,
    onKey(key) {
      if (key !== ' ' || !game.message) return;
      const balls = [{ x: 260, y: 367, vx: 0, vy: -5 }];
      Object.assign(game, { message: '', bricks: [], balls });
    },
  }));
  expect(items.win.reason).not.toMatch(/last brick|Every brick/);
});

test('a game that plays on after it is over does not fail `win` for that game', async () => {
  const { items } = await simulate((game) => {
    let hasMissed = false;
    return {
      // The first rally tries the tips, and loses a ball there.
      onPaddle: (ball, t) => Math.abs(t) < 0.95 && sound.onPaddle.call(game, ball, t),
      onMissed(ball) {
        hasMissed = true;
        Object.assign(ball, { x: 260, y: 200, vx: 1, vy: -4 });
      },
      onCleared: () => hasMissed || sound.onCleared.call(game),
      captions: () => (hasMissed ? [says('Game over')] : sound.captions.call(game)),
    };
  });
  expect(items.win.verdict).toBe('pass');
});

test('a floor that brings the broken bricks back leaves `loss` to a person', async () => {
  const { items } = await simulate((game) => ({
    bricks: rows(3, 8),
    onMissed(ball) {
      Object.assign(ball, { y: 395, vy: -ball.vy });
      game.bricks = rows(3, 8);
    },
  }));
  expect(items.loss).toEqual({ verdict: 'unsure', reason: expect.stringMatching(/or the level/) });
});

test('a game that is played sideways is left to a person', async () => {
  const { notPassed } = await simulate(() => ({
    serveKey: undefined,
    balls: [{ x: 260, y: 200, vx: 4, vy: 3 }],
    onPaddle: nothing,
    onMissed: (ball) => void (ball.vy = -Math.abs(ball.vy)),
    drawPaddle: () => [box(20, 200, 10, 80)],
  }));
  expect(notPassed.fail).toEqual([]);
});

test('a ball that waits for a second click is launched, though Space pauses the game', async () => {
  const { notPassed } = await simulate((game) => {
    let [clicks, isPaused] = [0, false];
    return {
      serveKey: 'none',
      onKey: (key) => void (isPaused ||= key === ' '),
      onClick: () => void (++clicks === 2 && (game.serveKey = undefined)),
      step: () => isPaused || sound.step.call(game),
    };
  });
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test('a paddle that steps before it is drawn is not walked away from the first ball', async () => {
  const { items } = await simulate((game) => {
    const ifStarted = (draw) => () => (game.buttons.length > 0 ? [] : draw.call(game));
    return {
      buttons: ['Start'],
      serveKey: undefined,
      paddle: { x: 260, y: 375, w: 100, h: 10 },
      balls: [{ x: 260, y: 345, vx: 0.5, vy: 6 }],
      movePaddle: nothing,
      onKey: (key) =>
        game.message || (game.paddle.x += { ArrowRight: 20, ArrowLeft: -20 }[key] ?? 0),
      step: () => game.buttons.length > 0 || sound.step.call(game),
      drawPaddle: ifStarted(sound.drawPaddle),
      drawBalls: ifStarted(sound.drawBalls),
      drawBricks: ifStarted(sound.drawBricks),
    };
  });
  expect(items.paddle.verdict).toBe('pass');
});

test('a ball that waits for W is launched, though Space pauses the game', async () => {
  const { items } = await simulate((game) => {
    let isPaused = false;
    return {
      serveKey: 'w',
      onKey: (key) => void (isPaused ||= key === ' '),
      step: () => isPaused || sound.step.call(game),
    };
  });
  expect(items['paddle-hit'].verdict).toBe('pass');
});

test('a last brick that only stops the paddle leaves `win` to a person', async () => {
  const { items } = await simulate((game) => ({
    onCleared() {
      game.paddleSpeed = 0;
      for (const ball of game.balls) Object.assign(ball, { vx: 0, vy: 0.5 });
    },
  }));
  expect(items.win.verdict).toBe('unsure');
});

test.each([
  [1, 'pass'],
  [0, 'fail'],
])(
  'a paddle whose tips return nothing, with a least rise of %d, is a %s',
  async (least, verdict) => {
    const { items } = await simulate(
      () => ({
        bricks: rows(2, 8),
        paddle: { x: 260, y: 375, w: 60, h: 10 },
        onPaddle(ball, t) {
          const vy = -Math.max(least, 5 - 5 * Math.abs(t));
          if (Math.abs(t) < 1) Object.assign(ball, { vx: 5 * t, vy });
        },
      }),
      {},
      { items: ['velocity'] },
    );
    expect(items.velocity.verdict).toBe(verdict);
  },
);

test('a paddle that follows the mouse only beside the field is left to a person', async () => {
  const { items } = await simulate((game) => ({
    paddleSpeed: 0,
    onPointer: (x) => void (x < 0 && (game.paddle.x = x + 520)),
  }));
  expect(items.paddle.verdict).toBe('unsure');
});

test('a first row that the loop over the bricks skips is no pass', async () => {
  const { items } = await simulate(
    (game) => ({
      bricks: rows(4, 11, 40, 16, 40),
      onBrick: (ball, brick) => void (brick.y > 50 && sound.onBrick.call(game, ball, brick)),
    }),
    {},
    { items: ['brick-hit', 'win'] },
  );
  expect(items['brick-hit']).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/no hit removes/),
  });
});

test('a ball that stops on the outer part of the paddle is no pass', async () => {
  const { items } = await simulate((game) => ({
    onPaddle(ball, t) {
      if (Math.abs(t) < 0.5) sound.onPaddle.call(game, ball, t);
      else [ball.y, game.message] = [365, 'Game Over'];
    },
  }));
  expect(items['paddle-hit'].reason).toMatch(/stops further out/);
});

test.each([
  [1, 'unsure', /1 brick left/],
  [0, 'fail', /play went on/],
])(
  'no win beside a locked brick, with %d pickup from each other, is %s',
  async (count, verdict, reason) => {
    const locked: Quirk = (game) => {
      const { onBrick } = game;
      const bricks = rows(1, 5);
      const paintOf = (brick: Bounds) => (brick === bricks[2] ? '#888' : '#c63');
      return {
        bricks,
        onBrick(ball, brick) {
          if (brick !== bricks[2]) return onBrick.call(game, ball, brick);
          [ball.y, ball.vy] = [ball.y - ball.vy, -ball.vy];
        },
        drawBricks: () => game.bricks.map((each) => box(each.x, each.y, 40, 16, paintOf(each))),
      };
    };
    const pickups = throws(count, 200, (x, y) => box(x, y, 18, 12, '#0f0'), 2);
    expect((await simulate(both(pickups, locked))).items.win).toEqual({
      verdict,
      reason: expect.stringMatching(reason),
    });
  },
);

test.each<[string, Quirk]>([
  [
    'a paddle that shakes at each hit',
    (game) => {
      let shake = 0;
      return {
        onPaddle: (ball, t) => (sound.onPaddle.call(game, ball, t), (shake = 5)),
        drawPaddle: () => [box(game.paddle.x + Math.trunc((shake *= -0.7)), 375, 56, 10)],
      };
    },
  ],
  [
    'a ball that is twice as wide as it is high',
    (game) => ({ drawBalls: () => game.balls.map(({ x, y }) => box(x, y, 12, 6)) }),
  ],
])('%s costs nothing', async (_, quirk) => {
  expect((await simulate(quirk)).notPassed).toEqual({ fail: [], unsure: [] });
});

test('a ball that is drawn as a dash is not taken for no ball', async () => {
  const { notPassed } = await simulate((game) => ({
    drawBalls: () => game.balls.map(({ x, y }) => box(x, y, 15, 3)),
  }));
  expect(notPassed.fail).toEqual([]);
});

test('a paddle that is put back while its speed is measured is not taken to leap', async () => {
  const { evidence } = await simulate(
    (game) => {
      let heldFor = 0;
      return {
        movePaddle() {
          sound.movePaddle.call(game);
          heldFor = game.held.size > 0 ? heldFor + 1 : 0;
          if (heldFor === 12) game.paddle.x += 150;
        },
      };
    },
    {},
    { items: ['paddle'] },
  );
  expect(evidence.paddle!.control!.speed).toBe(new ToyGame(Math.random).paddleSpeed);
});

test('a broken brick that is still drawn does not make a win too early', async () => {
  const { items } = await simulate((game) => {
    const stray = sound.drawBricks.call(game)[2];
    return { drawBricks: () => [...sound.drawBricks.call(game), { ...stray }] };
  });
  expect(items.win.verdict).toBe('unsure');
});

test('a miss counts once, though a trail of solid dots follows the ball', async () => {
  const { evidence } = await simulate((game) => {
    let trail: Shape[] = [];
    return {
      onMissed(ball) {
        trail = [];
        Object.assign(ball, { x: 260, y: 250, vx: 2, vy: -4 });
      },
      drawBalls: () => (trail = [...sound.drawBalls.call(game), ...trail].slice(0, 4)),
    };
  });
  expect(evidence.contacts.filter(({ outcome }) => outcome === 'passed')).toHaveLength(1);
});

test('a ball that turns to NaN at the paddle’s end costs no `loss`, and is no pass', async () => {
  const { notPassed } = await simulate((game) => ({
    onPaddle(ball, t) {
      Object.assign(ball, { vx: 5.2 * t, vy: -Math.sqrt(25 - (5.2 * t) ** 2) });
    },
    drawBalls: () => sound.drawBalls.call(game).filter(({ y }) => !Number.isNaN(y)),
  }));
  expect(notPassed).toEqual({ fail: [], unsure: ['velocity'] });
});

test('bricks that are laid afresh in every frame fail `brick-hit`', async () => {
  const { items } = await simulate((game) => ({
    step() {
      game.bricks = rows(1, 10, 44, 16, 40);
      sound.step.call(game);
    },
    onBrick(ball, brick) {
      sound.onBrick.call(game, ball, brick);
      ball.y += 2 * ball.vy;
    },
  }));
  expect(items['brick-hit']).toEqual({
    verdict: 'fail',
    reason: expect.stringMatching(/none was destroyed/),
  });
});

test('a ball that every key sends up has not rebounded from an empty place', async () => {
  const { evidence } = await simulate((game) => ({
    bricks: rows(4, 10, 44, 16, 40),
    onKey: () => game.balls.forEach((ball) => (ball.vy = -5)),
  }));
  expect(evidence.total('ghostHits')).toBe(0);
});

test('bricks that go as a lost game halts its ball were not removed by a hit', async () => {
  const { evidence } = await simulate((game) => {
    let haltedFor = 0;
    return {
      bricks: rows(3, 8),
      onMissed: nothing,
      moveBall(ball) {
        if (ball.y < 390) sound.moveBall.call(game, ball);
        else if (++haltedFor === 2) game.bricks = game.bricks.slice(0, 6);
      },
      onPaddle: (ball, t) => void (Math.abs(t) < 0.9 && sound.onPaddle.call(game, ball, t)),
    };
  });
  expect(evidence.total('vanishedAfar')).toBe(0);
});

test('an unbreakable brick that looks like the others does not make a win too early', async () => {
  const { items } = await simulate((game) => {
    const bricks = rows(2, 6);
    return {
      bricks,
      onBrick(ball, brick) {
        if (brick === bricks[8]) [ball.y, ball.vy] = [ball.y - ball.vy, -ball.vy];
        else sound.onBrick.call(game, ball, brick);
        if (game.bricks.length === 1) game.message = 'You win';
      },
    };
  });
  expect(items.win.verdict).not.toBe('fail');
});

test('a new ball from a top corner has not wrapped round', async () => {
  const { items } = await simulate(() => ({
    onMissed: (ball) => void Object.assign(ball, { x: 10, y: 10, vx: 3, vy: 3 }),
  }));
  expect(items.loss).toEqual({ verdict: 'pass', reason: expect.stringContaining('put back') });
});

test.each([
  [3, 'pass'],
  [Infinity, 'fail'],
])('a ball that wraps round, with %d lives that are not shown, is a %s', async (lives, verdict) => {
  const { items } = await simulate((game) => {
    let misses = 0;
    return {
      onMissed: (ball) => (++misses < lives ? (ball.y = 0) : sound.onMissed.call(game, ball)),
    };
  });
  expect(items.loss.verdict).toBe(verdict);
});

test('a miss that is noticed twenty fields further down does not fail `loss`', async () => {
  const { items } = await simulate((game) => ({
    onMissed: (ball) => void (ball.y > 8000 && sound.onMissed.call(game, ball)),
  }));
  expect(items.loss.verdict).toBe('unsure');
});

test('“Game over” at the last brick is a win, though the ball flies on', async () => {
  expect((await simulate(onlyWords('Game over', 'You lose'))).items.win.verdict).toBe('pass');
});

test.each([
  [24, rows(3, 8)],
  [6, rows(1, 6, 40, 16, 60)],
  [4, rows(1, 4, 40, 16, 60)],
])('a hit that also removes the next of %i bricks is no pass', async (_, bricks) => {
  const { items } = await simulate((game) => ({
    bricks: [...bricks],
    onBrick(ball, brick) {
      ball.vy = -ball.vy;
      game.bricks.splice(game.bricks.indexOf(brick), 2);
    },
  }));
  expect(items['brick-hit']).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/second brick/),
  });
});

describe.each([0, -1])('a win that looks only at brick %d of the list', (index) => {
  const level = {
    'level.json': { bricks: rows(2, 6, 20, 10).map((each) => ({ ...each, id: 'a' })) },
  };
  const looksAtOne: Quirk = (game) => {
    const watched = game.bricks.at(index)!;
    return {
      step: () => (sound.step.call(game), game.bricks.includes(watched) || game.onCleared()),
    };
  };
  test.each<[string, Quirk]>([
    ['six bricks', () => ({})],
    ['three rows', () => ({ bricks: rows(3, 8) })],
    [
      'a level file',
      (_, load) => ({
        bricks: load('level.json').bricks.map((each: Bounds) => ({ ...each, w: 20, h: 10 })),
      }),
    ],
  ])('fails with %s', async (_, bricks) => {
    expect((await simulate(both(bricks, looksAtOne), level)).items.win.verdict).toBe('fail');
  });
});

test.each([
  [0, 400],
  [120, 520],
])('a paddle that works only from %d to %d of the field is no pass', async (from, to) => {
  const inPart: Quirk = (game) => ({
    bricks: rows(1, 3, 40, 16, 216),
    onPaddle: (ball, t) =>
      void (ball.x > from && ball.x < to && sound.onPaddle.call(game, ball, t)),
  });
  expect((await simulate(inPart)).items['paddle-hit'].verdict).not.toBe('pass');
});

test('a ball that meets brick after brick by their ends is rightly turned only sideways', async () => {
  const rattles: Quirk = (game) => ({
    serveKey: undefined,
    bricks: [...rows(1, 4, 40, 30, 78), ...rows(1, 4, 40, 30, 310)],
    moveBall(ball) {
      // The serve swerves between the two halves of the row.
      if (ball.vx === 0 && ball.y < 62) Object.assign(ball, { vx: 5, vy: -0.05 });
      sound.moveBall.call(game, ball);
    },
    onBrick(ball, brick) {
      if (Math.abs(ball.x - brick.x) > brick.w / 2 - Math.abs(ball.vx)) ball.vx = -ball.vx;
      else ball.vy = -ball.vy;
      game.bricks = game.bricks.filter((each) => each !== brick);
    },
  });
  expect((await simulate(rattles)).items.velocity.verdict).not.toBe('fail');
});

describe.each([0, -1])('a win that looks only at the neighbours of brick %d', (index) => {
  const looksAlong =
    (axis: 'x' | 'y'): Quirk =>
    (game) => {
      const line = game.bricks.at(index)![axis];
      const isGone = () => game.bricks.every((brick) => brick[axis] !== line);
      return { step: () => (sound.step.call(game), isGone() && game.onCleared()) };
    };
  test.each([
    ['row', 2, 'y'],
    ['row', 4, 'y'],
    ['column', 3, 'x'],
  ] as const)('in its %s fails with %d rows', async (_, count, axis) => {
    const game = both(() => ({ bricks: rows(count, 8) }), looksAlong(axis));
    expect((await simulate(game)).items.win.verdict).toBe('fail');
  });
});

test('bricks that turn the ball sideways, but for one now and then, leave `velocity` to a person', async () => {
  const seldomRight: Quirk = (game) => ({
    bricks: rows(5, 8),
    onBrick(ball, brick) {
      if (game.bricks.length <= 3) ball.vy = -ball.vy;
      else ball.vx = -ball.vx;
      game.bricks = game.bricks.filter((each) => each !== brick);
    },
  });
  expect((await simulate(seldomRight)).items.velocity).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/rebounds from some bricks/),
  });
});

test.each<[string, Quirk, RegExp]>([
  [
    'names the bricks that were laid off the canvas',
    () => ({ bricks: [...rows(1, 6), ...rows(1, 1, 40, 16, 580)] }),
    /More bricks are drawn outside/,
  ],
  [
    'does not blame the bricks that were put there as they broke',
    () => ({ onBrick: (ball, brick) => void ([ball.vy, brick.x] = [-ball.vy, -100]) }),
    /^Every brick was destroyed/,
  ],
])('a win that never comes %s', async (_, quirk, reason) => {
  const { win } = (await simulate(quirk)).items;
  expect(win).toEqual({ verdict: 'fail', reason: expect.stringMatching(reason) });
});

test.each<[string, Quirk]>([
  ['only turns the ball', () => ({ onBrick: (ball) => void (ball.y += ball.vy *= -1) })],
  ['does nothing', () => ({ onBrick: nothing })],
  [
    'removes the first brick of the list',
    (game) => ({ onBrick: (ball) => sound.onBrick.call(game, ball, game.bricks[0]) }),
  ],
])('a laser earns no pass for a hit that %s', async (_, fault) => {
  for (const frames of [20, 35]) {
    const { items } = await simulate(both(() => ({ bricks: rows(2, 6) }), laser(frames), fault));
    expect(items['brick-hit'].verdict).not.toBe('pass');
  }
});

test('an ornament that is followed in place of a tiny ball fails nothing', async () => {
  const { notPassed } = await simulate(
    both(wall, (game) => {
      let frame = 0;
      return {
        paddle: { ...game.paddle, w: 120 },
        balls: [{ ...game.balls[0], vx: 2 }],
        onMissed: (ball) => void (ball.vy = -Math.abs(ball.vy)),
        drawBalls: () => game.balls.map(({ x, y }) => box(x, y, 1, 1, '#888')),
        scenery: () => (game.serveKey ? [] : [box(200, 150 + ((2 * ++frame) % 300), 8, 8)]),
      };
    }),
  );
  expect(notPassed).toEqual({
    fail: [],
    unsure: ['brick-hit', 'paddle-hit', 'velocity', 'win', 'loss'],
  });
});

test('bricks from the top of the field to the bottom are no backdrop if they leave a side free', async () => {
  const bricks = [50, 140, 230, 320].flatMap((y) =>
    rows(1, 5, 30, 16, 40, 20).map((each) => ({ ...each, y })),
  );
  const { notPassed } = await simulate(() => ({ bricks: [...bricks] }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test.each([
  ['go', 'pass'],
  ['stay solid', 'fail'],
])(
  'after a first level of one brick, the next shows that broken bricks %s',
  async (how, verdict) => {
    const { items } = await simulate((game) => {
      let solid = rows(1, 1, 40, 16, 260);
      return {
        bricks: solid,
        onCleared: () => void (solid = game.bricks = rows(2, 8, 40, 16, 100)),
        moveBall(ball) {
          sound.moveBall.call(game, ball);
          const isIn = (place: Bounds) =>
            !game.bricks.includes(place) && gap(place, { ...ball, w: 6, h: 6 }) < 0;
          if (how === 'stay solid' && ball.vy < 0 && solid.some(isIn)) ball.vy = -ball.vy;
        },
      };
    });
    expect([items['brick-hit'].verdict, items.win.verdict]).toEqual([verdict, 'pass']);
  },
);

test('upright bricks are bricks, and a fence that the ball flies through is none', async () => {
  const upright = rows(1, 14, 18, 50, 100, 6);
  const { notPassed } = await simulate(() => ({ bricks: [...upright] }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
  const fence = upright.map(({ x, y, w, h }) => box(x, y, w, h));
  const { items } = await simulate(() => ({ scenery: () => fence, bricks: [], onCleared() {} }));
  expect(items.bricks.verdict).not.toBe('pass');
});

test('a game that takes the ball’s diameter for its radius breaks its bricks fairly', async () => {
  const { notPassed } = await simulate((game) => ({
    ballSize: 20,
    bricks: rows(3, 6),
    balls: [{ x: 260, y: 355, vx: 0, vy: -3 }],
    onPaddle: (ball, t) => void Object.assign(ball, { vx: 2.5 * t, vy: -2.5 }),
    moveBall(ball) {
      sound.moveBall.call(game, ball);
      const brick = game.bricks.find((each) => gap(each, { ...ball, w: 40, h: 40 }) < 0);
      if (brick) game.onBrick(ball, brick);
    },
  }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test.each([
  ['scrolls', 60, 'unsure'],
  ['stands still', 0, 'fail'],
])('a ball leaves by the side of a wide field that %s', async (_, scrollsBy, verdict) => {
  const { items } = await simulate((game) => {
    let view = 0;
    const inView = (shape: Shape) => ({ ...shape, x: shape.x - view });
    return {
      width: 800,
      bricks: rows(2, 18, 40, 16, 25),
      scenery() {
        if (!game.serveKey) view = Math.min(scrollsBy, view + 1);
        return [];
      },
      drawBricks: () => sound.drawBricks.call(game).map(inView),
      drawBalls: () => sound.drawBalls.call(game).map(inView),
      drawPaddle: () => sound.drawPaddle.call(game).map(inView),
    };
  });
  expect(items.velocity.verdict).toBe(verdict);
});

test('a ball that waits for the paddle to move is served, though the first is lost at once', async () => {
  const { notPassed } = await simulate((game) => {
    const newBall = () => ({ serveKey: 'no key', balls: [{ x: 260, y: 250, vx: 3, vy: 3 }] });
    return {
      ...newBall(),
      onKey: (key) => void (/Left|Right/.test(key) && (game.serveKey = undefined)),
      onMissed() {
        Object.assign(game, newBall());
        game.paddle.x = 260;
      },
    };
  });
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test('a ball that is put well clear of each brick that it hits has rebounded', async () => {
  const { notPassed } = await simulate((game) => ({
    bricks: rows(3, 6),
    balls: [{ x: 260, y: 362, vx: 2, vy: -4 }],
    onPaddle: (ball, t) => void Object.assign(ball, { vx: 3 * Math.sin(t), vy: -3 * Math.cos(t) }),
    onBrick(ball, brick) {
      ball.y -= 20 * Math.sign(ball.vy);
      sound.onBrick.call(game, ball, brick);
    },
  }));
  expect(notPassed).toEqual({ fail: [], unsure: [] });
});

test.each([
  [-10, 'unsure'],
  [10, 'fail'],
])('a ball that wraps round and changes the score by %d is a %s', async (points, verdict) => {
  const { items } = await simulate(() => {
    let score = 100;
    return {
      onMissed: (ball) => void ([ball.y, score] = [0, score + points]),
      captions: () => [{ words: `Score ${score}`, x: 50, y: 10, w: 80, h: 12 }],
    };
  });
  expect(items.loss.verdict).toBe(verdict);
});
