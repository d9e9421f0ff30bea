import type { Node } from 'jsonc-parser';
import type { BrickData } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { valueOf } from '../../rules/editor/bricks';
import type { DraftLevel } from '../../rules/editor/DraftLevel';
import { looseName } from '../level/Fields';
import { Habit, type Use } from './Habit';
import { propertyLike, textOf, withItems, type LaidOutItem } from '../json/json-layout';
import { BRICK_FIELDS } from '../level/level-schema';
import type { LevelWalk } from '../level/LevelWalk';

/** The fields of a brick or of a level, by the names that they have in a clean file. */
type Values = Record<string, unknown>;

/** A brick or a level in a file, and what the game read from it. */
interface Written {
  json: string;
  node: Node;
  values: Values;
}

function levelValues({ name, author, nextLevel }: Partial<LevelData>): Values {
  return { name, author, next_level: nextLevel };
}

function brickValues(brick: Partial<BrickData>): Values {
  return Object.fromEntries(BRICK_FIELDS.map((field) => [field, valueOf(brick, field)]));
}

function writtenLevel({ source, root, level }: LevelWalk): Written[] {
  return [{ json: source.text, node: root, values: levelValues(level) }];
}

function writtenBricks({ source, entries }: LevelWalk): Written[] {
  return entries.flatMap(({ node, brick }) =>
    brick ? { json: source.text, node, values: brickValues(brick) } : [],
  );
}

function nameOf(property: Node): string {
  return looseName(property.children![0]!.value as string);
}

function useOf({ json, node, values }: Written, name: string): Use {
  const property = node.children!.find((each) => nameOf(each) === looseName(name));
  const [key, text] = property?.children!.map((part) => textOf(json, part)) ?? [];
  return { value: values[name], key, text };
}

/** Writes a draft back into the file that it came from, so that only what was edited changes. */
export class Rewriter {
  private readonly json: string;
  private readonly bricks: Written[];
  private readonly habits = new Map<string, Habit>();
  /** How many of the bricks have a field, by its name. */
  private readonly counts = new Map<string, number>();
  private readonly lastById = new Map<unknown, Written>();

  /** `others` are the rest of the chain, which one program reads, and so are written alike. */
  constructor(
    private readonly own: LevelWalk,
    private readonly others: readonly LevelWalk[],
  ) {
    this.json = own.source.text;
    this.bricks = writtenBricks(own);
    for (const brick of this.bricks) {
      this.lastById.set(brick.values.id, brick);
      for (const name of new Set(brick.node.children!.map(nameOf))) {
        this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
      }
    }
  }

  rewrite(level: DraftLevel): string {
    const { json, own } = this;
    const fields = this.editedFields(writtenLevel(own)[0]!, levelValues(level));
    const list = own.list.parent!;
    const at = fields.findIndex(({ node }) => node === list);
    const key = textOf(json, list.children![0]!);
    fields[at]!.text = propertyLike(json, list, key, withItems(json, own.list, this.items(level)));
    // A new field is easier to find above the long list of bricks than below it.
    const added = fields.filter(({ node }) => !node);
    const ordered = fields.filter(({ node }) => node).toSpliced(at, 0, ...added);
    const { offset, length } = own.root;
    return json.slice(0, offset) + withItems(json, own.root, ordered) + json.slice(offset + length);
  }

  private items({ bricks }: DraftLevel): LaidOutItem[] {
    const { json } = this;
    const edited = new Map(bricks.map((brick) => [brick.entry, brick]));
    const kept = this.own.entries.flatMap(({ node, brick }, entry): LaidOutItem[] => {
      if (!brick) return [{ node, text: textOf(json, node) }];
      const now = edited.get(entry);
      if (!now) return [];
      const fields = this.editedFields(
        { json, node, values: brickValues(brick) },
        brickValues(now),
      );
      return [{ node, text: withItems(json, node, fields) }];
    });
    const added = bricks.filter(({ entry }) => entry === undefined);
    return [...kept, ...added.map((brick) => ({ text: this.newBrick(brick) }))];
  }

  /** A copy of a brick like it, with such of the student's own fields as every brick has. */
  private newBrick(brick: BrickData): string {
    const model = this.lastById.get(brick.id) ?? this.bricks.at(-1)!;
    const fields = this.editedFields(model, brickValues(brick), true).filter(({ node }) => {
      if (!node || Object.hasOwn(model.values, nameOf(node))) return true;
      return this.counts.get(nameOf(node)) === this.bricks.length;
    });
    return withItems(this.json, model.node, fields);
  }

  /** The fields of `old`, with those that differ from `values` written afresh, or else all. */
  private editedFields(old: Written, values: Values, isAllNew = false): LaidOutItem[] {
    const { json } = this;
    const properties = old.node.children!;
    let fields: LaidOutItem[] = properties.map((node) => ({ node, text: textOf(json, node) }));
    for (const [name, value] of Object.entries(values)) {
      if (!isAllNew && value === old.values[name]) continue;
      const habit = this.habitOf(name);
      const text = habit.write(value);
      const given = fields.filter(({ node }) => node && nameOf(node) === looseName(name));
      if (text === undefined) fields = fields.filter((field) => !given.includes(field));
      else if (given.length === 0)
        fields.push({ text: propertyLike(json, properties[0]!, habit.key, text) });
      else
        for (const field of given) {
          field.text = propertyLike(
            json,
            field.node!,
            textOf(json, field.node!.children![0]!),
            text,
          );
        }
    }
    return fields;
  }

  /** A brick's field follows this file if it has the field. Anything else follows the whole chain. */
  private habitOf(name: string): Habit {
    const known = this.habits.get(name);
    if (known) return known;
    const defaults = brickValues({});
    const isOfBricks = name in defaults;
    const files = isOfBricks && this.counts.has(name) ? [this.own] : [this.own, ...this.others];
    const written = files.flatMap(isOfBricks ? writtenBricks : writtenLevel);
    const habit = new Habit(
      name,
      defaults[name],
      written.map((each) => useOf(each, name)),
    );
    this.habits.set(name, habit);
    return habit;
  }
}
