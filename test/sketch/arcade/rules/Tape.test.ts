import fc from 'fast-check';
import { Tape } from '../../../../sketch/arcade/rules/Tape';
import { SEED } from '../../../games';

test('a tape gives back each step, also after it is cut and added to', () => {
  const inputs = fc.array(fc.nat(2));
  fc.assert(
    fc.property(inputs, fc.nat(), inputs, (first, cut, second) => {
      const tape = new Tape<number>();
      const kept = cut % (first.length + 1);
      for (const input of first) tape.append(input);
      tape.cut(kept);
      for (const input of second) tape.append(input);
      const played = Array.from({ length: tape.length }, (_, step) => tape.at(step));
      expect(played).toEqual([...first.slice(0, kept), ...second]);
    }),
    { seed: SEED },
  );
});

test('an input that is held is one run, and is copied', () => {
  const tape = new Tape<{ move: number }>();
  const input = { move: 1 };
  for (let step = 0; step < 1000; step++) tape.append(input);
  input.move = -1;
  tape.append(input);
  expect(tape.runs()).toEqual([
    { input: { move: 1 }, steps: 1000 },
    { input: { move: -1 }, steps: 1 },
  ]);
});
