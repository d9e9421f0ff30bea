import { Ball } from '../../sketch/Ball';

test('it moves by its velocity', () => {
  const ball = new Ball(100, 100, 3, -2);
  ball.move();
  expect(ball).toMatchObject({ x: 103, y: 98, vx: 3, vy: -2 });
});

test.each([
  ['the left wall', new Ball(1, 100, -3, 2), { x: 0, vx: 3, vy: 2 }],
  ['the right wall', new Ball(514, 100, 3, 2), { x: 515, vx: -3, vy: 2 }],
  ['the top', new Ball(100, 1, 3, -2), { y: 0, vx: 3, vy: 2 }],
  ['a corner', new Ball(1, 1, -3, -2), { x: 0, y: 0, vx: 3, vy: 2 }],
])('it rebounds from %s', (_, ball, expected) => {
  ball.move();
  expect(ball).toMatchObject(expected);
});

test('it falls through the bottom, and is then lost', () => {
  const ball = new Ball(100, 398, 0, 5);
  expect(ball.isLost).toBe(false);
  ball.move();
  expect(ball.vy).toBe(5);
  expect(ball.isLost).toBe(true);
});
