// This needs a JDK and Debian's package libjson-simple-java, and fails without them.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { fileFor } from '../../sketch/arcade/formats/draft/draft-files';
import { zipLevels } from '../../sketch/arcade/formats/level/level-zip';
import { turnsOf } from '../../sketch/arcade/rules/editor/chain';
import { click, editorOn } from '../editing';
import { useFolders } from '../tools/run';

const makeFolder = useFolders();

test("students' own programs read the downloads with json-simple", async () => {
  const level = (link: string, hp: string) =>
    `{"name": "Any", ${link} "bricks": [{"x": 0, "y": 0, "id": "brick_red", "hp": ${hp}} {"x": 520, "y": 0, "id": "brick_red", "hp": ${hp}},]}`;
  const chains = [
    { A1: level('"next_level": "A2",', '1'), A2: level('', '1') },
    { B1: level('"next level": "B2",', '"1"'), B2: level('"next level": null,', '"1"') },
    {
      C1: level('"next_level": "C2",', '4'),
      C2: level('"next_level": "C3",', '4'),
      C3: level('"next_level": "NOMORE",', '4'),
    },
  ];
  const zips = chains.map((files) => {
    const editor = editorOn(files);
    click(editor, 1);
    editor.turnTo(1);
    click(editor, 0, {}, 'erase');
    click(editor, 2, { hp: 3 });
    editor.setText('nextLevel', '');
    return zipLevels(turnsOf(editor.level).map(fileFor));
  });
  const downloads = (await Promise.all(zips)).flatMap((zip) => Object.entries(unzipSync(zip)));
  const cwd = makeFolder(
    Object.fromEntries(downloads.map(([file, bytes]) => [file, Buffer.from(bytes)])),
  );
  const runs = [
    'A1|next_level|Long|null',
    'B1|next level|String|null',
    'C1|next_level|Long|NOMORE',
  ];
  const program = ['-cp', '/usr/share/java/json-simple.jar', join(__dirname, 'StudentReader.java')];
  expect(
    execFileSync('java', [...program, ...runs], { cwd, encoding: 'utf8' })
      .trim()
      .split('\n'),
  ).toEqual([
    'A1: 0/1 520/1 20/1',
    'A2: 520/1 40/3',
    'B1: 0/1 520/1 20/1',
    'B2: 520/1 40/3',
    'C1: 0/4 520/4 20/1',
    'C2: 520/4 40/3',
  ]);
});
