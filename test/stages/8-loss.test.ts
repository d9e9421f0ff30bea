// "Loss condition can be reached when the player's ball goes below the screen."
import { Ball } from '../../sketch/Ball';
import { ASIDE, Sketch } from './Sketch';
import { task } from './task';

task(
  'a ball is lost once it is below the window',
  "Write isLost in sketch/Ball.ts. Compare the ball's y with FIELD.height.",
  () => {
    expect([new Ball(50, 390).isLost, new Ball(50, 401).isLost]).toEqual([false, true]);
  },
);

task(
  'missing the ball loses the game',
  "At the end of update in sketch/main.ts, set the phase to 'lost' if ball.isLost.",
  () => {
    const sketch = new Sketch([ASIDE]);
    sketch.hold(' ');
    sketch.hold('ArrowRight', 30);
    expect(sketch.texts).not.toContain('Game Over');
    sketch.run(300);
    expect(sketch.texts).toContain('Game Over');
  },
);
