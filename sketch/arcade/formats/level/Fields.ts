import type { Node } from 'jsonc-parser';
import * as v from 'valibot';
import { COMMA_IN_NUMBER } from '../json/lenient-json';
import { quote } from '../json/problem';
import type { Source } from '../json/Source';

/** `Next Level`, `nextLevel` and `next_level` all come to `nextlevel`. */
export function looseName(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

/** The one of `names` that `written` stands for. Most files spell it exactly, which is quick. */
export function findName<Name extends string>(
  names: readonly Name[],
  written: string,
): Name | undefined {
  if (names.includes(written as Name)) return written as Name;
  const spelling = looseName(written);
  return names.find((name) => looseName(name) === spelling);
}

const DECIMAL = /^\s*[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?\s*$/i;

/** `"20"` gives 20. Anything that is not a number in quotes stays as it is. */
export function unquoted(value: unknown): unknown {
  return typeof value === 'string' && DECIMAL.test(value) ? Number(value) : value;
}

export function describe(node: Node): string {
  if (node.type === 'array') return 'a list';
  return node.type === 'object' ? 'an object' : quote(node.value);
}

/** The fields of one object in a level file, found by name however that was spelled. */
export class Fields<Name extends string> {
  /** The keys that match no known name. */
  readonly unknown: Node[] = [];
  private readonly values = new Map<Name, Node>();

  /**
   * `path` is how messages name the object: `bricks[2]`, or '' for the level itself. A student's
   * own program may use the names in `extras` for something else, so those never cause an error.
   */
  constructor(
    private readonly source: Source,
    readonly node: Node,
    private readonly path: string,
    names: readonly Name[],
    extras: readonly Name[] = [],
  ) {
    if (node.type !== 'object') {
      const shape = path ? '{ "x": …, "y": …, "id": … }' : '{ "name": …, "bricks": [ … ] }';
      throw source.error(node.offset, `expected ${shape}, not ${describe(node)}`, path);
    }
    for (const property of node.children ?? []) {
      const [key, value] = property.children as [Node, Node];
      const name = findName(names, key.value as string);
      const isRepeatedExtra = name && extras.includes(name) && this.values.has(name);
      if (name && !isRepeatedExtra) this.add(name, key, value);
      else this.unknown.push(key);
    }
  }

  /** A field that is null counts as absent. */
  get(name: Name): Node | undefined {
    const node = this.values.get(name);
    return node?.type === 'null' ? undefined : node;
  }

  required(name: Name): Node {
    const node = this.values.get(name);
    if (!node) throw this.error(name, 'is missing');
    return node;
  }

  /** Reads `20`, `20.0` and `"20"` alike. */
  number(name: Name, schema: v.GenericSchema<number>): number {
    const { value } = this.required(name) as { value: unknown };
    if (typeof value === 'string' && /^-?\d+,\d+$/.test(value)) {
      throw this.error(name, `must be a number, and ${COMMA_IN_NUMBER} (found ${quote(value)})`);
    }
    const number = this.check(name, schema, unquoted(value));
    if (!Number.isFinite(number)) throw this.error(name, 'is too large a number');
    // Adding 0 turns -0 into 0.
    return number + 0;
  }

  /** Text without the spaces round it, or '' when absent. A bare number counts as typed: 1.10. */
  text(name: Name, schema: v.GenericSchema<string>): string {
    const node = this.get(name);
    if (!node) return '';
    const typed = this.source.text.slice(node.offset, node.offset + node.length);
    return this.check(name, schema, node.type === 'number' ? typed : node.value).trim();
  }

  error(name: Name, message: string): Error {
    return this.source.error(this.offsetOf(name), message, this.pathOf(name));
  }

  warn(name: Name, message: string): void {
    this.source.warn(this.offsetOf(name), message, this.pathOf(name));
  }

  private add(name: Name, key: Node, value: Node): void {
    const earlier = this.values.get(name);
    // Taking either value would be a guess, and this is often two bricks run together.
    if (earlier && (earlier.children || value.children || earlier.value !== value.value)) {
      throw this.source.error(key.offset, 'is given twice', this.pathOf(name));
    }
    this.values.set(name, value);
  }

  private check<T>(name: Name, schema: v.GenericSchema<T>, value: unknown): T {
    const result = v.safeParse(schema, value, { abortPipeEarly: true });
    if (result.success) return result.output;
    throw this.error(name, `${result.issues[0].message} (found ${describe(this.required(name))})`);
  }

  private offsetOf(name: Name): number {
    return (this.values.get(name) ?? this.node).offset;
  }

  private pathOf(name: Name): string {
    return this.path ? `${this.path}.${name}` : name;
  }
}
