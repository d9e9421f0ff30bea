import fc from 'fast-check';
import { unzipSync } from 'fflate';
import { parseDraft, writeDraft } from '../../../../../sketch/arcade/formats/draft/draft';
import { fileFor } from '../../../../../sketch/arcade/formats/draft/draft-files';
import { readLevel } from '../../../../../sketch/arcade/formats/level/level-reader';
import { zipLevels } from '../../../../../sketch/arcade/formats/level/level-zip';
import { Editor } from '../../../../../sketch/arcade/rules/editor/Editor';
import { finished, isSameLevel } from '../../../../../sketch/arcade/rules/editor/edits';
import { click, editorOn } from '../../../../editing';
import { SEED } from '../../../../games';

const textOf = (editor: Editor) => fileFor(editor.level).text;

const ROOMY = `{
\t"Title" : "kept",
\t"name" : "HALL 1",
\t"next level" : "Hall2.json",
\t"bricks" : [
\t\t{
\t\t\t"X" : 0.0,
\t\t\t"Y" : 0.0,
\t\t\t"id" : "brick_red.png",
\t\t\t"points" : 10,
\t\t\t"note" : { "by": "me" }
\t\t},
\t\t{
\t\t\t"X" : 520.0,
\t\t\t"Y" : 0.0,
\t\t\t"id" : "brick_red.png",
\t\t\t"points" : 10
\t\t},

\t\t{
\t\t\t"X" : 40.0,
\t\t\t"Y" : 0.0,
\t\t\t"id" : "gold.png",
\t\t\t"points" : 50,
\t\t\t"powerup" : "warp"
\t\t}
\t]
}`.replaceAll('\n', '\r\n');

test('a file that was not edited comes back as it was, under its own name', () => {
  expect(fileFor(editorOn({ 'levels/Hall1.JSON': ROOMY }).level)).toEqual({
    file: 'Hall1.JSON',
    text: ROOMY,
  });
});

test('an edit changes only its own values, even after a reload', () => {
  const opened = editorOn({ 'a.json': ROOMY }).level;
  const editor = new Editor(parseDraft(writeDraft({ level: opened, earlier: [] })).level);
  click(editor, 0, { id: 'brick_pink' });
  editor.flip();
  editor.setText('nextLevel', 'Hall3.json');
  expect(textOf(editor)).toBe(
    ROOMY.replace('brick_red', 'brick_pink')
      .replace('"X" : 0.0', '"X" : 500.0')
      .replace('40.0', '460.0')
      .replace('Hall2', 'Hall3'),
  );
});

test('a new brick is laid out and spelled like the others, with the fields that they all have', () => {
  const editor = editorOn({ 'a.json': ROOMY });
  click(editor, 5, { id: 'brick_red', hp: 2 });
  const fields = [
    '"X" : 100.0',
    '"Y" : 0.0',
    '"id" : "brick_red.png"',
    '"points" : 10',
    '"hp" : 2',
  ];
  expect(textOf(editor)).toContain(`{\r\n\t\t\t${fields.join(',\r\n\t\t\t')}\r\n\t\t}\r\n\t]`);
  click(editor, 6, { id: 'brick_blue', hp: 1 });
  expect(JSON.parse(textOf(editor)).bricks.at(-1)).toEqual({
    X: 120,
    Y: 0,
    id: 'brick_blue.png',
    points: 50,
  });
});

