// The levels and sprites of a new project: ours, or those of the student's Java project.
import { posix } from 'node:path';
import { describeProblem, LevelError, quote } from '../../../../sketch/arcade/formats/json/problem';
import { looseName } from '../../../../sketch/arcade/formats/level/Fields';
import { chainLevels } from '../../../../sketch/arcade/formats/level/level-chain';
import { fileStem } from '../../../../sketch/arcade/formats/level/level-reader';
import type { Draft, JavaFiles } from '../../../marker/Exercise';
import type { Settings } from '../../../marker/observations';
import { breakerSettings, SETTINGS } from '../settings';
import { bringLevel, type BroughtLevel } from './level-text';
import { bodyFile, brickFile } from './sprite-files';

interface LevelJson {
  name: string;
  bricks: { x: number; y: number; id: string }[];
}

const USUAL = breakerSettings(
  Object.fromEntries(Object.entries(SETTINGS).map(([name, { usual }]) => [name, usual])),
);
const MAIN = 'sketch/main.ts';
/** The model answer plays the first, which names the second as its next level. */
const LEVELS = ['levels/01-first-light.json', 'levels/02-rainbow.json'] as const;
/** The share of the field's height within which our bricks stay. */
const LOWEST_BRICK = 0.55;
const POWER_UPS = ['ball_powerup', 'paddle_powerup'];
const BRICK_IDS = 'blue green pink red orange yellow purple white grey'
  .split(' ')
  .map((colour) => `brick_${colour}`);
const PICTURES = ['ball', 'paddle', ...POWER_UPS, ...BRICK_IDS].map((name) => `${name}.png`);
export const STOCK = [...LEVELS, ...PICTURES.map((file) => `assets/${file}`)];

const USUAL_FILE =
  '    return (images[sprite] ??= p.loadImage(require(`../assets/${sprite}.png`)));';
const LISTED_FILE = `    const file = SPRITE_FILES.get(sprite) ?? \`\${sprite}.png\`;
    return (images[sprite] ??= p.loadImage(require(\`../assets/\${file}\`)));`;

/** Text as TypeScript, in the single quotes that the sketch uses. */
function literal(text: string): string {
  return `'${JSON.stringify(text).slice(1, -1).replaceAll("'", "\\'")}'`;
}

/** Adds our levels, moved to suit the field, and gives the ids of their bricks. */
function addOurLevels(draft: Draft, settings: Settings): string[] {
  const { fieldWidth, fieldHeight, brickWidth, brickHeight } = breakerSettings(settings);
  return LEVELS.flatMap((file, index) => {
    const { name, bricks: all } = JSON.parse(draft.stock(file).toString()) as LevelJson;
    const top = Math.min(...all.map(({ y }) => y));
    const bricks = all
      .map((brick) => ({
        ...brick,
        x: Math.round(
          fieldWidth / 2 + ((brick.x - USUAL.fieldWidth / 2) / USUAL.brickWidth) * brickWidth,
        ),
        y: Math.round(
          (top / USUAL.fieldHeight) * fieldHeight +
            ((brick.y - top) / USUAL.brickHeight) * brickHeight,
        ),
      }))
      .filter(
        ({ x, y }) => x >= 0 && x + brickWidth <= fieldWidth && y < fieldHeight * LOWEST_BRICK,
      );
    const next = LEVELS[index + 1];
    const lines = bricks.map((brick) => JSON.stringify(brick, null, 1).replace(/\n ?/g, ' '));
    const head = JSON.stringify({ name, next_level: next && fileStem(next), bricks: [] }, null, 2);
    draft.files.set(file, `${head.replace('[]', `[\n    ${lines.join(',\n    ')}\n  ]`)}\n`);
    return bricks.map(({ id }) => id);
  });
}

/** By their paths within levels/. */
function readLevels({ faults }: Draft, java: JavaFiles): Map<string, BroughtLevel> {
  const levels = new Map<string, BroughtLevel>();
  for (const { path, name, bytes } of java.data) {
    try {
      levels.set(name, bringLevel(bytes, path));
    } catch (error) {
      if (!(error instanceof LevelError)) throw error;
      // High scores and settings are JSON too.
      if (!/bricks/i.test(bytes.toString()) && !/level|stage/i.test(path)) continue;
      faults.set(path, `${describeProblem(error.problem, 'error')}. This level was left behind.`);
    }
  }
  return levels;
}

