import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { ArcadeBrick, BRICK_IDS, type BrickData } from '../rules/breaker/ArcadeBrick';
import { FIELD } from '../../Body';
import { LOWEST_BRICK_Y } from '../rules/breaker/field';
import { ArcadeLevel, type LevelData } from '../rules/breaker/ArcadeLevel';
import { POWER_UP_KINDS, type PowerUpKind } from '../rules/breaker/power-ups';
import { overlaps } from '../../algorithms';
import { Fields, looseName } from './Fields';
import { parseLenientJson } from './lenient-json';
import { BrickSchema, LevelSchema, MOST_BRICKS, MOST_BYTES } from './level-schema';
import { describeProblem, LevelError, quote, type Problem } from './problem';
import { Source } from './Source';
import { declaredFormat } from './versioned';

const LEVEL_FIELDS = v.keyof(LevelSchema).options;
const BRICK_FIELDS = v.keyof(BrickSchema).options;
type BrickFields = Fields<(typeof BRICK_FIELDS)[number]>;

const NOT_UTF8 = 'this file is not UTF-8 text. If it is a level, save it as UTF-8 and try again';

/** Breaker's other downloads are JSON too, and often lie in one folder with levels. */
const NOT_LEVELS = new Map<string | undefined, string>([
  ['breaker-replay', 'this is a replay, not a level: open it by itself, or with breaker replay'],
  ['breaker-save', 'this is a save, not a level: import it under Settings'],
]);

/** A level as read from one file. */
export interface LevelFile {
  file: string;
  level: LevelData;
  warnings: Problem[];
  /** Where `next_level` stands, for a warning about the chain. */
  linkPlace: Pick<Problem, 'line' | 'column'>;
}

/** `levels/Level1.json` gives `Level1`. */
export function fileStem(file: string): string {
  return (file.split(/[\\/]/).pop() ?? '').replace(/\.json$/i, '');
}

function isOnField(x: number, y: number): boolean {
  return overlaps(new ArcadeBrick(x, y), { x: 0, y: 0, ...FIELD });
}

/** Whether a ball can reach a brick with this top left corner. */
export function isPlayable(x: number, y: number): boolean {
  return isOnField(x, y) && y <= LOWEST_BRICK_Y;
}

/** Call it with a file's size before reading the file. */
export function checkLevelSize(bytes: number, file: string): void {
  if (bytes > MOST_BYTES) throw LevelError.inFile(file, 'this file is over the limit of 2 MB');
}

export function readLevelBytes(bytes: Uint8Array, file: string): LevelFile {
  checkLevelSize(bytes.length, file);
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw LevelError.inFile(file, NOT_UTF8);
  }
  return readLevel(text, file);
}

/** Reads a level as students write them (docs/levels.md), or throws a LevelError. */
export function readLevel(text: string, file = ''): LevelFile {
  checkLevelSize(text.length, file);
  checkLevelSize(new TextEncoder().encode(text).length, file);
  // UTF-16 can pass for UTF-8, with a NUL beside each letter.
  if (text.includes('\0')) throw LevelError.inFile(file, NOT_UTF8);
  const notLevel = NOT_LEVELS.get(declaredFormat(text));
  if (notLevel) throw LevelError.inFile(file, notLevel);
  return new LevelReader(new Source(text.replace(/^\ufeff/, ''), file)).read();
}

/**
 * `readLevel` for programs that just want to play: a Level, and the warnings as sentences.
 *
 *     const { level, warnings } = parseLevel(text, 'level1.json');
 */
export function parseLevel(text: string, file = ''): { level: ArcadeLevel; warnings: string[] } {
  const { level, warnings } = readLevel(text, file);
  return {
    level: ArcadeLevel.from(level),
    warnings: warnings.map((each) => describeProblem(each)),
  };
}

class LevelReader {
  /** Unknown names already warned of. Once each is enough. */
  private readonly warned = new Set<string>();

  constructor(private readonly source: Source) {}

