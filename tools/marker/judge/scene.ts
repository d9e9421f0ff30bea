// The items that ask what is drawn. Each gives nothing where the evidence does not settle it.
import { counted } from '../../../sketch/arcade/formats/wording';
import { fail, pass, unsure, type Finding } from '../checklist';
import type { Evidence } from './Evidence';

/** The brightest channel of a colour that passes for black, and of one that might. */
const BLACK = 20;
const NEARLY_BLACK = 32;

export function judgeWindow(evidence: Evidence): Finding | undefined {
  const seen = evidence.last('background');
  if (!seen) return undefined;
  const brightest = Math.max(...seen.colour);
  const colour = `rgb(${seen.colour.join(', ')})`;
  if (brightest <= BLACK)
    return pass(`The page opens, and the background is ${brightest > 0 ? colour : 'black'}.`);
  const isBare = Math.min(...seen.colour) === 255;
  const mayColour = ([address, kind]: [string, string]): boolean =>
    kind === 'image' ||
    (isBare && /style|script/.test(kind) && !/font|analytics|googletag/.test(address));
  if (seen.showsPage && [...evidence.blocked].some(mayColour)) {
    return unsure(`The background is ${colour}, but the marker blocked a file that may colour it.`);
  }
  if (brightest <= NEARLY_BLACK)
    return unsure(`The background is ${colour}: very dark, but not black.`);
  return fail(
    `The background is ${colour}, not black. Start each frame with background(0), or fill the canvas with black.`,
  );
}

export function judgePaddle(evidence: Evidence): Finding | undefined {
  const { paddle } = evidence;
  if (!paddle?.control) return undefined;
  const { device, left, right } = paddle.control;
  const means = { arrows: 'the arrow keys', letters: 'A and D', mouse: 'the mouse' }[device];
  if (left < 0 && right > 0)
    return pass(`The paddle is drawn, and moves left and right with ${means}.`);
  if (left > 0 && right < 0) {
    return fail('The keys are swapped: left moves the paddle right, and right moves it left.');
  }
  const [goes, never] = (left || right) < 0 ? ['left', 'right'] : ['right', 'left'];
  return fail(
    `The paddle moves ${goes} but never ${never}. Check what the ${never} arrow key does.`,
  );
}

/** What is wrong with a paddle that never answered. */
export function paddleFault({ paddle }: Evidence): Finding {
  return fail(
    paddle
      ? 'The paddle is drawn, but does not move. The left and right arrow keys should move it.'
      : 'No paddle is drawn near the bottom of the canvas, or none that can be seen.',
  );
}

export function judgeBricks(evidence: Evidence): Finding | undefined {
  const plain = evidence.most('plain');
  if (plain > 0) return pass(`${counted(plain, 'brick')} ${plain === 1 ? 'is' : 'are'} drawn.`);
  if (evidence.total('destroyed') > 0) return pass('Bricks are drawn.');
  if (evidence.most('candidates') === 0) return undefined;
  return unsure(
    'A few shapes are drawn that may be bricks, but the ball never met one as a brick.',
  );
}

export const NO_BRICKS = fail(
  'No brick is drawn. Check that the level loads, and that every frame draws its bricks in a colour that shows.',
);
