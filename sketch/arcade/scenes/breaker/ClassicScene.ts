import { CLASSIC_LEVEL } from '../../rules/breaker/classic-level';
import type { Stage } from '../Scene';
import { BreakerScene } from './BreakerScene';

/** `#classic`: the brief as an instructor would mark it. */
export class ClassicScene extends BreakerScene {
  constructor(stage: Stage) {
    super(stage, [CLASSIC_LEVEL], { classic: true });
  }
}
