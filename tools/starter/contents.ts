// The levels and assets of a new project: ours, or those of the student's Java project.
import { chainLevels } from '../../sketch/arcade/formats/level/level-chain';
import { fileStem } from '../../sketch/arcade/formats/level/level-reader';
import { looseName } from '../../sketch/arcade/formats/level/Fields';
import { quote } from '../../sketch/arcade/formats/json/problem';
import type { JavaProject } from './java/JavaProject';
import { bringLevel, type BroughtLevel } from './java/level-text';
import { bodyFile, brickFile } from './java/sprite-files';
import type { ProjectFiles, Template } from './template';

export interface Contents {
  files: ProjectFiles;
  /** The level that the sketch is to play. */
  firstLevel: string;
  /** The file in assets/ of each sprite that is not simply `NAME.png`. */
  spriteFiles: Map<string, string>;
  /** What was chosen or changed, for the student to check. */
  notes: string[];
}

/** The first in playing order that is numbered 1 or that the code names, or else just the first. */
function firstOf(levels: Map<string, BroughtLevel>, java: JavaProject): string {
  const names = new Map([...levels].map(([name, { level }]) => [level, name]));
  const inOrder = chainLevels([...levels.values()]).levels.map((level) => names.get(level)!);
  const isFirst = (name: string): boolean =>
    /(^|\D)0*1$/.test(fileStem(name)) || java.code.names(name);
  return inOrder.find(isFirst) ?? inOrder[0]!;
}

function addLevels(contents: Contents, template: Template, java?: JavaProject): BroughtLevel[] {
  const { files, notes } = contents;
  if (!java?.levels.size) {
    const { file, text } = template.level;
    files.set(file, text);
    if (java) notes.push(`No level came across, so the game plays Breaker's own ${file}.`);
    return [bringLevel(Buffer.from(text), file)];
  }
  for (const [name, { text, change }] of java.levels) {
    files.set(`levels/${name}`, text);
    if (change) notes.push(`levels/${name} ${change}.`);
  }
  contents.firstLevel = `levels/${firstOf(java.levels, java)}`;
  notes.push(`The game plays ${contents.firstLevel}, which sketch/main.ts imports.`);

  const levels = [...java.levels.values()];
  const extras = levels.flatMap(({ text }) => {
    const json = JSON.parse(text) as { bricks: object[] };
    return [json, ...json.bricks].flatMap(Object.keys);
  });
  const unread = [...new Set(extras)].filter(
    (key) => !/^(name|bricks|x|y|id)$/.test(looseName(key)),
  );
  if (unread.length > 0) {
    notes.push(
      `Your levels keep ${unread.map(quote).join(', ')}, which the sketch does not read yet.`,
    );
  }
  return levels;
}

function addSprites(
  contents: Contents,
  ids: string[],
  template: Template,
  java?: JavaProject,
): void {
  const { files, notes, spriteFiles } = contents;
  const theirs = [...(java?.assets.keys() ?? [])];
  const ours = Object.keys(template.sprites).map((name) => `${name}.png`);
  for (const [name, bytes] of java?.assets ?? []) files.set(`assets/${name}`, bytes);

  for (const sprite of new Set(['ball', 'paddle', ...ids])) {
    const isBody = sprite === 'ball' || sprite === 'paddle';
    const own = java && (isBody ? bodyFile(sprite, java) : brickFile(sprite, theirs));
    const file = own ?? brickFile(sprite, ours) ?? 'brick_grey.png';
    if (file !== `${sprite}.png`) spriteFiles.set(sprite, file);

    if (!files.has(`assets/${file}`)) {
      files.set(
        `assets/${file}`,
        Buffer.from(template.sprites[file.replace('.png', '')]!, 'base64'),
      );
    }
    if (java && !own)
      notes.push(`No picture was found for ${quote(sprite)}, so it is drawn with assets/${file}.`);
    else if (spriteFiles.has(sprite))
      notes.push(`${quote(sprite)} is drawn with your assets/${file}.`);
  }
}

export function chooseContents(template: Template, java?: JavaProject): Contents {
  const contents: Contents = {
    files: new Map(),
    firstLevel: template.level.file,
    spriteFiles: new Map(),
    notes: [],
  };
  const ids = addLevels(contents, template, java).flatMap((level) => level.ids);
  addSprites(contents, ids, template, java);
  return contents;
}
