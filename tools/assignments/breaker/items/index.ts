import { brickHit } from './brick-hit';
import { bricks } from './bricks';
import { loss } from './loss';
import { paddle } from './paddle';
import { paddleHit } from './paddle-hit';
import { velocity } from './velocity';
import { win } from './win';
import { blackWindow } from './window';

/** The lines of the brief's checklist that playing can settle, in its order. */
export const ITEMS = [blackWindow, paddle, bricks, brickHit, paddleHit, velocity, win, loss];
