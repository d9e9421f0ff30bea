import { later, tune, type Tone } from '../../platform/Sound';
import type { SpaceEvent } from '../../rules/space-wars/events';

/** The boosters report every step. One short rumble in every few joins up into a roar. */
const RUMBLE_STEPS = 5;
const BLASTS = {
  large: { pitch: 700, length: 0.7 },
  medium: { pitch: 1400, length: 0.45 },
  small: { pitch: 3000, length: 0.25 },
};

/** `steps` is how many steps the game has had. */
export function soundOf(event: SpaceEvent, steps: number): Tone[] {
  switch (event.type) {
    case 'boost':
      if (!event.ignites && steps % RUMBLE_STEPS !== 0) return [];
      return [{ wave: 'noise', pitch: 380, length: 0.4 }];
    case 'fire':
      return [{ wave: 'square', pitch: 1300, endPitch: 240, length: 0.15, loudness: 0.3 }];
    case 'rock':
      return [{ wave: 'noise', endPitch: 90, loudness: 1.6, ...BLASTS[event.size] }];
    case 'crash':
      return [
        { wave: 'noise', pitch: 2400, endPitch: 60, length: 1.3, loudness: 1.6 },
        { wave: 'sawtooth', pitch: 220, endPitch: 35, length: 0.9, loudness: 0.5 },
      ];
    case 'respawn':
      return [{ wave: 'sine', pitch: 180, endPitch: 900, length: 0.4 }];
    case 'waveCleared':
      return tune('triangle', [440, 554, 659, 880], 0.09);
    case 'wave':
      return tune('square', [110, 98, 110, 98], 0.14);
    case 'lost':
      return later(tune('triangle', [330, 294, 247, 165], 0.22));
  }
}
