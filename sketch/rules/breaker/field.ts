import type { Size } from '../geometry';

export const FIELD: Readonly<Size> = { width: 520, height: 400 };

/** A brick any lower than this would be in the paddle's way, or out of the ball's reach. */
export const LOWEST_BRICK_Y = 350;
