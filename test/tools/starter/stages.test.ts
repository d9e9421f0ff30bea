// The stage tests of a project, against that project at each point of a student's work.
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import type { Assignment } from '../../../tools/marker/Assignment';
import { applyAnswers } from '../../../tools/starter/answers';
import { draftProject, type Order } from '../../../tools/starter/draft-project';
import { JavaProject } from '../../../tools/starter/java/JavaProject';
import type { ProjectDraft } from '../../../tools/starter/ProjectDraft';
import { readTemplate } from '../../../tools/starter/template';
import { ROOT, useFolders } from '../run';
import { JAVA_PROJECT, picture } from './java-project';

const folderOf = useFolders();
const [breaker, threeTurns, spaceWars] = ASSIGNMENTS;
const upTo = (last: number, first = 1) =>
  Array.from({ length: last - first + 1 }, (_, i) => first + i);

afterEach(() => jest.useRealTimers());

const draftOf = (assignment: Assignment, order: Partial<Order> = {}) =>
  draftProject(assignment, { settings: {}, written: Infinity, ...order });

function answered(lastStage: number, order?: Partial<Order>) {
  const draft = draftOf(breaker, order);
  applyAnswers(draft, readTemplate().sources['docs/going-on.md'], lastStage);
  return draft;
}

/** Gives a function that runs some stages here, where a Jest of their own would take seconds. */
function tester({ files }: ProjectDraft) {
  const folder = folderOf(Object.fromEntries(files));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const names = readdirSync(join(folder, 'test/stages'));
  const failuresOf = (stage: number) => {
    const checks: [string, () => void][] = [];
    const spy = jest
      .spyOn(globalThis, 'test')
      .mockImplementation((...args: any) => checks.push(args));
    jest.requireActual(
      join(
        folder,
        'test/stages',
        names.find((name) => parseInt(name) === stage)!,
      ),
    );
    spy.mockRestore();
    expect(checks).not.toEqual([]);
    return checks.flatMap(([title, check]) => {
      try {
        check();
        return [];
      } catch (error) {
        return `${stage}, ${title}: ${(error as Error).message}`;
      }
    });
  };
  return (...stages: number[]) => stages.flatMap(failuresOf);
}

describe.each(ASSIGNMENTS)('$id', (assignment) => {
  const stages = assignment.stages!;

  test.each(upTo(stages.length - 1, 0))(
    'with %d stages written, the next says what to write',
    (written) => {
      const failures = tester(draftOf(assignment, { written }));
      if (written > 0) expect(failures(written)).toEqual([]);
      const files = stages[written].gaps.map(({ file }) => file);
      if (files.length === 0) return;
      const [first] = failures(written + 1);
      expect(first).toMatch(new RegExp(`What to do: (?!Mend).*(${files.join('|')})`));
    },
  );

  test('each item of the brief has a stage', () => {
    const items = assignment.items.filter(({ isFurther }) => !isFurther).map(({ id }) => id);
    expect(stages.map(({ item }) => item).sort()).toEqual(items.sort());
  });

  test.each(Object.entries(assignment.settings))(
    'the setting %s reaches the sketch',
    (name, setting) => {
      const sketchOf = (settings = {}) =>
        [...draftOf(assignment, { settings }).files].filter(([path]) =>
          /^sketch\/.*ts$/.test(path),
        );
      const value = 'most' in setting ? setting.usual + 1 : '#123456';
      expect(sketchOf({ [name]: value })).not.toEqual(sketchOf());
    },
  );
});

test.each([
  [
    breaker,
    {
      fieldWidth: 640,
      fieldHeight: 480,
      paddleWidth: 60,
      speed: 7,
      background: '#EEEEFF',
      lives: 2,
    },
  ],
  [
    breaker,
    { fieldWidth: 300, paddleHeight: 20, ballSize: 12, brickWidth: 40, brickHeight: 16, speed: 3 },
  ],
  [
    threeTurns,
    { fieldWidth: 600, paddleWidth: 90, ballRadius: 6, brickRows: 4, brickGap: 0, turns: 5 },
  ],
  [spaceWars, { fieldSize: 700, k1: 0.03, k2: 0.006, flameColour: '#00ccff' }],
])("a course's model answer passes that course's stages: %#", (assignment, settings) => {
  const stages = [...upTo(assignment.stages!.length), ...('lives' in settings ? [12] : [])];
  expect(tester(draftOf(assignment, { settings }))(...stages)).toEqual([]);
});

