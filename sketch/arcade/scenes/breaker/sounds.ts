import { later, tune, type Tone } from '../../platform/Sound';
import type { GameEvent } from '../../rules/breaker/events';

/** A pentatonic scale, which a combo climbs: any two of its notes sound well together. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];

export function soundOf(event: GameEvent, combo: number): Tone[] {
  switch (event.type) {
    case 'launch':
      return [{ wave: 'triangle', pitch: 260, endPitch: 620, length: 0.14 }];
    case 'wall':
      return [{ wave: 'triangle', pitch: 196, length: 0.06, loudness: 0.7 }];
    case 'paddle':
      return [
        { wave: 'square', pitch: 262 + 70 * Math.abs(event.offset), length: 0.09, loudness: 0.5 },
      ];
    case 'catch':
      return [{ wave: 'sine', pitch: 420, endPitch: 180, length: 0.12 }];
    case 'brick': {
      if (event.brick.hp > 0) return [{ wave: 'square', pitch: 165, length: 0.07, loudness: 0.5 }];
      const pitch = SCALE[Math.min(Math.max(combo - 1, 0), SCALE.length - 1)]!;
      return [{ wave: 'triangle', pitch, length: 0.18 }];
    }
    case 'laser':
      return [{ wave: 'sawtooth', pitch: 1400, endPitch: 300, length: 0.1, loudness: 0.25 }];
    case 'powerUp':
      return tune(
        'triangle',
        event.kind === 'paddledown' ? [440, 370, 311] : [659, 880, 1319],
        0.06,
      );
    case 'powerUpEnded':
      return tune('sine', [587, 440], 0.07);
    case 'help':
      return [{ wave: 'sine', pitch: 220, endPitch: 880, length: 0.5 }];
    case 'ballLost':
      return [{ wave: 'noise', pitch: 900, endPitch: 120, length: 0.25 }];
    case 'lifeLost':
      return [{ wave: 'sawtooth', pitch: 330, endPitch: 70, length: 0.55, loudness: 0.5 }];
    case 'levelCleared':
      return tune('triangle', [523, 659, 784, 1047], 0.09);
    case 'won':
      return later(tune('triangle', [784, 1047, 1319, 1047, 1319, 1568], 0.13));
    case 'lost':
      return later(tune('triangle', [392, 330, 262, 196], 0.2));
  }
}
