import { checklist } from '../../../../tools/assignments/breaker/checklist';
import { judge as judgeItems } from '../../../../tools/marker/judge/judge';
import { Ruling } from '../../../../tools/marker/judge/Ruling';
import { bricks, contact, IN_PLAY, SOUND_WALLS } from '../../marker/samples';
import { BreakoutEvidence } from '../../../../tools/assignments/breaker/BreakoutEvidence';

const judge = (evidence: BreakoutEvidence) => judgeItems(checklist.items, evidence.common);
const crash = { type: 'crashed', message: 'ReferenceError: gsap is not defined' } as const;
const NO_BRICKS = { type: 'gap', part: 'bricks' } as const;

test('an item that a fault puts out of reach fails, and names the fault', () => {
  const through = contact(0, { outcome: 'passed' });
  const items = judge(
    new BreakoutEvidence([...IN_PLAY, bricks({ destroyed: 1 }), through, through]),
  );
  for (const id of ['velocity', 'win'] as const) {
    expect(items[id].verdict).toBe('fail');
    expect(items[id].reason).toMatch(/`paddle-hit` fails. The ball goes through the paddle/);
  }
});

test('with no fault to blame, an item that was not reached is unsure', () => {
  const items = judge(new BreakoutEvidence([...IN_PLAY, bricks({ destroyed: 4 }), contact(0)]));
  expect([items.win.verdict, items.loss.verdict, items.velocity.verdict]).toEqual([
    'unsure',
    'unsure',
    'unsure',
  ]);
});

test('a crash is a fail, unless the marker had blocked a request', () => {
  const evidence = new BreakoutEvidence([...IN_PLAY, bricks(), crash]);
  expect(judge(evidence).win).toEqual({ verdict: 'fail', reason: expect.stringContaining('gsap') });
  evidence.blocked.set('https://example.com/gsap.js', 'script');
  expect(judge(evidence).win).toEqual({
    verdict: 'unsure',
    reason: expect.stringContaining('gsap.js'),
  });
  evidence.missing.push('lib/own.js');
  expect(judge(evidence).win.reason).toMatch(/gsap\.js.*lib\/own\.js, which is missing/);
});

test('an error or a flood of dialogs once the game is over blocks nothing', () => {
  const missed = { type: 'missed', ending: { by: 'freeze' } } as const;
  const evidence = new BreakoutEvidence([...IN_PLAY, bricks(), missed, crash, { type: 'flood' }]);
  expect(judge(evidence).win.verdict).toBe('unsure');
});

test('an error does not put a win out of reach if another game got further without it', () => {
  const done = { type: 'done', work: 1 } as const;
  const winIfOtherBreaks = (destroyed: number) => {
    const loads = [bricks({ destroyed: 5 }), crash, done, bricks({ destroyed }), { ...done }];
    return judge(new BreakoutEvidence([...IN_PLAY, ...loads])).win.verdict;
  };
  expect([winIfOtherBreaks(4), winIfOtherBreaks(6)]).toEqual(['fail', 'unsure']);
});

test('an error that comes after more bricks in one game than in another may be avoidable', () => {
  const winIfOtherBreaks = (destroyed: number) => {
    const loads = [5, destroyed].flatMap((destroyed) => [
      bricks({ destroyed }),
      { ...crash },
      { type: 'done', work: 1 } as const,
    ]);
    return judge(new BreakoutEvidence([...IN_PLAY, ...loads])).win;
  };
  expect(winIfOtherBreaks(5).verdict).toBe('fail');
  expect(winIfOtherBreaks(9)).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/avoid it.*gsap/),
  });
});

test('an error before anything is drawn fails no page that went on to load itself again', () => {
  const error = { type: 'error', message: 'TypeError: no canvas', place: 'game.js:4' } as const;
  const verdictAfter = (...more: { type: 'reloaded' }[]) =>
    judge(new BreakoutEvidence([error, ...more])).paddle.verdict;
  expect([verdictAfter(), verdictAfter({ type: 'reloaded' })]).toEqual(['fail', 'unsure']);
});

