import { FreshEvents } from '../../../../sketch/arcade/online/FreshEvents';

test('of the hits on a heap of bricks only a few get through, and every other event does', () => {
  const hits: any[] = Array.from({ length: 10_000 }, (_, index) => ({
    type: 'brick',
    brick: { index, hp: 5 },
  }));
  const events = new FreshEvents();
  events.add([...hits, { type: 'lifeLost' }], 1, 0);
  expect(events.take(1)).toEqual([...hits.slice(0, 100), { type: 'lifeLost' }]);
});
