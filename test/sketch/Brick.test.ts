import { Brick } from '../../sketch/Brick';

test('it is 20×10, and its id names its sprite', () => {
  const brick = new Brick(40, 30, 'brick_red');
  expect(brick).toMatchObject({ x: 40, y: 30, width: 20, height: 10 });
  expect(brick.sprite).toBe('brick_red');
});

test('one hit destroys it', () => {
  const brick = new Brick(40, 30, 'brick_red');
  expect(brick.isStanding).toBe(true);
  brick.hit();
  expect(brick.isStanding).toBe(false);
});