test('an error that comes as the marker loses the ball is no evidence on winning', () => {
  const [slipped, returned] = [contact(1.4, { outcome: 'passed' }), contact(0)];
  const winAfter = (...contacts: (typeof slipped)[]) =>
    judge(new BreakoutEvidence([...IN_PLAY, bricks(), ...contacts, crash])).win.verdict;
  expect(winAfter(returned, slipped)).toBe('unsure');
  expect(winAfter(slipped, returned)).toBe('fail');
});

test('a missing wall is in the way of a win, and is no evidence on losing', () => {
  const escaped = { type: 'escaped', side: 'right' } as const;
  const { win, loss } = judge(new BreakoutEvidence([...IN_PLAY, bricks(), escaped, escaped]));
  expect([win.verdict, loss.verdict]).toEqual(['fail', 'unsure']);
});

test('a blocked font excuses nothing', () => {
  const evidence = new BreakoutEvidence([
    ...IN_PLAY,
    bricks({ candidates: 0, plain: 0 }),
    NO_BRICKS,
  ]);
  evidence.blocked.set('https://example.com/font.css', 'stylesheet');
  expect(judge(evidence).bricks.verdict).toBe('fail');
});

test('what was seen before an endless loop in play stands, and the rest is unsure', () => {
  const evidence = Object.assign(new BreakoutEvidence([...IN_PLAY, bricks()]), {
    stop: 'hang' as const,
  });
  const { paddle, win } = judge(evidence);
  expect([paddle.verdict, win.verdict]).toEqual(['pass', 'unsure']);
  expect(win.reason).toMatch(/endless loop/);
});

test('an endless loop under the first key fails nothing that was on the screen', () => {
  const drawn = IN_PLAY.filter(({ type }) => type === 'paddle');
  const evidence = Object.assign(new BreakoutEvidence(drawn), { stop: 'hang' as const });
  expect(judge(evidence).bricks.verdict).toBe('unsure');
});

test.each([
  [[17, 17, 17], 'pass'],
  [[10, 10, 30], 'unsure'],
  [[0, 0, 60], 'fail'],
])('a background of %j is a %s', (colour, verdict) => {
  const seen = {
    type: 'background',
    colour: colour as [number, number, number],
    showsPage: false,
  } as const;
  expect(judge(new BreakoutEvidence([...IN_PLAY, seen])).window.verdict).toBe(verdict);
});

test('a blocked font does not excuse a name that is not defined', () => {
  const verdictWith = (kind: string) => {
    const message = 'ReferenceError: points is not defined (game.js:3)';
    const evidence = new BreakoutEvidence([{ type: 'error', message, place: 'game.js:3' }]);
    evidence.blocked.set('https://fonts.invalid/fontawesome', kind);
    return judge(evidence).win.verdict;
  };
  expect([verdictWith('stylesheet'), verdictWith('script')]).toEqual(['fail', 'unsure']);
});

test('a pass or a fail with no sighting behind it is unsure', () => {
  expect([Ruling.pass([], 'Seen.').verdict, Ruling.fail([], 'Seen.').verdict]).toEqual([
    'unsure',
    'unsure',
  ]);
});

test('remarks on what was not found settle nothing', () => {
  const items = judge(
    new BreakoutEvidence([
      { type: 'overview', canvas: true, shapes: 3, menu: false, words: [] },
      { type: 'no-launch', triedSpace: true, stirred: false },
      bricks({ candidates: 0, plain: 0 }),
      { type: 'done', work: 1 },
    ]),
  );
  expect(new Set(Object.values(items).map(({ verdict }) => verdict))).toEqual(new Set(['unsure']));
});

test('the colour of a title screen settles nothing', () => {
  for (const shade of [0, 200]) {
    const evidence = new BreakoutEvidence([
      { type: 'background', colour: [shade, shade, shade], showsPage: false },
      { type: 'overview', canvas: true, shapes: 3, menu: false, words: ['BREAKOUT'] },
    ]);
    expect(judge(evidence).window.verdict).toBe('unsure');
  }
});

test('a still paddle of the set size shows the field, and a bar of another size does not', () => {
  const verdicts = [40, 120].map((w) => {
    const evidence = new BreakoutEvidence([
      {
        type: 'paddle',
        shape: { x: 260, y: 370, w, h: 10, kind: 'fill', paint: '#ffffff', alpha: 1, scale: 1 },
        parts: false,
        probes: 0,
        wayIn: [],
      },
      { type: 'background', colour: [0, 0, 0], showsPage: false },
      { type: 'overview', canvas: true, shapes: 2, menu: false, words: ['Press Space'] },
    ]);
    return judge(evidence).window.verdict;
  });
  expect(verdicts).toEqual(['pass', 'unsure']);
});

