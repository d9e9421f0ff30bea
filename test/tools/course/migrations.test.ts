import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { inTurn } from '../../../tools/common/lists';
import { openMarks } from '../../../tools/course/grading/open';
import { Zip } from '../../../tools/submission/Zip';
import { game, markWith, scoresIn } from './classes';
import { columnIn, exported, makeFolder } from './exports';

async function unpacked(name: string): Promise<string> {
  const zip = await Zip.open(join(__dirname, name));
  const files = await inTurn(zip.paths, async (path) => [path, await zip.read(path)]);
  zip.close();
  return makeFolder(Object.fromEntries(files));
}
const textOf = (...path: string[]) => readFileSync(join(...path), 'utf8');
const open = (out: string) => openMarks(out, ASSIGNMENTS);

describe('a store of version 1', () => {
  // Breaker 1.1.0 marked, reviewed and exported this class. printed.json is its own `--json`.
  const term = () => unpacked('store-1.zip');

  test('opens whole, exports as it did, and keeps its records as they were', async () => {
    const [folder, untouched] = [await term(), await term()];
    const out = join(folder, 'marks');
    const { submissions, played } = await markWith({ out, rubric: join(folder, 'r.json') });
    const fieldsOf = ({ items, ...rest }: any) => {
      return {
        ...rest,
        verdicts: Object.entries<any>(items).map(([id, { verdict }]) => id + verdict),
      };
    };
    const before = JSON.parse(textOf(folder, 'printed.json')).submissions;
    expect(submissions.map(fieldsOf)).toMatchObject(before.map(fieldsOf));
    expect(played.size).toBe(0);
    const marks = await open(out);
    expect(Object.keys(await marks.picturesOf(marks.rows[0].attempt))).toHaveLength(8);
    const { grades } = await exported(out, 'moodle', textOf(folder, 'ws.csv'));
    expect(columnIn(grades, 'Grade')).toEqual(['75', '', '']);
    for (const kind of ['attempts', 'decisions', 'rubrics']) {
      const place = join('marks', 'breaker-store', kind);
      for (const name of readdirSync(join(untouched, place))) {
        expect(textOf(folder, place, name)).toBe(textOf(untouched, place, name));
      }
    }
  });

  test('takes a further item from its copies, and a tutor’s old copy is still merged in', async () => {
    const [folder, old] = [await term(), await term()];
    const [out, rubric] = [join(folder, 'marks'), join(folder, 'r.json')];
    writeFileSync(rubric, textOf(rubric).replace('{', '{"lives":1,'));
    const { playedItems } = await markWith({ out, rubric, yes: true });
    expect(playedItems.get('Ana Lee (11)')).toEqual(['lives']);
    cpSync(join(old, 'marks'), out, { recursive: true });
    expect((await open(out)).rows[0].grade).toMatchObject({ score: 8.3, maxScore: 11 });
  });

  test.each([
    ['its rubric’s record', (path: string) => join(path, readdirSync(path)[0])],
    ['its folder of rubrics', (path: string) => path],
  ])('is refused without %s, until the rubric is given again', async (_, lost) => {
    const folder = await term();
    const out = join(folder, 'marks');
    rmSync(lost(join(out, 'breaker-store', 'rubrics')), { recursive: true });
    await expect(open(out)).rejects.toThrow(/rubrics has no record of the rubric.*--rubric/);
    await markWith({ out, rubric: join(folder, 'r.json') });
    expect((await open(out)).rows[0].grade.score).toBe(7.5);
  });

  test.each([
    ['decisions', /decisions.*json is missing. It was changed by decisions/],
    ['attempts', /moodle:11 is missing. It was the attempt/],
  ])('is refused without the first of its %s, on which others rest', async (kind, message) => {
    const out = join(await term(), 'marks');
    const folder = join(out, 'breaker-store', kind);
    rmSync(join(folder, readdirSync(folder).sort()[0]));
    await expect(open(out)).rejects.toThrow(message);
  });

  test('keeps its rubric without format.json, and is not read back from its reports', async () => {
    const out = join(await term(), 'marks');
    rmSync(join(out, 'breaker-store', 'format.json'));
    expect((await open(out)).rows[0].grade).toMatchObject({ score: 7.5, maxScore: 10 });
    rmSync(join(out, 'breaker-store'), { recursive: true });
    await expect(open(out)).rejects.toThrow('breaker-store is missing');
  });
});

describe('a folder from before there was a store', () => {
  // What `--out` and `--json` gave then, with the pictures cut short.
  async function edited(score: number): Promise<string> {
    const out = await unpacked('old-folder.zip');
    const results = join(out, 'notes.txt', 'results.json');
    writeFileSync(results, textOf(results).replace('"score": 0', `"score": ${score}`));
    return out;
  }

  test('opens whole, with its edits, and its files are kept', async () => {
    const [old, out] = [await unpacked('old-folder.zip'), await edited(1)];
    await markWith({ out }, join(makeFolder({ 'late.html': game() }), 'late.html'));
    expect(scoresIn(out)).toEqual({ "ana o'neil.html": 10, 'late.html': 10, 'notes.txt': 1 });
    const [batch] = readdirSync(join(out, 'earlier-files'));
    for (const file of ['marks.csv', 'report.html', join("ana o'neil.html", 'feedback.html')]) {
      expect(textOf(out, 'earlier-files', batch, file)).toBe(textOf(old, file));
    }
    const store = await open(out);
    const { attempt } = store.rows[0];
    const [original] = JSON.parse(textOf(old, 'printed.json')).submissions;
    const { details, ...result } = JSON.parse(JSON.stringify(attempt.result));
    expect(original).toMatchObject({ ...result, ...details });
    expect(Object.keys(await store.picturesOf(attempt))).toHaveLength(8);
  });

  test('leaves an edit above the maximum to a tutor', async () => {
    const [line] = (await open(await edited(7))).row('plain:notes.txt')!.grade.lines;
    expect(line).toMatchObject({
      awaitsPerson: true,
      decisions: [{ comment: 'It was edited to 7 of 1.' }],
    });
  });
});
