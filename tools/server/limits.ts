/** What is counted across the whole server, and for each address. */
export interface Usage {
  connections: number;
  rooms: number;
  levelBytes: number;
}

export interface Limits {
  server: Usage;
  /** A class behind one router or proxy fits in this, and still cannot fill the server. */
  address: Usage;
  /** In one room, players and watchers together. */
  visitors: number;
}

export const MB = 1024 * 1024;

export const LIMITS: Limits = {
  server: { connections: 1500, rooms: 500, levelBytes: 48 * MB },
  address: { connections: 750, rooms: 250, levelBytes: 24 * MB },
  visitors: 200,
};

/**
 * The work that one room's game may do, as `game.work` counts it. An ordinary step costs under 20.
 * Thousands of bricks on one spot cost so much that the other rooms would have to wait.
 */
export const ROOM_WORK = { perSecond: 100_000, burst: 2_000_000 };

/** How long after its player's connection has gone a seat is theirs alone. */
export const HOLD_MS = 60_000;
/** How long an empty room waits for its players, unless the server needs its place. */
export const EMPTY_MS = 20 * 60_000;
/** A room in which nothing is played for this long is closed, even if a tab still shows it. */
export const IDLE_MS = 60 * 60_000;
/** A connection must have entered a room by then. */
export const GREETING_MS = 30_000;
