import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { overlaps } from '../../../algorithms';
import { FIELD } from '../../../Body';
import { BRICK_IDS, type BrickData } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { needsBreaking } from '../../rules/breaker/brick-kinds';
import { BRICKS_BOTTOM, LOWEST_BRICK_Y } from '../../rules/breaker/field';
import { POWER_UP_KINDS, type PowerUpKind } from '../../rules/breaker/power-ups';
import { boxOfBrick, isDefault } from '../../rules/editor/bricks';
import { describe, Fields, findName, looseName, unquoted } from './Fields';
import { parseLenientJson } from '../json/lenient-json';
import {
  BRICK_FIELDS,
  BrickSchema,
  LevelSchema,
  MOST_BRICKS,
  type BrickField,
} from './level-schema';
import { quote } from '../json/problem';
import { fileStem, type Source } from '../json/Source';

const LEVEL_FIELDS = v.keyof(LevelSchema).options;
const BRIEF_FIELDS: BrickField[] = ['x', 'y', 'id', 'hp', 'powerup'];
/** The fields that the assignment's brief does not have. */
const EXTRA_FIELDS = BRICK_FIELDS.filter((field) => !BRIEF_FIELDS.includes(field));

/** Why a ball could not reach this brick, if it could not. */
export function whyUnplayable(brick: Omit<BrickData, 'id'>): string | undefined {
  const box = boxOfBrick(brick);
  if (!overlaps(box, { x: 0, y: 0, ...FIELD })) return 'off the 520×400 field';
  return box.y + box.height > BRICKS_BOTTOM ? `below y=${LOWEST_BRICK_Y}` : undefined;
}

/** One item in a file's list of bricks. It has no `brick` if the game leaves it out. */
export interface BrickEntry {
  node: Node;
  brick?: BrickData;
}

/** Goes through a level's JSON once, and keeps what it found and where. It may throw a LevelError. */
export class LevelWalk {
  readonly root: Node;
  readonly list: Node;
  readonly entries: BrickEntry[];
  readonly level: LevelData;
  readonly linkOffset: number;
  /** What has been warned of already. Once each is enough. */
  private readonly warned = new Set<string>();

  constructor(readonly source: Source) {
    this.root = parseLenientJson(source);
    const fields = this.fieldsOf(this.root, '', LEVEL_FIELDS, ['author']);
    const name = fields.text('name', LevelSchema.entries.name.wrapped);
    const link = fields.text('next_level', LevelSchema.entries.next_level.wrapped);
    const author = this.readExtra(fields, 'author', LevelSchema.entries.author, (text) =>
      typeof text === 'string' ? text.trim() : text,
    );
    this.linkOffset = fields.get('next_level')?.offset ?? 0;

    this.list = fields.required('bricks');
    const items = this.list.type === 'array' && this.list.children;
    if (!items) throw fields.error('bricks', 'must be a list, in [ ]');
    if (items.length > MOST_BRICKS)
      throw fields.error('bricks', 'is over the limit of 10,000 bricks');
    this.entries = items.map((node, index) => {
      return { node, brick: this.readBrick(node, `bricks[${index}]`) };
    });
    const bricks = this.entries.flatMap(({ brick }) => brick ?? []);
    if (bricks.length === 0) {
      const why = items.length === 0 ? 'the list is empty' : 'all lie off the field or below y=350';
      throw fields.error('bricks', `there is no playable brick: ${why}`);
    }
    if (!bricks.some(needsBreaking)) {
      fields.warn('bricks', 'a level needs a brick that a ball can break, so kinds are ignored');
      for (const brick of bricks) delete brick.kind;
    }

    this.level = { name: name || fileStem(source.file) || 'Untitled', bricks };
    if (link && link.toUpperCase() !== 'NOMORE') this.level.nextLevel = link;
    if (author) this.level.author = author as string;
  }

  private readBrick(node: Node, path: string): BrickData | undefined {
    const fields = this.fieldsOf(node, path, BRICK_FIELDS, EXTRA_FIELDS);
    const x = fields.number('x', BrickSchema.entries.x);
    const y = fields.number('y', BrickSchema.entries.y);
    const hp = fields.get('hp') ? fields.number('hp', BrickSchema.entries.hp.wrapped) : 1;
    const id = this.readId(fields);
    const powerup = this.readPowerUp(fields);
    const brick: BrickData = { x, y, id, hp, ...(powerup && { powerup }) };

    for (const name of EXTRA_FIELDS.filter((each) => fields.get(each))) {
      const extra = { [name]: this.readExtra(fields, name, BrickSchema.entries[name], tidied) };
      if (isDefault(extra, name)) continue;
      if (whyUnplayable(brick) || !whyUnplayable({ ...brick, ...extra }))
        Object.assign(brick, extra);
      else fields.warn(name, "is ignored, because it would put the brick out of the ball's reach");
    }

    const where = whyUnplayable(brick);
    if (!where) return brick;
    this.source.warn(node.offset, `left out, because (${x}, ${y}) is ${where}`, path);
    return undefined;
  }

  /** An unknown id is kept as written, since the student's own game may have that sprite. */
  private readId(fields: Fields<BrickField>): string {
    const written = fields.text('id', BrickSchema.entries.id);
    const known = findName(BRICK_IDS, written.replace(/\.png$/i, ''));
    if (!known && this.isFirst(`id ${written}`)) {
      const fault = written ? `${quote(written)} is not known` : 'is missing';
      fields.warn('id', `${fault}, so the brick is grey. Known: ${BRICK_IDS.join(', ')}`);
    }
    return known ?? (written || 'brick_grey');
  }

  private readPowerUp(fields: Fields<BrickField>): PowerUpKind | undefined {
    const node = fields.get('powerup');
    const written = node ? String(node.value ?? `(${node.type})`).trim() : '';
    const known = written ? findName(POWER_UP_KINDS, written) : undefined;
    if (written && !known && this.isFirst(`powerup ${written}`)) {
      const kinds = POWER_UP_KINDS.join(', ');
      fields.warn('powerup', `${quote(written)} is not known, so nothing falls. Known: ${kinds}`);
    }
    return known;
  }

  /** A value that will not do is only ignored: the student's program may mean something else. */
  private readExtra<Name extends string>(
    fields: Fields<Name>,
    name: Name,
    schema: v.GenericSchema,
    tidy: (value: unknown) => unknown,
  ): unknown {
    const node = fields.get(name);
    if (!node || node.value === '') return undefined;
    const { output, issues } = v.safeParse(schema, node.children ?? tidy(node.value));
    if (!issues) return output;
    if (this.isFirst(`extra ${name}`)) {
      fields.warn(name, `is ignored, because it ${issues[0].message} (found ${describe(node)})`);
    }
    return undefined;
  }

  private fieldsOf<Name extends string>(
    node: Node,
    path: string,
    names: readonly Name[],
    extras: readonly Name[],
  ): Fields<Name> {
    const fields = new Fields(this.source, node, path, names, extras);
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

/** `"40"` gives 40, and `"Steel"` gives `steel`. */
function tidied(written: unknown): unknown {
  const value = unquoted(written);
  return typeof value === 'string' ? looseName(value) : value;
}