test.each([
  ['"hp": 3', {}, { hp: 1 }],
  ['"HP": "3"', { hp: 2 }, { HP: '2' }],
  ['"powerup": null', {}, { powerup: null }],
  ['"powerup": "none"', {}, { powerup: 'none' }],
  ['"powerup": "laser"', {}, {}],
  ['"Power_Up": "MultiBall"', { powerup: 'multiball' }, { Power_Up: 'MultiBall' }],
  ['"powerup": "LASER"', { powerup: 'catch' }, { powerup: 'CATCH' }],
  ['"width": 20', {}, { width: 20 }],
  ['"kind": "normal"', {}, { kind: 'normal' }],
  ['"hp": null', { kind: 'steel' }, { hp: null, kind: 'steel' }],
])('beside bricks with %s, the brush %j gives %j', (field, brush, expected) => {
  const editor = editorOn({
    'a.json': `{"bricks": [{"x": 0, "y": 0, "id": "brick_blue", ${field}}]}`,
  });
  click(editor, 1, brush);
  expect(JSON.parse(textOf(editor)).bricks[1]).toStrictEqual({
    x: 20,
    y: 0,
    id: 'brick_blue',
    ...expected,
  });
});

test('slips and comments go, and the rest of the layout stays', () => {
  const loose =
    '\ufeff// mine\n{ “name” "A" // short\n  "bricks": [,\n    {"x": 020 "y": 0, "id": "b",},,\n  ]\n}\n';
  expect(textOf(editorOn({ 'a.json': loose }))).toBe(
    '{ "name": "A",\n  "bricks": [\n    {"x": 20, "y": 0, "id": "b"}\n  ]\n}\n',
  );
});

test("a new link is spelled as the chain's other files spell theirs, above the bricks", () => {
  const editor = editorOn({ 'a.json': '{"bricks": [{"x": 0, "y": 0}]}', 'b.json': ROOMY });
  editor.setText('nextLevel', 'b.json');
  expect(textOf(editor)).toBe('{"next level": "b.json", "bricks": [{"x": 0, "y": 0}]}');
});

test('two files of one name both reach the zip', async () => {
  const zip = await zipLevels([
    { file: 'é.json', text: '1' },
    { file: 'É.json', text: '2' },
  ]);
  expect(Object.keys(unzipSync(zip))).toEqual(['é.json', '2/É.json']);
});

test('whatever is edited, the file is strict JSON that the game reads as the draft', () => {
  const brush = fc.record({
    id: fc.constantFrom('brick_red', 'brick_grey', 'gold.png'),
    hp: fc.constantFrom(1, 2),
    powerup: fc.constantFrom(undefined, 'laser'),
    kind: fc.constantFrom(undefined, 'hidden'),
    width: fc.constantFrom(undefined, 40, 12.5),
  });
  const edit = fc.oneof(
    fc
      .tuple(fc.nat(3), brush, fc.constantFrom('paint', 'erase'))
      .map((args) => (editor) => click(editor, ...args)),
    fc
      .tuple(
        fc.constantFrom('name', 'author', 'nextLevel'),
        fc.constantFrom('', '"', '07', '1.10', 'laser'),
      )
      .map((args) => (editor) => editor.setText(...args)),
    fc.constant((editor) => editor.flip()),
  );
  const start = fc.constantFrom(
    ROOMY,
    '{bricks:[{x:0,y:0},{x:"20",y:0,hp:null,kind:3,width:"wide",powerup:""}],next_level:2,author:[]}'.replace(
      /(\w+):/g,
      '"$1":',
    ),
    '{"name":1,"bricks":[{"x":0,"X":0,"y":0,"id":"BRICK_RED","hp":"2","powerup":"LASER"}]}',
  );
  fc.assert(
    fc.property(start, fc.array(edit, { maxLength: 8 }), (text, edits) => {
      const editor = editorOn({ 'a.json': text });
      for (const each of edits) each(editor);
      fc.pre(editor.level.bricks.length > 0);
      const written = textOf(editor);
      expect(JSON.parse(written)).toHaveProperty('bricks');
      const draft = finished(editor.level);
      const bricks = editor.level.bricks.map((brick) => ({ ...brick, entry: undefined }));
      expect(isSameLevel(readLevel(written, 'a.json').level, { ...draft, bricks })).toBe(true);
    }),
    { seed: SEED, numRuns: 300 },
  );
});
