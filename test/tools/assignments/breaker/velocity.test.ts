import { velocity } from '../../../../tools/assignments/breaker/items/velocity';
import { briefAngle } from '../../../../tools/assignments/breaker/returns-plot';
import { contact, PADDLE, SOUND_WALLS } from '../../marker/samples';
import { BreakoutEvidence } from '../../../../tools/assignments/breaker/BreakoutEvidence';

type Curve = (t: number, incoming: number) => number;
const OFFSETS = [0, 0.06, -0.1, 0.25, -0.25, 0.5, -0.55, 0.75, -0.8, 0.9, -1];
const degrees = (vx: number, vy: number) => (Math.atan2(vx, vy) * 180) / Math.PI;

function judged(curve: Curve, offsets = OFFSETS) {
  const contacts = offsets.map((offset, index) => {
    const incoming = index % 2 ? 40 : -35;
    return contact(offset, { incoming, angle: curve(offset, incoming) });
  });
  return velocity.judge(new BreakoutEvidence([PADDLE, SOUND_WALLS, ...contacts]));
}

test.each<[string, Curve]>([
  ['the brief', briefAngle],
  ['the brief, from the corner of the ball', (t) => briefAngle(t - 0.125)],
  ['an even angle', (t) => 60 * t],
  ['a constant rise', (t) => degrees(3 * t, 5)],
  ['a constant speed', (t) => degrees(0.95 * t, Math.sqrt(1 - (0.95 * t) ** 2))],
  ['easing in', (t) => 70 * t ** 3],
  ['easing out', (t) => 70 * Math.sin((t * Math.PI) / 2)],
  ['five zones', (t) => 30 * Math.round(2 * t)],
])('%s passes', (_, curve) => expect(judged(curve)?.verdict).toBe('pass'));

test.each<[string, Curve, RegExp]>([
  ['a mirror', (_, incoming) => incoming, /as from a wall/],
  ['the wrong side', (t) => -60 * t, /should leave to the/],
  ['one side only', (t) => 60 * Math.abs(t), /should leave to the left/],
  ['always straight', () => 0, /still leaves straight up/],
  ['flattest at the centre', (t) => (t < 0 ? -1 : 1) * (80 - 70 * Math.abs(t)), /centre/],
  ['one angle a side', (t) => 30 * Math.sign(t), /same angle|centre/],
  ['a nudge to the old course', (t, incoming) => incoming + 20 * t, /centre/],
])('%s fails', (_, curve, reason) => {
  expect(judged(curve)).toEqual({ verdict: 'fail', reason: expect.stringMatching(reason) });
});

test('nine zones pass, though the middle one is narrow', () => {
  const zones: Curve = (t) =>
    Math.sign(t) * (Math.abs(t) < 1 / 9 ? 0 : Math.abs(t) < 7 / 9 ? 45 : 71);
  expect(judged(zones, [...OFFSETS, 0.12, -0.13, 0.14])?.verdict).toBe('pass');
});

test('one flat return fails', () => {
  const evidence = new BreakoutEvidence([PADDLE, contact(1, { outcome: 'flat', angle: 90 })]);
  expect(velocity.judge(evidence)?.reason).toMatch(/leaves flat/);
});

test('returns from one side settle nothing, and one odd return is no fail', () => {
  expect(judged(briefAngle, [0, 0.5, 0.9])).toBeUndefined();
  expect(judged((t) => (t === 0.06 ? 50 : briefAngle(t)))?.verdict).not.toBe('fail');
});

test('returns that all go straight up do not pass, though none is from far enough out to fail', () => {
  expect(judged(() => 0, [0.02, -0.5, 0.6])).toBeUndefined();
});

test('a ball that rises ever slower is held until a return from near the end shows that it still rises', () => {
  const returnsAt = (offsets: number[]) => {
    const contacts = offsets.map((offset) => {
      const [vx, vy] = [5 * offset, Math.max(1, 5 - 5 * Math.abs(offset))];
      return contact(offset, { incoming: 40, angle: degrees(vx, vy), speed: Math.hypot(vx, vy) });
    });
    return velocity.judge(new BreakoutEvidence([PADDLE, SOUND_WALLS, ...contacts]))?.verdict;
  };
  const inner = [0, 0.5, -0.5, 0.78, -0.78];
  expect([returnsAt(inner), returnsAt([...inner, 0.98])]).toEqual(['unsure', 'pass']);
});

test('many returns from one place do not drown two bad ones from others', () => {
  const offsets = [...Array(100).fill(0), -1, 1];
  expect(judged(() => 0, offsets)?.verdict).toBe('fail');
});

test('one return that leaves the paddle’s end straight up holds the item, however many are right', () => {
  const offsets = [...OFFSETS, ...OFFSETS, 0.85];
  expect(judged((t) => (t === 0.85 ? 3 : 60 * t), offsets)?.verdict).toBe('unsure');
});

test('angles at random do not pass, though a large ball excuses nearly each one alone', () => {
  const returns = [
    [0.98, 42],
    [0.13, -31],
    [-0.92, -56],
    [-0.2, -7],
    [0.71, 70],
    [0.54, -64],
    [-0.37, -25],
    [0.34, -25],
    [0.62, 7],
    [0.06, -20],
    [-0.28, 43],
    [-0.44, -7],
    [0.28, 22],
    [-0.14, 22],
    [0.28, 42],
    [-0.22, -35],
    [-0.72, -65],
  ];
  const contacts = returns.map(([offset, angle]) => contact(offset, { angle, radius: 0.28 }));
  expect(velocity.judge(new BreakoutEvidence([PADDLE, SOUND_WALLS, ...contacts]))).toMatchObject({
    verdict: 'unsure',
    reason: expect.stringContaining('radians'),
  });
});

test.each([
  [0, 'pass'],
  [30, undefined],
])('a game whose timer gains %d steps a second toward the right end gives %s', (gain, verdict) => {
  const contacts = OFFSETS.map((offset, index) =>
    contact(offset, {
      incoming: index % 2 ? 40 : -35,
      angle: degrees(3 * offset, 5),
      speed: Math.hypot(3 * offset, 5),
      stepRate: 50 + gain * offset,
    }),
  );
  const ruling = velocity.judge(new BreakoutEvidence([PADDLE, SOUND_WALLS, ...contacts]));
  expect(ruling?.verdict).toBe(verdict);
});
