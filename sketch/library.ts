// The package's exports. They load in Node, without p5 or a page.
export { chainLevels, type Playlist } from './formats/level-chain';
export { parseLevel, readLevel, type LevelFile } from './formats/level-reader';
export { writeLevel } from './formats/level-writer';
export { LevelError, type Problem } from './formats/problem';
export { Autopilot } from './rules/breaker/Autopilot';
export { Ball } from './rules/breaker/Ball';
export { Brick, type BrickData } from './rules/breaker/Brick';
export { rebound } from './rules/breaker/collisions/rebound';
export type { GameEvent } from './rules/breaker/events';
export { Game, type GameOptions } from './rules/breaker/Game';
export type { Input } from './rules/breaker/input';
export { Level, type LevelData } from './rules/breaker/Level';
export { Paddle } from './rules/breaker/Paddle';
export type { PowerUpKind } from './rules/breaker/power-ups';
export type { GameSnapshot, Phase } from './rules/breaker/snapshot';
export type { Box, MovingBox } from './rules/geometry';
export { lerp } from './rules/interpolation';
