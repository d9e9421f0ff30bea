/** The size of the window, whose edges are the walls. */
export const FIELD = { width: 400, height: 600 };
