// "Win condition can be reached by the player."
import { Brick } from '../../sketch/Brick';
import { Level } from '../../sketch/Level';
import { ABOVE, Sketch } from './Sketch';
import { task } from './task';

task('a level is cleared when no brick is left', 'Write isCleared in sketch/Level.ts.', () => {
  expect(new Level('One', [new Brick(0, 0, 'red')]).isCleared).toBe(false);
  expect(new Level('None', []).isCleared).toBe(true);
});

task(
  'destroying the last brick wins the game',
  "At the end of update in sketch/main.ts, set the phase to 'won' if level.isCleared.",
  () => {
    const sketch = new Sketch([ABOVE]);
    sketch.hold(' ', 10);
    expect(sketch.texts).not.toContain('Winner!');
    sketch.run(300);
    expect(sketch.texts).toContain('Winner!');
  },
);