test('a question that is asked until the answer is right is no fault', () => {
  const evidence = new BreakoutEvidence([
    { type: 'asked', question: 'Password?' },
    { type: 'flood' },
  ]);
  expect(judge(evidence).win).toEqual({
    verdict: 'unsure',
    reason: expect.stringContaining('Password?'),
  });
});

test('bricks that go as often away from the ball as at it are no proof of a hit', () => {
  const verdictOf = (counts: object) =>
    judge(new BreakoutEvidence([...IN_PLAY, bricks({ destroyed: 14, ...counts })]))['brick-hit']
      .verdict;
  expect(verdictOf({ vanishedAfar: 10, ghostCrossings: 1, misplaced: 4 })).toBe('unsure');
  expect(verdictOf({ vanishedAfar: 10, ghostCrossings: 1 })).toBe('pass');
});

test('one flight through a broken brick’s place does not outweigh more rebounds from such places', () => {
  const verdictOf = (ghostCrossings: number) =>
    judge(
      new BreakoutEvidence([...IN_PLAY, bricks({ destroyed: 12, ghostHits: 3, ghostCrossings })]),
    )['brick-hit'].verdict;
  expect([verdictOf(1), verdictOf(9)]).toEqual(['unsure', 'pass']);
});

test('a turn with no paddle in sight is a return only if no paddle is drawn there', () => {
  const verdictOf = (...more: object[]) =>
    judge(new BreakoutEvidence([{ type: 'unseen-return' }, ...more] as never))['paddle-hit']
      .verdict;
  expect([verdictOf(), verdictOf({ type: 'gap', part: 'paddle' })]).toEqual(['unsure', 'pass']);
});

test('an ending that may need a blocked library is no fail', () => {
  const evidence = new BreakoutEvidence([
    ...IN_PLAY,
    bricks({ destroyed: 9 }),
    { type: 'error', message: 'TypeError: modal is not a function' },
    { type: 'cleared', ending: { by: 'nothing' } },
  ]);
  expect(judge(evidence).win.verdict).toBe('fail');
  evidence.blocked.set('https://example.com/bootstrap.js', 'script');
  expect(judge(evidence).win).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/modal.*bootstrap/),
  });
});

test('a ball that now and then flies out by a wall is not in the way of a win', () => {
  const escaped = { type: 'escaped', side: 'right' } as const;
  const evidence = new BreakoutEvidence([...IN_PLAY, bricks(), SOUND_WALLS, escaped, escaped]);
  expect(judge(evidence).win.verdict).toBe('unsure');
});

test('a paddle may let a ball through that overhangs its end, but not one that is wholly over it', () => {
  const verdictWith = (radius: number) => {
    const slip = contact(0.8, { outcome: 'passed', radius });
    const seen = [...IN_PLAY, contact(0, { radius }), contact(0.5, { radius }), slip, slip, slip];
    return judge(new BreakoutEvidence(seen))['paddle-hit'].verdict;
  };
  expect([verdictWith(0.3), verdictWith(0.1)]).toEqual(['pass', 'fail']);
});

test('a paddle of which one half returns nothing fails, however often the other half does', () => {
  const returns = Array.from({ length: 20 }, () => contact(0.5));
  const slip = contact(-0.4, { outcome: 'passed' });
  const verdictWith = (...more: typeof returns) =>
    judge(new BreakoutEvidence([...IN_PLAY, ...returns, slip, slip, ...more]))['paddle-hit']
      .verdict;
  expect([verdictWith(), verdictWith(contact(-0.5))]).toEqual(['fail', 'pass']);
});

test('one flight that ends above the paddle in every load is one miss', () => {
  const verdictOn = (flights: string[], lowest: number) => {
    const misses = flights.map((flight) => contact(0.1, { outcome: 'passed', lowest, flight }));
    const evidence = new BreakoutEvidence([...IN_PLAY, contact(0), ...misses]);
    return judge(evidence)['paddle-hit'].verdict;
  };
  expect(verdictOn(['first', 'first', 'first'], 350)).toBe('unsure');
  expect(verdictOn(['first', 'second', 'third'], 350)).toBe('fail');
  expect(verdictOn(['first', 'first', 'first'], 420)).toBe('fail');
});

