import { cutLevel } from '../../../../tools/assignments/breaker/few-bricks';

const brick = (x: number, y: number, id = 'brick_red') => ({ x, y, id, hp: 2 });

test('the lowest and most central bricks of the commonest kind are kept, with all else in the file', () => {
  const kept = [brick(260, 30), brick(220, 30), brick(0, 30)];
  const bricks = [brick(260, 90, 'steel'), brick(260, 0), ...[...kept].reverse()];
  const cut = cutLevel(JSON.stringify({ name: 'Mine', bricks }))!;
  expect(JSON.parse(cut.text)).toEqual({ name: 'Mine', bricks: kept });
  expect(cut.bricks).toBe(5);
});

test.each([
  '',
  'null',
  '{ "name": "package" }',
  '{ "bricks": [[1, 1], [0, 1], [1, 0], [1, 1]] }',
  '{ "bricks": [null, null, null, null] }',
  JSON.stringify({ bricks: [brick(0, 0)] }),
])('%j is left as it is', (text) => expect(cutLevel(text)).toBeUndefined());
