/** A brick any lower than this would be in the paddle's way, or out of the ball's reach. */
export const LOWEST_BRICK_Y = 350;