  read(): LevelFile {
    const { source } = this;
    const fields = this.fieldsOf(parseLenientJson(source), '', LEVEL_FIELDS);
    const name = fields.text('name', LevelSchema.entries.name.wrapped);
    const link = fields.text('next_level', LevelSchema.entries.next_level.wrapped);

    const list = fields.required('bricks');
    const items = list.type === 'array' && list.children;
    if (!items) throw fields.error('bricks', 'must be a list, in [ ]');
    if (items.length > MOST_BRICKS)
      throw fields.error('bricks', 'is over the limit of 10,000 bricks');
    const bricks = items.flatMap((item, index) => this.readBrick(item, `bricks[${index}]`) ?? []);
    if (bricks.length === 0) {
      const why = items.length === 0 ? 'the list is empty' : 'all lie off the field or below y=350';
      throw fields.error('bricks', `there is no playable brick: ${why}`);
    }

    const level: LevelData = { name: name || fileStem(source.file) || 'Untitled', bricks };
    if (link && link.toUpperCase() !== 'NOMORE') level.nextLevel = link;
    const { line, column } = source.problem(fields.get('next_level')?.offset ?? 0, '');
    const warnings = source.warnings.sort((a, b) => a.line - b.line || a.column - b.column);
    return { file: source.file, level, warnings, linkPlace: { line, column } };
  }

  private readBrick(node: Node, path: string): BrickData | undefined {
    const fields = this.fieldsOf(node, path, BRICK_FIELDS);
    const x = fields.number('x', BrickSchema.entries.x);
    const y = fields.number('y', BrickSchema.entries.y);
    const hp = fields.get('hp') ? fields.number('hp', BrickSchema.entries.hp.wrapped) : 1;
    const id = this.readId(fields);
    const powerup = this.readPowerUp(fields);

    if (isPlayable(x, y)) return { x, y, id, hp, ...(powerup && { powerup }) };
    const where = isOnField(x, y) ? `below y=${LOWEST_BRICK_Y}` : 'off the 520×400 field';
    this.source.warn(node.offset, `left out, because (${x}, ${y}) is ${where}`, path);
    return undefined;
  }

  /** An unknown id is kept as written, since the student's own game may have that sprite. */
  private readId(fields: BrickFields): string {
    const written = fields.text('id', BrickSchema.entries.id);
    const spelling = looseName(written.replace(/\.png$/i, ''));
    const known = BRICK_IDS.find((id) => looseName(id) === spelling);
    if (!known && this.isFirst(`id ${written}`)) {
      const fault = written ? `${quote(written)} is not known` : 'is missing';
      fields.warn('id', `${fault}, so the brick is grey. Known: ${BRICK_IDS.join(', ')}`);
    }
    return known ?? (written || 'brick_grey');
  }

  private readPowerUp(fields: BrickFields): PowerUpKind | undefined {
    const node = fields.get('powerup');
    const written = node ? String(node.value ?? `(${node.type})`).trim() : '';
    const known = POWER_UP_KINDS.find((kind) => kind === looseName(written));
    if (written && !known && this.isFirst(`powerup ${written}`)) {
      const kinds = POWER_UP_KINDS.join(', ');
      fields.warn('powerup', `${quote(written)} is not known, so nothing falls. Known: ${kinds}`);
    }
    return known;
  }

  private fieldsOf<Name extends string>(
    node: Node,
    path: string,
    names: readonly Name[],
  ): Fields<Name> {
    const fields = new Fields(this.source, node, path, names);
    for (const { value, offset } of fields.unknown) {
      // `$schema` is how a file tells a code editor which JSON Schema completes it.
      if (value !== '$schema' && this.isFirst(`field ${value}`)) {
        this.source.warn(offset, `unknown field ${quote(value)} is ignored`);
      }
    }
    return fields;
  }

  private isFirst(complaint: string): boolean {
    if (this.warned.has(complaint)) return false;
    this.warned.add(complaint);
    return true;
  }
}
