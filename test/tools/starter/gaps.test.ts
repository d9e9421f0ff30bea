import { withGaps } from '../../../tools/starter/gaps';
import { STAGES } from '../../../tools/assignments/breaker/exercise/stages';

const BRICK = `class Brick {
  hit(damage = 1): void {
    if (damage > 0) {
      this.hp -= damage;
    }
  }
}`;

test('a body is cut out whole, and a comment of its stage takes its place', () => {
  expect(withGaps('sketch/Brick.ts', BRICK, STAGES).split('\n')).toEqual([
    'class Brick {',
    '  hit(damage = 1): void {',
    expect.stringMatching(/^ {4}\/\/ TODO stage 4: /),
    '  }',
    '}',
  ]);
});

test('the gaps of earlier stages stay written', () => {
  expect(withGaps('sketch/Brick.ts', BRICK, STAGES, 5)).toBe(BRICK, STAGES);
});

test('a solution that has drifted from the gaps is refused', () => {
  expect(() => withGaps('sketch/Brick.ts', BRICK.replace('hit', 'strike'), STAGES)).toThrow(
    '0 lines of sketch/Brick.ts begin with "hit("',
  );
});
