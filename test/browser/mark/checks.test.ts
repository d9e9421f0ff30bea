// Instructors' checks: the worked examples of docs/checks.md as they stand there, and broken ones.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, useFolders } from '../../tools/run';
import { mark } from './marker';

const makeFolder = useFolders();
const EXAMPLES = Object.fromEntries(
  [
    ...readFileSync(join(ROOT, 'docs/checks.md'), 'utf8').matchAll(
      /\*\*`([\w-]+\.ts)`\*\*.*?```ts\n(.*?)```/gs,
    ),
  ].map(([, file, code]) => [file, code]),
);
const BROKEN = {
  'throws.ts': `export default async (game) => {\n  await game.start();\n  game.find('ball')[7].x;\n};`,
  'endless.ts': `export default async (game) => {\n  for (;;)\n    await game.step();\n};`,
  'forged.ts': `export default async () => ({ verdict: 'fail', reason: 'No evidence.' });`,
};
const NO_ITEMS = Object.fromEntries(
  'window paddle bricks brick-hit paddle-hit velocity win loss'.split(' ').map((id) => [id, 0]),
);

/** A game that meets the three requirements, or none of them. */
const gameOf = (meets: boolean) => `<canvas id="c" width="520" height="400"></canvas><script>
const g = c.getContext('2d'), held = {};
let [pad, ball, paused, score, over] = [260, undefined, false, 0, false];
onkeydown = ({ key }) => {
  held[key] = true;
  if (key === ' ') ball ??= { x: pad, y: 360, vx: 0, vy: -5 };
  if (key === 'p' && ${meets}) paused = !paused;
};
onkeyup = ({ key }) => (held[key] = false);
function step(level) {
  pad = Math.max(20, Math.min(500, pad + 5 * (!!held.ArrowRight - !!held.ArrowLeft)));
  if (!ball) return;
  ball.x += ball.vx, ball.y += ball.vy;
  if (ball.x < 0 || ball.x > 515) ball.vx *= -1;
  if (ball.y < 0) ball.vy *= -1;
  const t = (ball.x - pad) / 20;
  if (ball.vy > 0 && ball.y > 365 && Math.abs(t) <= 1) ball.vx = 4 * t, ball.vy = -5 + 4 * Math.abs(t);
  const hit = level.bricks.find(({ x, y }) => Math.abs(x + 7 - ball.x) < 13 && Math.abs(y - ball.y) < 8);
  if (hit) level.bricks = level.bricks.filter((each) => each !== hit), ball.vy *= -1, score += ${+meets};
  over = ball.y > 375 || level.bricks.length === 0;
}
fetch('level.json').then((file) => file.json()).then((level) => setInterval(() => {
  if (!paused && !over) step(level);
  g.fillStyle = '#000', g.fillRect(0, 0, 520, 400);
  g.fillStyle = '#c63', level.bricks.forEach(({ x, y }) => g.fillRect(x, y, 20, 10));
  g.fillStyle = '#fff', g.fillRect(pad - 20, 370, 40, 10), g.fillRect(ball?.x ?? pad, ball?.y ?? 360, 5, 5);
  g.fillText('Score: ' + score, 10, 390), g.fillText(over ? 'Game over' : ${meets} ? level.name : 'One', 400, 390);
}, 16));
</script>`;

const bricks = Array.from({ length: 26 }, (_, n) => ({ x: 20 * n, y: 40, id: 'brick_red' }));
const level = JSON.stringify({ name: 'First', bricks });

async function markWith(checks: Record<string, string>, games: Record<string, boolean>) {
  const named = Object.keys(checks).map((file) => ({ file, points: 1 }));
  const folder = makeFolder({
    ...checks,
    'rubric.json': JSON.stringify({ ...NO_ITEMS, checks: named }),
    ...Object.fromEntries(
      Object.entries(games).flatMap(([name, meets]) => [
        [`class/${name}/index.html`, gameOf(meets)],
        [`class/${name}/level.json`, level],
      ]),
    ),
  });
  const args = ['--class', join(folder, 'class'), '--rubric', join(folder, 'rubric.json')];
  return (await mark(...args)).submissions;
}

test('each worked example passes a game that meets it, and fails one that does not', async () => {
  expect(Object.keys(EXAMPLES)).toEqual(['pause.ts', 'score.ts', 'level-name.ts']);
  const [lacks, meets] = await markWith(EXAMPLES, { lacks: false, meets: true });
  expect(meets.items).toEqual({
    pause: { verdict: 'pass', reason: 'P stops the ball, and starts it again.' },
    score: { verdict: 'pass', reason: 'The score rose from 0 to 1.' },
    'level-name': { verdict: 'pass', reason: 'The level’s name is shown.' },
  });
  expect(lacks.items).toEqual({
    pause: { verdict: 'fail', reason: 'The ball flew on after P was pressed.' },
    score: { verdict: 'fail', reason: expect.stringMatching(/no number after/) },
    'level-name': { verdict: 'fail', reason: expect.stringMatching(/was not shown/) },
  });
});

test('a broken check is unsure, with its own file and line, and costs no other its turn', async () => {
  const stuck = `export default async (game) => {\n  await game.step();\n  while (game.width);\n};`;
  const checks = { ...BROKEN, 'stuck.ts': stuck, 'pause.ts': EXAMPLES['pause.ts'] };
  const [{ items }] = await markWith(checks, { meets: true });
  const unsure = (reason: RegExp) => ({ verdict: 'unsure', reason: expect.stringMatching(reason) });
  expect(items).toEqual({
    throws: unsure(/threw an error: TypeError.*\(throws\.ts:3\)/),
    endless: unsure(/budget of frames.*\(endless\.ts:3\)/),
    forged: unsure(/forged\.ts ended with no ruling/),
    stuck: unsure(/budget of time.*\(stuck\.ts:3\)/),
    pause: expect.objectContaining({ verdict: 'pass' }),
  });
});