test('a page of buttons that lacks a script and draws nothing is told of the script', () => {
  const evidence = new BreakoutEvidence([
    { type: 'overview', canvas: false, shapes: 0, menu: true, words: [] },
  ]);
  evidence.missing = ['lib/p5.play.js'];
  expect(judge(evidence).paddle).toEqual({
    verdict: 'unsure',
    reason: expect.stringContaining('lib/p5.play.js, which is missing or empty'),
  });
});

test('a level that was once cleared does not outweigh wins that came too soon', () => {
  const cleared = { type: 'cleared', ending: { by: 'freeze' } } as const;
  const winAfter = (...lefts: number[]) => {
    const early = lefts.map(
      (left) => ({ type: 'won-early', left, destroyed: 2, words: 'Won' }) as const,
    );
    return judge(new BreakoutEvidence([...IN_PLAY, bricks(), ...early, cleared])).win.verdict;
  };
  expect([winAfter(), winAfter(1), winAfter(1, 1)]).toEqual(['pass', 'unsure', 'unsure']);
});

test.each([
  ['puts the ball back', { stops: [6], newBalls: [] }, false],
  ['adds a ball', { stops: [], newBalls: [6] }, true],
])('the third tick of a timer that %s is no answer to a miss', (_, ticks, isLate) => {
  const calm = { type: 'calm' as const, until: 5, lines: [], laysBricks: false, ...ticks };
  const lossAt = (to: number) => {
    const missed = {
      type: 'missed',
      ending: { by: 'reset', came: { from: to, to, isLate } },
    } as const;
    return judge(new BreakoutEvidence([...IN_PLAY, calm, missed])).loss.verdict;
  };
  expect([lossAt(18), lossAt(20)]).toEqual(['unsure', 'pass']);
});

test('a level that was cleared in a lucky order, or once in three games, is held', () => {
  const verdictAfter = (...seen: object[]) =>
    judge(new BreakoutEvidence([...IN_PLAY, bricks(), ...(seen as [])])).win.verdict;
  const [early, cleared] = [{ type: 'ended-early' }, { type: 'cleared', ending: { by: 'freeze' } }];
  const noWall = { type: 'escaped', side: 'right' };
  expect(verdictAfter(early, cleared)).toBe('pass');
  expect(verdictAfter(early, early, cleared)).toBe('unsure');
  expect(verdictAfter(noWall, noWall, { type: 'ended-on-two' })).toBe('unsure');
});

test('a floor on one side of the paddle is no shield', () => {
  const missed = { type: 'missed', ending: { by: 'freeze' } } as const;
  const lossIf = (fellElsewhere: boolean) => {
    const again = { type: 'missed-again', floors: 1, fellElsewhere } as const;
    const floor = contact(-3, { outcome: 'floor' });
    return judge(new BreakoutEvidence([...IN_PLAY, floor, missed, again])).loss.verdict;
  };
  expect([lossIf(false), lossIf(true)]).toEqual(['pass', 'unsure']);
});

test('a few bricks that the ball flies through more often than it breaks one do not pass', () => {
  const verdictIf = (ignored: number) => {
    const tally = bricks({ destroyed: 2, ghostCrossings: 9, crossings: ignored, ignored });
    return judge(new BreakoutEvidence([...IN_PLAY, tally]))['brick-hit'].verdict;
  };
  expect([verdictIf(2), verdictIf(7)]).toEqual(['pass', 'unsure']);
});

test('`brick-hit` speaks of the marker’s level only if its count came from there', () => {
  const cleared = { type: 'cleared', ending: { by: 'freeze' }, cutTo: 3 } as const;
  const reasonIf = (destroyed: number) => {
    const tally = bricks({ destroyed, plain: 30, ghostCrossings: 9 });
    return judge(new BreakoutEvidence([...IN_PLAY, tally, cleared]))['brick-hit'].reason;
  };
  expect(reasonIf(3)).toMatch(/3 bricks in a level that the marker had cut down/);
  expect(reasonIf(30)).toMatch(/30 bricks in one game/);
  expect(reasonIf(31)).toBe('Hits by the ball destroyed bricks.');
});

