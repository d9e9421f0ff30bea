import { clamp } from '../../../algorithms';
import { FIELD } from '../../../Body';
import { BUTTON } from '../../platform/Gamepads';
import type { KeyAction } from '../../formats/save/keys';
import type { ArcadePaddle } from '../../rules/breaker/ArcadePaddle';
import type { Input } from '../../rules/breaker/input';
import type { Stage } from '../Scene';

/** The devices that one player uses. */
export interface Controls {
  left: KeyAction[];
  right: KeyAction[];
  launch: KeyAction[];
  /** Which gamepad; without this, any. */
  pad?: number;
}

type Devices = Pick<Stage, 'keyboard' | 'bindings' | 'pointer' | 'gamepads'>;

export const ONE_PLAYER: Controls = {
  left: ['left', 'otherLeft'],
  right: ['right', 'otherRight'],
  launch: ['launch', 'otherLaunch'],
};
export const TWO_PLAYERS: Controls[] = [
  { left: ['otherLeft'], right: ['otherRight'], launch: ['otherLaunch'], pad: 0 },
  { left: ['left'], right: ['right'], launch: ['launch'], pad: 1 },
];

/** A move is read in fiftieths, a tenth of a pixel, which keeps replays and messages short. */
export const MOVE_NOTCHES = 50;

export function roundMove(move: number): number {
  return Math.round(move * MOVE_NOTCHES) / MOVE_NOTCHES || 0;
}

/** From -1 to 1, by keys or gamepad. The last device to be used steers, and the others let go. */
export function readSteering(
  { keyboard, bindings, pointer, gamepads }: Devices,
  { left, right, pad }: Controls,
): number {
  const pads = gamepads.pads.filter((_, index) => (pad ?? index) === index);
  const byKeys = keyboard.axis(bindings.codes(left), bindings.codes(right));
  if (byKeys !== 0 || pointer.wasMoved) for (const each of pads) each.release();
  const move = byKeys || (pads.find((each) => each.x !== 0)?.x ?? 0);
  // A resting mouse would otherwise pull the paddle back.
  if (move !== 0) pointer.release();
  return move;
}

/**
 * One step's input. If the game `leaps`, the paddle is put where the pointer is. Otherwise the
 * pointer only asks for a direction, and is no faster than the keys.
 */
export function readInput(
  devices: Devices,
  controls: Controls,
  paddle: ArcadePaddle,
  leaps = false,
): Input {
  const { keyboard, bindings, pointer, gamepads } = devices;
  const move = roundMove(readSteering(devices, controls));
  const launch =
    pointer.wasTapped ||
    bindings.codes(controls.launch).some((code) => keyboard.wasPressed(code)) ||
    gamepads.pads.some(
      (pad, index) => (controls.pad ?? index) === index && pad.wasPressed(BUTTON.a),
    );
  if (pointer.across === null) return { move, launch };
  const x = clamp(pointer.across, 0, 1) * FIELD.width;
  if (leaps) return { move: 0, launch, to: Math.round(x) };
  return { move: roundMove(paddle.directionTo(x)), launch };
}
