import fc from 'fast-check';
import { ArcadeBrick } from '../../../../../sketch/arcade/rules/breaker/ArcadeBrick';
import { BrickGrid } from '../../../../../sketch/arcade/rules/breaker/BrickGrid';
import { touches } from '../../../../../sketch/arcade/rules/geometry';
import { SEED } from '../../../../games';

test('the grid finds just what a scan of every brick finds', () => {
  const place = fc.integer({ min: -8, max: 210 }).map((each) => each * 2.5);
  const size = fc.record({
    width: fc.integer({ min: 5, max: 130 }),
    height: fc.integer({ min: 5, max: 60 }),
  });
  const bricks = fc.array(fc.tuple(place, place, fc.oneof(fc.constant({}), size)), {
    maxLength: 200,
    size: 'max',
  });
  const area = fc.record({ x: place, y: place, width: fc.nat(200), height: fc.nat(200) });
  fc.assert(
    fc.property(bricks, area, (places, area) => {
      const all = places.map(([x, y, size], index) =>
        Object.assign(ArcadeBrick.from({ x, y, id: '', ...size }), { index }),
      );
      const found = new BrickGrid(all).touching(area).sort((a, b) => a.index - b.index);
      expect(found).toEqual(all.filter((each) => touches(area, each)));
    }),
    { seed: SEED, numRuns: 200 },
  );
});
