import { Rock, Shot, Space } from '../../../../../sketch/arcade/library';
import { roomAt } from '../../../../../sketch/arcade/rules/space-wars/waves';
import { seconds } from '../../../../../sketch/arcade/rules/time';
import { Timeline } from '../../../../../sketch/arcade/rules/Timeline';
import { pilot } from './pilot';

const rock = (size, fields = {}) => Object.assign(new Rock(size), fields);
const shot = (fields) => Object.assign(new Shot(), fields);
const types = (events) => events.map((event) => event.type);
/** A game with no shield, and only these rocks. */
const among = (...rocks) => Object.assign(new Space(1), { rocks, shieldSteps: 0 });

function run(space, steps, input = {}) {
  return Array.from({ length: steps }, () => space.step(input)).flat();
}

describe('shots', () => {
  test('one at x=0.01 hits a rock of radius 0.05 at x=0.99', () => {
    const space = among(rock('small', { x: 0.99, radius: 0.05 }));
    space.shots = [shot({ x: 0.01 })];
    expect(space.step()[0]).toEqual({ type: 'rock', size: 'small', points: 100, x: 0.99, y: 0.5 });
    expect(space).toMatchObject({ rocks: [], shots: [], score: 100 });
  });

  test('one that crosses two small rocks within a step breaks only the nearer', () => {
    const far = rock('small', { x: 0.3, y: 0.1 });
    const space = among(far, rock('small', { x: 0.2, y: 0.1 }));
    space.shots = [shot({ x: 0.1, y: 0.1, vx: 0.3 })];
    space.step();
    expect(space.rocks).toEqual([far]);
  });

  test('two cannot both score one rock', () => {
    const space = among(rock('small', { x: 0.1 }));
    space.shots = [shot({ x: 0.1 }), shot({ x: 0.1 })];
    space.step();
    expect([space.score, space.shots.length]).toEqual([100, 1]);
  });

  test('one leaves the nose with the speed of the ship, and fades', () => {
    const space = among(rock('small', { x: 0.1, y: 0.1 }));
    space.ship.vy = 0.5;
    expect(types(space.step({ heading: 0, fire: true }))).toEqual(['fire']);
    expect(space.shots[0]).toMatchObject({ vx: Shot.SPEED, vy: space.ship.travel().y });
    run(space, seconds(1));
    expect(space.shots).toEqual([]);
  });
});

test('a rock splits twice, for 520 points in all', () => {
  const space = among(rock('large', { x: 0.1, y: 0.1 }));
  const broken = [];
  while (space.rocks.length > 0) {
    const [{ x, y, size }] = space.rocks;
    broken.push(size);
    space.shots = [shot({ x, y })];
    space.step();
  }
  expect(broken.join(' ')).toBe('large medium small small medium small small');
  expect(space.score).toBe(520);
});

test('a larger wave comes two seconds after the last rock, with a moment of shield', () => {
  const space = among();
  expect(types(run(space, seconds(2)))).toEqual(['waveCleared']);
  expect(space.step()).toEqual([{ type: 'wave', wave: 2 }]);
  expect([space.rocks.length, space.shieldSteps]).toEqual([5, seconds(1)]);
});

test('the ship has a top speed, coasts to rest, and cannot change its constants', () => {
  const space = among(rock('small', { y: 0.1 }));
  run(space, seconds(20), { heading: 0, boost: true, k1: 1, k2: 1 });
  expect(space.ship.travel().x * seconds(1)).toBeCloseTo(0.89);
  run(space, seconds(10));
  expect(space.ship.vx).toBeLessThan(0.01);
});

describe('a crash', () => {
  test('costs one life, however many rocks are there', () => {
    const space = among(rock('large'), rock('large'));
    expect(types(run(space, seconds(1)))).toEqual(['rock', 'crash']);
    expect(space.lives).toBe(2);
  });

  test('leaves no ship to boost or fire', () => {
    const space = among(rock('large'));
    space.step();
    expect(run(space, seconds(1), { boost: true, fire: true })).toEqual([]);
  });

  test('is followed by a shielded ship, at rest and clear of the rocks', () => {
    const space = among(rock('small'), rock('large'));
    space.ship.vx = 0.1;
    expect(types(run(space, seconds(1.5)))).toEqual(['rock', 'crash', 'respawn']);
    expect(roomAt(space.ship, space.rocks)).toBeGreaterThanOrEqual(0.15);
    expect([space.ship.vx, space.shieldSteps]).toEqual([0, Space.SHIELD_STEPS]);
  });

  test('cannot come of the shield dropping inside a rock', () => {
    const space = Object.assign(new Space(1), { rocks: [rock('large', { vx: 0.0003 })] });
    expect(run(space, seconds(10))).toEqual([]);
    expect(space.shieldSteps).toBe(0);
  });

  test('of the last ship ends the game, and fixes the score', () => {
    const space = among(rock('small'), rock('small', { x: 0.3, y: 0.1 }));
    space.lives = 1;
    space.shots = [shot({ x: 0.1, y: 0.1, vx: 0.02 })];
    expect(types(run(space, seconds(10), { fire: true, heading: 0 })).slice(-2)).toEqual([
      'crash',
      'lost',
    ]);
    expect(space).toMatchObject({ isOver: true, lives: 0, score: 100 });
  });
});

describe('a whole game', () => {
  function play(space, steps) {
    for (let step = 0; step < steps; step++) space.step(pilot(space));
    return space.snapshot();
  }

  test.each([1, 2, 3, 4, 5, 6, 7, 8])(
    'a scripted pilot clears the first wave of seed %p',
    (seed) => {
      const space = new Space(seed);
      while (space.rocks.length > 0 && space.steps < seconds(60)) space.step(pilot(space));
      expect(space).toMatchObject({ rocks: [], isOver: false, score: 4 * 520 });
    },
  );

  test('depends on the seed and on nothing else', () => {
    expect(play(new Space(7), 2000)).toEqual(play(new Space(7), 2000));
    expect(new Space(7).rocks).not.toEqual(new Space(8).rocks);
  });

  test('of a shared seed stays the same game', () => {
    const { x, y } = new Space(42).rocks[0];
    expect([x, y]).toEqual([expect.closeTo(0.97035, 4), expect.closeTo(0.63271, 4)]);
    expect(play(new Space(42), seconds(30)).counts).toMatchObject({
      score: 4680,
      lives: 3,
      wave: 2,
    });
  });

  test('goes on alike from a snapshot that has been through JSON, at any moment', () => {
    const space = new Space(2);
    while (!space.isOver && space.steps < seconds(90)) {
      const other = new Space(99);
      other.restore(JSON.parse(JSON.stringify(space.snapshot())));
      expect(JSON.stringify(play(other, 37))).toBe(JSON.stringify(play(space, 37)));
    }
    expect(space.wave).toBeGreaterThan(1);
  });

  test('can be scrubbed, back and forth', () => {
    const space = new Space(4);
    const timeline = new Timeline(space);
    const seen = [space.snapshot()];
    for (let step = 0; step < seconds(50); step++) {
      timeline.record(pilot(space));
      seen.push(space.snapshot());
    }
    for (const step of [2900, 0, 1201, 3000, 77, 2500]) {
      timeline.seek(step);
      expect(space.snapshot()).toEqual(seen[step]);
    }
  });
});

test.each([undefined, NaN, 0.5])('%p is refused as a seed', (seed) => {
  expect(() => new Space(seed)).toThrow('A seed is a whole number');
});