/** The first in playing order that is numbered 1 or that the code names, or else just the first. */
function firstOf(levels: Map<string, BroughtLevel>, java: JavaFiles): string {
  const names = new Map([...levels].map(([name, { level }]) => [level, name]));
  const inOrder = chainLevels([...levels.values()]).levels.map((level) => names.get(level)!);
  const isFirst = (name: string): boolean => /(^|\D)0*1$/.test(fileStem(name)) || java.names(name);
  return inOrder.find(isFirst) ?? inOrder[0]!;
}

/** Adds the student's levels, and gives the ids of their bricks. */
function addTheirLevels(
  draft: Draft,
  levels: Map<string, BroughtLevel>,
  java: JavaFiles,
): string[] {
  const { files, notes } = draft;
  for (const [name, { text, change }] of levels) {
    files.set(`levels/${name}`, text);
    if (change) notes.push(`levels/${name} ${change}.`);
  }
  const ids = [...levels.values()].flatMap((level) => level.ids);
  if (draft.isBare) return ids;

  const first = `levels/${firstOf(levels, java)}`;
  draft.replace(MAIN, literal(`../${LEVELS[0]}`), literal(`../${first}`));
  notes.push(`The game plays ${first}, which ${MAIN} imports.`);
  const fields = [...levels.values()].flatMap(({ text }) => {
    const json = JSON.parse(text) as LevelJson;
    return [json, ...json.bricks].flatMap(Object.keys);
  });
  const unread = [...new Set(fields)].filter(
    (key) => !/^(name|bricks|x|y|id)$/.test(looseName(key)),
  );
  if (unread.length > 0) {
    notes.push(
      `Your levels keep ${unread.map(quote).join(', ')}, which the first eight stages do not read.`,
    );
  }
  return ids;
}

function addOurPicture(draft: Draft, file: string): void {
  const path = posix.join('assets', file);
  if (!draft.files.has(path)) draft.files.set(path, draft.stock(path));
}

/** Sees that each sprite has a picture, and tells the sketch of those that are not simply `NAME.png`. */
function addSprites(draft: Draft, ids: string[], java?: JavaFiles): void {
  const theirs = [...(java?.assets.keys() ?? [])];
  const listed: string[] = [];
  for (const sprite of new Set(['ball', 'paddle', ...ids])) {
    const isBody = sprite === 'ball' || sprite === 'paddle';
    const own = java && (isBody ? bodyFile(sprite, java) : brickFile(sprite, theirs));
    const file = own ?? brickFile(sprite, PICTURES) ?? 'brick_grey.png';
    addOurPicture(draft, file);
    if (draft.isBare) continue;

    const isListed = file !== `${sprite}.png`;
    if (isListed) listed.push(`  [${literal(sprite)}, ${literal(file)}],\n`);
    if (java && !own) {
      draft.notes.push(
        `No picture was found for ${quote(sprite)}, so it is drawn with assets/${file}.`,
      );
    } else if (isListed) draft.notes.push(`${quote(sprite)} is drawn with your assets/${file}.`);
  }
  for (const sprite of POWER_UPS) addOurPicture(draft, `${sprite}.png`);
  if (listed.length === 0) return;

  const comment = '/** The file in assets/ of each sprite that is not just its name and `.png`. */';
  const table = `${comment}\nconst SPRITE_FILES = new Map([\n${listed.join('')}]);`;
  draft.replace(MAIN, '\nnew p5(', `\n${table}\n\nnew p5(`);
  draft.replace(MAIN, USUAL_FILE, LISTED_FILE);
}

export function furnish(draft: Draft, settings: Settings, java?: JavaFiles): void {
  const levels = java && readLevels(draft, java);
  if (levels?.size === 0)
    draft.notes.push(`No level came across, so the project has Breaker's own.`);
  const ids = levels?.size ? addTheirLevels(draft, levels, java!) : addOurLevels(draft, settings);
  addSprites(draft, ids, java);
}
