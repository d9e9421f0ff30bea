import type { Item } from '../../../marker/Item';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import type { BreakoutDriver } from '../sightings';
import { brickHit } from './brick-hit';
import { bricks } from './bricks';
import { controls } from './controls';
import { hitPoints } from './hit-points';
import { levelFile } from './level-file';
import { lives } from './lives';
import { loss } from './loss';
import { multiball } from './multiball';
import { nextLevel } from './next-level';
import { paddle } from './paddle';
import { paddleHit } from './paddle-hit';
import { sizes } from './sizes';
import { speed } from './speed';
import { velocity } from './velocity';
import { win } from './win';
import { blackWindow } from './window';

/** The lines of the brief's checklist that playing can settle, in its order, and then the further items. */
export const ITEMS: Item<BreakoutEvidence, BreakoutDriver>[] = [
  blackWindow,
  paddle,
  bricks,
  brickHit,
  paddleHit,
  velocity,
  win,
  loss,
  levelFile,
  hitPoints,
  nextLevel,
  multiball,
  lives,
  sizes,
  speed,
  controls,
];
