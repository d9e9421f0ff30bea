// Ways in which real games differ from the brief, and that must not mislead the marker.
import type { ItemId } from '../../../cli/mark/checklist';
import { useFolders } from '../../cli/run';
import { mark } from './marker';
import { writeVariant } from './ports';

const makeFolder = useFolders();
type Change = [string | RegExp, string];

test.each<[string, Change[], ItemId, string, RegExp]>([
  [
    'a mirror under a ball that is served straight up',
    [
      [/const t = [^]*?abs\(t\)\);/, 'ball.vy *= -1;'],
      [/paddle\.x ([-+]) 5/g, 'paddle.x $1 10'],
    ],
    'velocity',
    'fail',
    /still leaves straight up/,
  ],
  [
    'a first hit as the page opens, and no win',
    [
      ['faults = []', "faults = ['win']"],
      [/x: 0, y: 0(.*)vy: 0, held: true/, 'x: 250, y: 110$1vy: -4, held: false'],
    ],
    'win',
    'fail',
    /play went on/,
  ],
  [
    'a mouse paddle that the game itself moves while keys are tried',
    [
      [/if \(keyIsDown\(LEFT_ARROW[^]*?\+ 5\);/, 'paddle.x = mouseX ? mouseX - 20 : paddle.x;'],
      ['function draw() {', 'function draw() { if (frameCount % 97 === 14) paddle.x -= 3;'],
    ],
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'an error thrown inside p5 from a CDN',
    [['image(sprites.ball,', 'image(frameCount < 60 ? sprites.ball : sprites.bal,']],
    'win',
    'fail',
    /TypeError: Cannot read properties of undefined/,
  ],
  [
    'a function whose name a later p5 has taken',
    [
      [/<script\s[^]*sound\.min\.js">/, '<script src="https://unpkg.com/p5@2.0.3/lib/p5.js">'],
      ['function move()', 'function sign() {} function move()'],
    ],
    'win',
    'unsure',
    /a function `sign`/,
  ],
])('%s', async (_, changes, id, verdict, reason) => {
  const { submissions } = await mark(writeVariant(makeFolder(), ...changes));
  expect(submissions[0].items[id]).toEqual({ verdict, reason: expect.stringMatching(reason) });
});
