import { later, tune, type Tone } from '../../platform/Sound';
import type { GameEvent } from '../../rules/breaker/events';
import { needsBreaking } from '../../rules/breaker/brick-kinds';
import { POWER_UPS } from '../../rules/breaker/power-ups';

/** A pentatonic scale, which a combo climbs: any two of its notes sound well together. */
const SCALE = [523, 587, 659, 784, 880, 1047, 1175, 1319, 1568, 1760];
/** Two pitches that belong to no chord, which is how metal rings. */
const CLANG: Tone[] = [
  { wave: 'square', pitch: 1180, length: 0.07, loudness: 0.18 },
  { wave: 'sine', pitch: 1690, length: 0.22, loudness: 0.4 },
];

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
      if (event.brick.hp > 0 && !needsBreaking(event.brick)) return CLANG;
      if (event.brick.hp > 0) return [{ wave: 'square', pitch: 165, length: 0.07, loudness: 0.5 }];
      const pitch = SCALE[Math.min(Math.max(combo - 1, 0), SCALE.length - 1)]!;
      return [{ wave: 'triangle', pitch, length: 0.18 }];
    }
    case 'explosion':
      return [
        { wave: 'noise', pitch: 2200, endPitch: 90, length: 0.4 },
        { wave: 'sine', pitch: 130, endPitch: 40, length: 0.3 },
      ];
    case 'heal':
      return [{ wave: 'sine', pitch: 660, endPitch: 990, length: 0.25, loudness: 0.4 }];
    case 'grow':
      return tune('sine', [196, 262, 330, 392], 0.035);
    case 'reveal':
      return tune('sine', [1568, 2093], 0.05);
    case 'floor':
      return [{ wave: 'sine', pitch: 110, endPitch: 330, length: 0.18 }];
    case 'recall':
      return [{ wave: 'triangle', pitch: 880, endPitch: 220, length: 0.3 }];
    case 'upgrade':
      return tune('triangle', [392, 523, 784, 1047], 0.05);
    case 'skipOffered':
    case 'levelSkipped':
      return tune('sine', [523, 784], 0.12);
    case 'laser':
      return [{ wave: 'sawtooth', pitch: 1400, endPitch: 300, length: 0.1, loudness: 0.25 }];
    case 'powerUp':
      return tune(
        'triangle',
        POWER_UPS[event.kind].isBad ? [440, 370, 311] : [659, 880, 1319],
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
