import { FlightEvidence } from '../../../../tools/assignments/space-wars/FlightEvidence';
import { boost } from '../../../../tools/assignments/space-wars/items/boost';
import { inertia } from '../../../../tools/assignments/space-wars/items/inertia';

function evidenceOf(...seen: object[]) {
  const evidence = new FlightEvidence('#ff0000');
  evidence.observations.push(...(seen as never[]));
  return evidence;
}

test('a ship that can be turned passes `inertia` only once it has been turned in a coast', () => {
  const coasted = { type: 'coasted', kept: 1, seconds: 1.5, bend: 0 };
  const turned = { type: 'turned', turns: [] };
  const verdictOn = (...more: object[]) => inertia.judge!(evidenceOf(coasted, ...more))?.verdict;
  expect(verdictOn()).toBe('pass');
  expect(verdictOn(turned)).toBe('unsure');
  expect(verdictOn(turned, { type: 'veered', angle: 0 })).toBe('pass');
});

test('a flame that is always lit is not taken for the nose', () => {
  const verdictWith = (flame: object) => {
    const nose = { angles: [180], isPlain: false };
    const burn = { type: 'burn', motion: 'faster', thrust: 0, nose, flame };
    return boost.judge!(evidenceOf(burn, burn))?.verdict;
  };
  expect(verdictWith({ shows: 'always', angles: [150, 180] })).toBe('unsure');
  expect(verdictWith({ shows: 'no-red' })).toBe('fail');
});

test('a flame that lies between the nose and the thrust does not overrule the outline', () => {
  const burn = (nose: number, flame: number, thrust: number) => ({
    ...{ type: 'burn', motion: 'faster', thrust },
    nose: { angles: [nose], isPlain: true },
    flame: { shows: 'red', angle: flame + 180 },
  });
  const verdictWith = (odd: object) => boost.judge!(evidenceOf(burn(0, 0, 0), odd, odd))?.verdict;
  expect(verdictWith(burn(0, 20, 65))).toBe('fail');
  expect(verdictWith(burn(0, 170, 180))).toBe('pass');
});