test.each([
  ['prompt', 60, false, 'pass'],
  ['prompt', 12, false, 'unsure'],
  ['late', 60, true, 'unsure'],
])('a %s answer at the time of a stop, and %d s without one', (_, until, isLate, verdict) => {
  const calm = { type: 'calm' as const, lines: [], laysBricks: false, newBalls: [] };
  const evidence = new BreakoutEvidence([
    ...IN_PLAY,
    { ...calm, until: 10, stops: [10] },
    { ...calm, until, stops: [] },
    { type: 'missed', ending: { by: 'life', came: { from: 10, to: 10, isLate } } },
  ]);
  expect(judge(evidence).loss.verdict).toBe(verdict);
});

test('bricks that a server would send are not missing, though those of a missing file are', () => {
  const verdictWithout = (path: string) => {
    const evidence = new BreakoutEvidence([...IN_PLAY, NO_BRICKS]);
    evidence.missing.push(path);
    return judge(evidence).bricks.verdict;
  };
  expect(['api/level', 'level.php', 'level.json'].map(verdictWithout)).toEqual([
    'unsure',
    'unsure',
    'fail',
  ]);
});

test('a crash is put down to a missing script before the marker’s copy of a library', () => {
  const evidence = new BreakoutEvidence([...IN_PLAY, bricks(), crash]);
  evidence.borrowed.set('https://example.com/jquery.js', 'jquery 1.12.4');
  expect(judge(evidence).win.reason).toMatch(/with jquery 1\.12\.4 in place/);
  evidence.missing.push('lib/gsap.js');
  expect(judge(evidence).win).toEqual({
    verdict: 'unsure',
    reason: expect.stringMatching(/^The game stops.*lib\/gsap\.js, which is missing/),
  });
});

test('a blocked list of fonts excuses no crash, though another style sheet may', () => {
  const verdictWithout = (address: string) => {
    const message = 'TypeError: ball is undefined';
    const evidence = new BreakoutEvidence([...IN_PLAY, bricks(), { type: 'crashed', message }]);
    evidence.blocked.set(address, 'stylesheet');
    return judge(evidence).win.verdict;
  };
  const addresses = ['https://fonts.googleapis.com/css2', 'https://example.com/layout.css'];
  expect(addresses.map(verdictWithout)).toEqual(['fail', 'unsure']);
});

test.each([
  [true, 'pass'],
  [false, 'unsure'],
])(
  'a ball that at times stops on the paddle, if pickups are %s, is a %s',
  (hasPickups, verdict) => {
    const returns = [-0.5, 0, 0.5].map((offset) => contact(offset));
    const stop = [contact(0.1, { outcome: 'stopped' }), { type: 'released', hasPickups } as const];
    const evidence = new BreakoutEvidence([...IN_PLAY, ...returns, ...stop, ...stop]);
    expect(judge(evidence)['paddle-hit'].verdict).toBe(verdict);
  },
);

test('what only ever drops straight down is no ball, though things vanish round it', () => {
  const drop = contact(3, { outcome: 'passed', incoming: 0 });
  const cleared = { type: 'cleared', ending: { by: 'next-level' } } as const;
  const tally = bricks({ destroyed: 4, rebounded: 0, ghostCrossings: 5 });
  const evidence = new BreakoutEvidence([...IN_PLAY, drop, drop, tally, cleared]);
  evidence.forgetFalseBall();
  const items = judge(evidence);
  expect([items['brick-hit'].verdict, items.win.verdict]).toEqual(['unsure', 'unsure']);
});

test.each([
  [1, 'pass'],
  [0, 'unsure'],
])('a black page that draws %d shapes and stops on an error is a %s', (shapes, verdict) => {
  const evidence = new BreakoutEvidence([
    { type: 'background', colour: [0, 0, 0], showsPage: false },
    { type: 'error', message: 'ReferenceError: ball is not defined', place: 'game.js:9' },
    { type: 'overview', canvas: true, shapes, menu: false, words: [] },
  ]);
  expect(judge(evidence).window.verdict).toBe(verdict);
});
