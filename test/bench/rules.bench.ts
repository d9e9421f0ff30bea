// The built library, as programs get it. Loaded module by module, every import is a slow getter.
import {
  Autopilot,
  BRICK_KINDS,
  Game,
  readReplay,
  rebound,
  Recording,
  writeReplay,
} from '../../dist/library';
import type { LevelData } from '../../sketch/arcade/rules/breaker/ArcadeLevel';
import type { BrickKind } from '../../sketch/arcade/rules/breaker/brick-kinds';
import { seconds } from '../../sketch/arcade/rules/time';
import { brick, campaign, LAUNCH, level, wall } from '../games';
import { loadBaseline } from './baseline';
import { percentile, report } from './report';

const STEPS = 100_000;
const ROUNDS = 15;
const UNBREAKABLE = { hp: 1_000_000 };

function millisecondsOf(work: () => void) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** A game in which a paddle that follows the ball never misses and no brick ever breaks. */
function longRally(level: LevelData, GameClass = Game) {
  const game = new GameClass([level]);
  const inputs = [{ ...LAUNCH }];
  return () => {
    for (let step = 0; step < STEPS; step++) {
      inputs[0].move = game.paddles[0].directionTo(
        game.balls[0].centreX + (step % 1000 < 500 ? 6 : -6),
      );
      game.step(inputs);
    }
    if (game.lives < 3) throw new Error('The ball was lost, so the steps were not all in play.');
  };
}

/** Every other step, the ball hits all of 10,000 bricks that stand on one spot. */
function rallyInHeap(GameClass: typeof Game) {
  const game = new GameClass([level(...Array(10_000).fill(brick(250, 350, UNBREAKABLE)))]);
  return () => {
    for (let step = 0; step < 50; step++) game.step([LAUNCH]);
  };
}

/** The median of how many times longer `work` takes than `other`, as they take turns. */
function ratioOf(work: () => void, other: () => void) {
  const ratios = Array.from({ length: ROUNDS }, () => millisecondsOf(work) / millisecondsOf(other));
  return percentile(ratios, 0.5);
}

/** What most ports do on each step. */
function scanWithRebound() {
  // Read once, so that the scan does not pay for the getter of an export.
  const test = rebound;
  const { bricks } = new Game([wall(30)]).level;
  const ball = { x: 0, y: 330, width: 5, height: 5, vx: 2, vy: -3 };
  let hits = 0;
  for (let step = 0; step < STEPS; step++) {
    ball.x = step % 515;
    for (const brick of bricks) if (test(ball, brick)) hits++;
  }
  if (hits > 0) throw new Error('The ball was meant to be clear of the bricks.');
}

// The lone row stands where the wall's lowest does, so that both balls hit as often.
const lowestRow = (level: LevelData) => ({ ...level, bricks: level.bricks.slice(-26) });
const plain = wall(30, UNBREAKABLE);
const kinds = [undefined, ...(Object.keys(BRICK_KINDS) as BrickKind[])];
const mixed = level(
  ...plain.bricks.map((each, index) => ({ ...each, kind: kinds[index % kinds.length] })),
);
const inWall = longRally(plain);

const times = Array.from({ length: ROUNDS }, () => millisecondsOf(inWall));
console.log(
  `       a step among 780 bricks: ${((percentile(times, 0.5) * 1e6) / STEPS).toFixed(0)} ns`,
);
report('780 bricks against 26', ratioOf(inWall, longRally(lowestRow(plain))), {
  guard: 2,
  goal: 1.5,
  unit: '×',
});
report('780 bricks against a scan with rebound', ratioOf(inWall, scanWithRebound), {
  guard: 0.2,
  goal: 0.1,
  unit: '×',
});
report(
  '780 bricks of mixed kinds against 26',
  ratioOf(longRally(mixed), longRally(lowestRow(mixed))),
  { guard: 2, goal: 1.5, unit: '×' },
);

const baseline = loadBaseline().Game;
report("a plain step against the baseline's", ratioOf(inWall, longRally(plain, baseline)), {
  guard: 1.5,
  goal: 1.2,
  unit: '×',
});
report(
  "a step in 10,000 stacked bricks against the baseline's",
  ratioOf(rallyInHeap(Game), rallyInHeap(baseline)),
  { guard: 1.5, goal: 1, unit: '×' },
);

function heapAfter(work: () => void) {
  work();
  gc!();
  return process.memoryUsage().heapUsed;
}
const settled = heapAfter(inWall);
report('heap growth over 100,000 steps', (heapAfter(inWall) - settled) / 1000, {
  guard: 200,
  goal: 50,
  unit: ' kB',
});

const recording = new Recording(new Game(campaign(), { lives: 9 }));
while (recording.position < seconds(600)) {
  const { move, launch } = new Autopilot().input(recording.game);
  recording.record([{ move: Math.round(move * 50) / 50, launch }]);
}
if (recording.game.isOver) throw new Error('The game ended within the 10 minutes.');
const file = writeReplay(recording);
console.log(`       a 10-minute replay: ${Math.round(file.length / 1000)} kB`);
// The first seek is the worst: it goes almost to the end, with no keyframes made yet.
const targets = Array.from(
  { length: 200 },
  (_, index) => seconds(600) - 1 - ((index * 7919) % seconds(600)),
);
for (const [label, each] of [
  ['a game just played', recording],
  ['an opened replay', readReplay(file)],
] as const) {
  const times = targets.map((step) => millisecondsOf(() => each.seek(step)));
  report(`slowest of 200 seeks in ${label}`, Math.max(...times), {
    guard: 250,
    goal: 100,
    unit: ' ms',
  });
}