test("the brief's own paddle fails a course that asks for another", () => {
  const draft = draftOf(breaker, { settings: { paddleWidth: 60 } });
  draft.set(['sketch/Paddle.ts', 'readonly WIDTH = ', 40]);
  expect(tester(draft)(1)).toEqual([expect.stringContaining('60 wide')]);
});

test('a paddle that turns the ball on every touch passes stage 3, and is glued at stage 9', () => {
  const draft = draftOf(threeTurns);
  draft.replace('sketch/Paddle.ts', 'ball.vy > 0 && ', '');
  expect(tester(draft)(3, 9)).toEqual([expect.stringMatching(/^9, /)]);
});

describe('going on', () => {
  test.each(upTo(13, 9))("stage %d fails until the guide's answer is written", (stage) => {
    expect(tester(answered(stage - 1))(stage)[0]).toMatch(/What to do: (?!Mend)/);
    expect(tester(answered(stage))(stage)).toEqual([]);
  });

  test('the whole of it passes every stage, with levels that are spelt otherwise', async () => {
    const java = await JavaProject.open(folderOf(JAVA_PROJECT));
    expect(tester(answered(13, { java }))(...upTo(13))).toEqual([]);
  });

  const MAIN = 'sketch/main.ts';
  const DRAW = 'p.image(imageOf(body.sprite), body.x, body.y, body.width, body.height);';
  const FAIR: Record<string, (draft: ProjectDraft) => void> = {
    'three arguments to image, a list of sprites, and pictures for endings': (draft) => {
      draft.replace(MAIN, ', body.width, body.height)', ')');
      draft.files.set('assets/won.png', picture('floor')).set('assets/lost.png', picture('floor'));
      const names = [
        'ball',
        'paddle',
        'brick_red',
        'brick_orange',
        'brick_yellow',
        'brick_green',
        'won',
        'lost',
      ];
      draft.replace(
        MAIN,
        '    return (images[sprite] ??= p.loadImage(require(`../assets/${sprite}.png`)));',
        'return images[sprite]!;',
      );
      draft.replace(
        MAIN,
        'for (const { sprite } of game.bodies) imageOf(sprite);',
        `for (const name of ${JSON.stringify(names)}) images[name] = p.loadImage(require('../assets/' + name + '.png'));`,
      );
      draft.replace(
        MAIN,
        'showMessage(MESSAGES[game.phase]);',
        'if (images[game.phase]) p.background(images[game.phase]);',
      );
    },
    'a second paddle, which starts where the first does': (draft) => {
      draft.replace(
        'sketch/Game.ts',
        '  readonly ball',
        '  second = new Paddle();\n  readonly ball',
      );
      draft.replace(
        'sketch/Game.ts',
        'this.paddle, this.ball]',
        'this.second, this.paddle, this.ball]',
      );
      draft.replace(
        'sketch/Game.ts',
        'this.checkLoss();',
        'this.second.meet(this.ball); this.checkLoss();',
      );
      draft.replace(
        MAIN,
        'p.background(0);',
        'p.background(0); if (p.keyIsDown(65)) game.second.move(-1);',
      );
    },
    'shapes for sprites, a slanted launch, and other words': (draft) => {
      draft.replace(
        MAIN,
        DRAW,
        `p.push(); p.translate(body.centreX, body.centreY); p.rectMode(p.CENTER); p.fill(body.width * 5, 90, 90).rect(0, 0, body.width, body.height); p.pop();`,
      );
      draft.replace(MAIN, "'Winner!'", "'Well done'");
      draft.replace(
        'sketch/Game.ts',
        'this.paddle.returnBall(this.ball);',
        'Object.assign(this.ball, { vx: 2, vy: -3 });',
      );
    },
  };
  test.each(Object.keys(FAIR))('it is fair to use %s', (name) => {
    const draft = draftOf(breaker);
    FAIR[name](draft);
    expect(tester(draft)(...upTo(8))).toEqual([]);
  });
});
