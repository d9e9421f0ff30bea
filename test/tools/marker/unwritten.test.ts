import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { pass, unsure } from '../../../tools/marker/Result';
import { failUnwritten } from '../../../tools/marker/unwritten';
import { exerciseFiles } from '../../../tools/starter/given';
import { inMemory } from '../../../tools/submission/views';

const [breaker] = ASSIGNMENTS;
const OLD = new Map(Object.entries(breaker.exercise.firstRelease!));

/** The items that fail, when the marker was unsure of all but `passed`. */
async function failing(texts: Map<string, string>, assignment = breaker, passed: string[] = []) {
  const handedIn = inMemory(
    new Map([...texts].map(([path, text]) => [`port/${path}`, Buffer.from(text)])),
  );
  const items = [
    ...assignment.items.filter(({ isFurther }) => !isFurther),
    { id: 'check', isCheck: true } as any,
  ];
  const findings = Object.fromEntries(
    items.map(({ id }) => [id, (passed.includes(id) ? pass : unsure)('')]),
  );
  await failUnwritten(findings, items, assignment.stages!, {
    handedIn,
    builtIn: handedIn.paths,
  } as any);
  return Object.fromEntries(
    Object.entries(findings).flatMap(([id, { verdict, reason }]) =>
      verdict === 'fail' ? [[id, reason]] : [],
    ),
  );
}

const after = (written: number, assignment = breaker) => exerciseFiles(assignment, {}, { written });
const changed = (files: Map<string, string>, change: (text: string) => string) =>
  new Map([...files].map(([path, text]) => [path, change(text)]));

test.each(ASSIGNMENTS)(
  'in $id, the stages that are still to write fail, and no others',
  async (assignment) => {
    const stages = assignment.stages!;
    for (let written = 0; written <= stages.length; written++) {
      const rest = stages.slice(written);
      const failed = rest.filter(
        ({ gaps }) => gaps.length > 0 || rest.some((each) => each.isNeededLater),
      );
      const found = await failing(after(written, assignment), assignment);
      expect(Object.keys(found).sort()).toEqual(failed.map(({ item }) => item).sort());
    }
  },
);

test('the reason names the function and its line', async () => {
  expect(await failing(after(7))).toEqual({
    loss: 'Stage 8 is not written yet: `isLost` is as the exercise left it (sketch/Ball.ts:24).',
  });
});

test("the first release's exercise is known too", async () => {
  expect(Object.keys(await failing(OLD))).toHaveLength(8);
});

test('it is known with other line ends, indents and quotes, and with its comments deleted', async () => {
  const retyped = changed(after(0), (text) =>
    text
      .replace(/^ *\/\/.*\n/gm, '')
      .replaceAll('  ', '\t')
      .replaceAll("'", '"')
      .replaceAll('\n', '\r\n'),
  );
  expect(Object.keys(await failing(retyped))).toHaveLength(8);
});

test('what was seen to work keeps its pass', async () => {
  expect(await failing(after(7), breaker, ['loss'])).toEqual({});
});

test('a TODO that was left above its answer proves nothing', async () => {
  const answered = changed(after(7), (text) =>
    text
      .replace('FIELD.\n    return false;', 'FIELD.\n    return this.y > 400;')
      .replace('is lost.\n', "is lost.\n    if (this.ball.isLost) this.phase = 'lost';\n"),
  );
  expect(await failing(answered)).toEqual({});
});

test('nor does a function that the student has done without', async () => {
  const bypassed = changed(after(7), (text) =>
    text.replace(/\/\/ TODO stage 8: Set.*/, "if (this.ball.y > 400) this.phase = 'lost';"),
  );
  expect(await failing(bypassed)).toEqual({});
});
