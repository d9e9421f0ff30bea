import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { breaker, ROOT, useFolders } from '../run';
import { JAVA_PROJECT, picture, zipOf } from '../starter/java-project';

const folderOf = useFolders();

/** Runs `breaker new port` among these files. */
function make(files: Record<string, string | Buffer>, ...flags: string[]) {
  const folder = folderOf(files);
  const result = breaker(folder, 'new', 'port', ...flags);
  const bytes = (path: string) => readFileSync(join(folder, 'port', path));
  const list = (path: string) => readdirSync(join(folder, 'port', path)).sort();
  return { ...result, folder, bytes, list, text: (path: string) => bytes(path).toString() };
}

const from = (files: Record<string, string | Buffer>) => make(files, '--from', '.');
const levelOf = (...ids: string[]) =>
  JSON.stringify({ name: 'L', bricks: ids.map((id, index) => ({ x: index * 20, y: 0, id })) });
const SKETCH = { 'Game.pde': 'void setup() {}' };

test('a project has our top level, the headings of the brief, and only the sprites that it draws', () => {
  const { status, list, text } = make({});
  expect(status).toBe(0);
  expect(
    list('')
      .filter((name) => !name.startsWith('.'))
      .join(' '),
  ).toBe(
    'README.md assets jest.config.js levels package-lock.json package.json sketch test tsconfig.json',
  );
  expect(text('README.md')).toMatch(/## Interpolation[^]*## Collision detection[^]*## Extension/);
  const bricks = list('levels').flatMap((name) => JSON.parse(text(`levels/${name}`)).bricks);
  const bodies = ['ball', 'paddle', 'ball_powerup', 'paddle_powerup'];
  const drawn = new Set([...bodies, ...bricks.map(({ id }: any) => id)]);
  expect(list('assets')).toEqual([...drawn].map((name) => `${name}.png`).sort());
});

test('it has no path back to Breaker, and nothing that fetches a package of that name', () => {
  const { text } = make({});
  const { scripts, dependencies, devDependencies } = JSON.parse(text('package.json'));
  expect(Object.values(scripts).join()).not.toMatch(/npx|npm/);
  for (const [name, version] of Object.entries({ ...dependencies, ...devDependencies })) {
    expect(`${name} ${version}`).toMatch(/^(?!breaker)\S+ [~^]?\d/);
  }
  expect(text('.breaker/main.cjs')).not.toContain(ROOT);
});

test('with --solution, sketch/ is the assignment, letter for letter', () => {
  const { list, text } = make({}, '--solution');
  const ours = readdirSync(join(ROOT, 'sketch')).filter((name) => name.includes('.'));
  expect(list('sketch')).toEqual(ours.sort());
  for (const name of ours) {
    expect(text(`sketch/${name}`)).toBe(readFileSync(join(ROOT, 'sketch', name), 'utf8'));
  }
});

test('it overwrites nothing, and writes nothing if it would have to', () => {
  const { status, stderr, list, text } = make({ 'port/README.md': 'mine' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('port already has README.md')]);
  expect([list(''), text('README.md')]).toEqual([['README.md'], 'mine']);
  expect(make({ 'port/.git/HEAD': '' }).status).toBe(0);
});

test.each([
  [{ port: 'a file' }, [], 'could not be written in port'],
  [{}, ['--from', 'nowhere'], 'nowhere does not exist'],
  [{ 'notes/a.txt': '' }, ['--from', 'notes'], 'no .java or .pde file'],
  [{ 'java.zip': 'not a zip' }, ['--from', 'java.zip'], 'cannot be read'],
  [{}, ['--assignment', 'pong'], 'breaker, three-turns, space-wars'],
  [{}, ['--bare', '--solution'], 'cannot be used with'],
  [{ 'r.json': '{ "settings": { "paddle": 60 } }' }, ['--rubric', 'r.json'], 'paddleWidth'],
])('a wrong call is refused: %j %j', (files, flags, cause) => {
  const { status, stdout, stderr } = make(files, ...flags);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
});

describe('--rubric', () => {
  const COURSE = {
    'r.json': JSON.stringify({
      settings: { paddleWidth: 60, lives: 3 },
      win: 2,
      checks: [{ file: 'secret.ts', points: 1 }],
      byHand: [{ id: 'secret-style', points: 2 }],
    }),
    'secret.ts': "export default async (game: any) => game.pass('secret');",
  };

  test('the settings reach the sketch, the stages and the README, and the checks stay behind', () => {
    const { list, text } = make(COURSE, '--rubric', 'r.json');
    expect(text('sketch/Paddle.ts')).toContain('WIDTH = 60;');
    expect(text('test/stages/settings.ts')).toContain('paddleWidth: 60,');
    expect(list('test/stages')).toEqual(
      expect.arrayContaining(['12-lives.test.ts', '9-hit-points.optional.ts']),
    );
    expect(text('README.md')).toMatch(/paddle’s width.* \| 60 \| 40 \|/);
    expect(text('README.md') + text('package.json') + list('').join()).not.toContain('secret');
  });

  test('with --bare there is only the build, the assets and an empty sketch', () => {
    const { list, text } = make(COURSE, '--rubric', 'r.json', '--bare');
    expect(list('sketch')).toEqual(['index.html', 'main.ts']);
    expect(text('sketch/main.ts')).not.toMatch(/class|createCanvas/);
    expect(list('')).not.toContain('test');
    expect(list('assets')).toContain('paddle.png');
    expect(JSON.parse(text('package.json')).breaker).toMatchObject({
      bare: true,
      settings: { lives: 3 },
    });
  });
});

test('the lock file names no registry, and has the builds of every system', () => {
  const lock = make({}).text('package-lock.json');
  expect(lock).not.toContain('"resolved"');
  for (const system of ['win32-x64', 'darwin-arm64', 'linux-x64']) {
    expect(JSON.parse(lock).packages[`node_modules/@esbuild/${system}`].integrity).toMatch(/^sha/);
  }
});

describe('--from', () => {
  test.each([
    [
      'three-turns',
      'class Breakout extends GraphicsProgram { GRect paddle; GOval ball; int NTURNS; }',
    ],
    ['space-wars', 'class Wars extends Applet { Scrollbar bar; boolean boosting; } class Ship {}'],
    ['breaker', 'class App extends PApplet { Paddle paddle; /* GraphicsProgram GRect GOval */ }'],
  ])('it tells that a project follows %s, and says so', (assignment, code) => {
    const { stdout, text } = from({ 'A.java': code });
    expect(JSON.parse(text('package.json')).breaker.assignment).toBe(assignment);
    expect(stdout).toContain('so it seems to follow the brief');
  });

  test('--assignment overrules what the code seems to be', () => {
    const { stdout } = make(JAVA_PROJECT, '--from', '.', '--assignment', 'space-wars');
    expect(stdout).toContain('the brief Breaker. You asked for Space Wars');
  });

  test('each @Test method becomes a test.todo', () => {
    expect(
      from(JAVA_PROJECT)
        .text('test/App.test.ts')
        .match(/^test.*/gm),
    ).toEqual(["test.todo('ballMoves');", "test.todo('paddleStops');"]);
  });

  test('sprites and levels keep their names and contents', () => {
    const { list, bytes, text } = from(JAVA_PROJECT);
    expect(list('assets')).toEqual([
      'BlueBrick.png',
      'ball.png',
      'ball_powerup.png',
      'bat.png',
      'brick_red.png',
      'paddle_powerup.png',
    ]);
    expect(bytes('assets/brick_red.png')).toEqual(picture('brick_pink'));
    expect(text('levels/Final.json')).toBe(JAVA_PROJECT['Final.json']);
    expect(JSON.parse(text('levels/Level1.json'))).toEqual({
      name: 'One',
      'next level': 'Final.json',
      bricks: [200, 240, 260, 300, 900].map((x) => ({
        x,
        y: 100,
        id: expect.any(String),
        hp: '1',
      })),
    });
    expect(text('sketch/main.ts')).toContain("from '../levels/Level1.json'");
    expect(text('README.md')).toContain('| `Bat` | `sketch/Paddle.ts` |');
  });

  test('it prints what the guide shows, from a folder or from a zip that wraps one', async () => {
    const guide = readFileSync(join(ROOT, 'docs/porting.md'), 'utf8');
    const shown = /```text\n(Brought across[^`]*)```/.exec(guide)![1];
    const zip = await zipOf(JAVA_PROJECT, 'out/My Game/');
    expect(from(JAVA_PROJECT).stdout).toContain(shown);
    expect(make({ 'java.zip': zip }, '--from', 'java.zip').stdout).toContain(shown);
  });

  test('a Processing sketch brings data/, and its tabs are classes', () => {
    const { stdout, list, text } = from({
      'Wall.pde': 'void setup() { loadImage("logo.gif"); }\nclass BallPowerUp {}',
      'Things.pde': 'class Block {}\nclass LevelLoader {}',
      'logo.gif': 'GIF',
      'data/img/Paddle.JPG': 'JPEG',
      'data/paddle_powerup.png': 'PNG',
      'data/levels/stage.json': levelOf('brick_red.png', "it's"),
      'data/scores.json': '[]',
      'data/font.vlw': '',
    });
    expect(list('levels')).toEqual(['stage.json']);
    expect(list('assets').join(' ')).toBe(
      'Paddle.JPG ball.png ball_powerup.png brick_grey.png brick_red.png logo.gif paddle_powerup.png',
    );
    expect(text('sketch/main.ts')).toContain(
      "['paddle', 'Paddle.JPG'],\n  ['brick_red.png', 'brick_red.png'],\n  ['it\\'s', 'brick_grey.png'],",
    );
    expect(stdout).toContain('No picture was found for "ball"');
    expect(stdout).toContain('Left behind: data/scores.json, data/font.vlw');
    expect(
      stdout.match(/\w+ +sketch\/\w+\.ts(?= \(|\n)/g)!.map((line) => line.replace(/ +/, ' ')),
    ).toEqual([
      'Block sketch/Brick.ts',
      'LevelLoader sketch/Level.ts',
      'Wall sketch/main.ts',
      'BallPowerUp sketch/BallPowerUp.ts',
    ]);
  });

  test('of two pictures for the ball, the one that the code loads is taken', () => {
    const pictures = { 'data/ball.png': 'given', 'data/ball2.png': 'drawn' };
    const { text } = from({ 'A.pde': 'PImage b = loadImage("ball2.png");', ...pictures });
    expect(text('sketch/main.ts')).toContain("['ball', 'ball2.png']");
  });

  test('a picture whose name the code puts together is found in a folder of sprites', () => {
    const files = { ...SKETCH, 'a.json': levelOf('blue'), 'sprites/brick_blue.png': 'mine' };
    expect(from(files).text('assets/brick_blue.png')).toBe('mine');
  });

  test('the fields that the sketch reads get their exact names and types', () => {
    const level = '\ufeff{ “Bricks”: [{ "X": "20", "y": 10, "ID": 7, "Note": "5" }] }';
    expect(JSON.parse(from({ ...SKETCH, 'a.JSON': level }).text('levels/a.json'))).toEqual({
      name: 'a',
      bricks: [{ x: 20, y: 10, id: '7', Note: '5' }],
    });
  });

  test('two levels of one name both come, and a mere copy comes once', () => {
    const { list } = from({
      ...SKETCH,
      'a.json': levelOf('red'),
      'data/A.json': levelOf('blue'),
      'levels/a.json': levelOf('red'),
    });
    expect([list('levels'), list('levels/data')]).toEqual([['a.json', 'data'], ['A.json']]);
  });

  test('a level that cannot be read is named with its place, and the rest still comes', () => {
    const levels = { 'bad.json': '{ "bricks": [', 'good.json': levelOf('red') };
    const { status, stderr, list } = from({ ...SKETCH, ...levels });
    expect([status, stderr]).toEqual([1, expect.stringContaining('bad.json:1:14: error:')]);
    expect(list('levels')).toEqual(['good.json']);
  });
});
