import type { ControlRow } from '../parts/hints';
import type { Stage } from '../Scene';

export const TURN: ControlRow = { does: 'Turn', keys: ['left', 'right'], gamepad: 'Stick' };
export const BOOST: ControlRow = { does: 'Boost', keys: ['boost'], gamepad: 'B' };
export const FIRE: ControlRow = { does: 'Fire', keys: ['launch'], gamepad: 'A' };

/** How to fly with the device in use. `byPointer` is for the cockpit's own controls. */
export function flightHint(
  { devices, bindings }: Stage,
  rows: ControlRow[],
  byPointer: string,
): string {
  const list = (how: (row: ControlRow) => string): string =>
    rows.map((row) => `${row.does} with ${how(row)}.`).join(' ');
  return devices.choose({
    keys: list(({ keys }) => keys.map((action) => bindings.label(action)).join(' ')),
    gamepad: list(({ gamepad }) => gamepad),
    mouse: byPointer,
    touch: byPointer,
  });
}
