// What is worth mending, and costs no marks.
import type { Action, Settings, Shape } from '../../marker/observations';
import { wallFault } from './hindrances';
import { breakerSettings } from './settings';
import type { BreakoutEvidence } from './BreakoutEvidence';

/** A border may add a pixel on each side. */
const SIZE_TOLERANCE = 2.1;
/** A game that follows the refresh rate goes twice as fast, and any other about as fast as before. */
const FOLLOWS_REFRESH = 1.6;

function sizeAdvice(
  name: string,
  shape: Shape | undefined,
  width: number,
  height: number,
  pixelsPerUnit: number,
): string[] {
  if (!shape) return [];
  // The size may be right as the game gave it, as the canvas shows it, or on a field 400 high.
  const fits = (scale: number): boolean =>
    Math.abs(shape.w * scale - width) <= SIZE_TOLERANCE &&
    Math.abs(shape.h * scale - height) <= SIZE_TOLERANCE;
  if ([1 / shape.scale, pixelsPerUnit, 1].some(fits)) return [];
  const [w, h] = [shape.w, shape.h].map((side) => Math.round(side * pixelsPerUnit));
  return [`The ${name} is drawn at ${w}×${h}; the assignment’s size is ${width}×${height}.`];
}

/** Says so when Space did nothing and something else launched the ball. */
function launchAdvice(launch: Action[] = []): string[] {
  const last = launch.at(-1);
  if (!last || ('key' in last && last.key === ' ')) return [];
  const means =
    'key' in last ? `the key ${last.key.replace(/^.$/, last.key.toUpperCase())}` : 'a click';
  return [
    `Space was tried, and launched nothing. The ball set off after ${means}, and the brief asks for Space.`,
  ];
}

export function adviceFrom(evidence: BreakoutEvidence, settings: Settings): string[] {
  const { paddleWidth, paddleHeight, ballSize, brickWidth, brickHeight } =
    breakerSettings(settings);
  const { paddle } = evidence;
  const ball = evidence.last('ball');
  const brick =
    evidence.most('plain') > 0
      ? evidence.all('bricks').findLast(({ sample }) => sample)?.sample
      : undefined;
  const scale = ball?.pixelsPerUnit ?? 1;
  const ratio = evidence.last('refresh')?.ratio ?? 1;
  const when = (holds: unknown, advice: string): string[] => (holds ? [advice] : []);
  const escape = wallFault(evidence);
  return [
    ...sizeAdvice(
      'paddle',
      ball && !paddle?.parts ? paddle?.shape : undefined,
      paddleWidth,
      paddleHeight,
      scale,
    ),
    ...sizeAdvice('ball', ball?.shape, ballSize, ballSize, scale),
    ...sizeAdvice('brick', ball && brick, brickWidth, brickHeight, scale),
    ...when(
      paddle?.control && paddle.control.device !== 'arrows',
      'The arrow keys do not move the paddle, and the brief asks for them.',
    ),
    ...launchAdvice(ball?.launch),
    ...when(
      evidence.contacts.some(({ glued }) => glued),
      'The ball can get glued to the paddle: it turned again and again inside it. Return only a falling ball, and set it on the paddle’s top.',
    ),
    ...when(
      ratio > FOLLOWS_REFRESH,
      'The speed follows the refresh rate: on a 120 Hz display the ball flies twice as fast. Step the game by the time that has passed.',
    ),
    ...when(
      ball && evidence.last('flood'),
      'A dialog opens again and again. Stop the game when you show it.',
    ),
    ...(escape ? [escape.reason] : []),
  ];
}
