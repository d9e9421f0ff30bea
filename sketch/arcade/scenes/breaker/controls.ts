import { BUTTON } from '../../platform/Gamepads';
import type { Input } from '../../rules/breaker/input';
import { FIELD } from '../../../Body';
import type { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';
import type { Stage } from '../Scene';

/** The devices that one player uses. */
export interface Controls {
  keys: { left: string; right: string; launch: string }[];
  /** Which gamepad; without this, any. */
  pad?: number;
}

const ARROWS = { left: 'ArrowLeft', right: 'ArrowRight', launch: 'Space' };
const LETTERS = { left: 'KeyA', right: 'KeyD', launch: 'KeyW' };

export const ONE_PLAYER: Controls = { keys: [ARROWS, LETTERS] };
export const TWO_PLAYERS: Controls[] = [
  { keys: [LETTERS], pad: 0 },
  { keys: [ARROWS], pad: 1 },
];

/** A move is read in fiftieths, a tenth of a pixel, which keeps replays and messages short. */
export const MOVE_NOTCHES = 50;

export function roundMove(move: number): number {
  return Math.round(move * MOVE_NOTCHES) / MOVE_NOTCHES || 0;
}

/** One step's input. The mouse and a finger only ask for a direction, so they are no faster. */
export function readInput(
  { keyboard, pointer, gamepads }: Pick<Stage, 'keyboard' | 'pointer' | 'gamepads'>,
  controls: Controls,
  paddle: ArcadePaddle,
): Input {
  const pads = gamepads.pads.filter((_, index) => (controls.pad ?? index) === index);
  const moves = [
    ...controls.keys.map(({ left, right }) => keyboard.axis(left, right)),
    ...pads.map((pad) => pad.x),
  ];
  let move = moves.find((each) => each !== 0) ?? 0;
  const launch =
    pointer.wasTapped ||
    controls.keys.some((keys) => keyboard.wasPressed(keys.launch)) ||
    pads.some((pad) => pad.wasPressed(BUTTON.a));

  // Keys take over from a resting mouse, which would otherwise pull the paddle back.
  if (move !== 0) pointer.release();
  if (pointer.across !== null) move = paddle.directionTo(pointer.across * FIELD.width);
  return { move: roundMove(move), launch };
}
