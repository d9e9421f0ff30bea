// What is worth mending, and costs no marks.
import type { Action } from '../../marker/observations';
import type { BreakoutEvidence } from './BreakoutEvidence';
import { wallFault } from './hindrances';
import { FOLLOWS_REFRESH, FOLLOWS_REFRESH_ADVICE } from './items/speed';
import { isSpace, meansOf } from './launch';
import { measuredSizes, sizeText } from './sizes';

export function sizeAdvice(evidence: BreakoutEvidence): string[] {
  return measuredSizes(evidence).flatMap(({ part, seen, set, isRight, isInProportion }) =>
    part === 'field' || !seen || isRight || isInProportion
      ? []
      : `The ${part} is drawn at ${sizeText(seen)}; the assignment’s size is ${sizeText(set)}.`,
  );
}

/** Says so when Space did nothing and something else launched the ball. */
function launchAdvice(launch: Action[] = []): string[] {
  const last = launch.at(-1);
  if (!last || isSpace(last)) return [];
  return [
    `Space was tried, and launched nothing. The ball set off after ${meansOf(last)}, and the brief asks for Space.`,
  ];
}

export function adviceFrom(evidence: BreakoutEvidence): string[] {
  const { paddle } = evidence;
  const ball = evidence.last('ball');
  const ratio = evidence.last('refresh')?.ratio ?? 1;
  const when = (holds: unknown, advice: string): string[] => (holds ? [advice] : []);
  const escape = wallFault(evidence);
  return [
    ...sizeAdvice(evidence),
    ...when(
      paddle?.control && paddle.control.device !== 'arrows',
      'The arrow keys do not move the paddle left and right, and the brief asks for them.',
    ),
    ...launchAdvice(ball?.launch),
    ...when(
      evidence.contacts.some(({ glued }) => glued),
      'The ball can get glued to the paddle: it turned again and again inside it. Return only a falling ball, and set it on the paddle’s top.',
    ),
    ...when(ratio > FOLLOWS_REFRESH, FOLLOWS_REFRESH_ADVICE),
    ...when(
      ball && evidence.last('flood'),
      'A dialog opens again and again. Stop the game when you show it.',
    ),
    ...(escape ? [escape.reason] : []),
  ];
}
