/** A brick any lower than this would be in the paddle's way, or out of the ball's reach. */
export const LOWEST_BRICK_Y = 350;
/** The same limit for the bottom edge, which suits a brick of any height. */
export const BRICKS_BOTTOM = 360;
/** Where the floor power-up turns a ball. */
export const FLOOR_Y = 390;
