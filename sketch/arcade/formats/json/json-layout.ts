// Changes the items of a JSON object or list, and leaves its spaces and line breaks as they were.
import type { Node } from 'jsonc-parser';

/** An item as it is to be written. `node` is the item that it stands for, unless it is new. */
export interface LaidOutItem {
  text: string;
  node?: Node;
}

const endOf = (node: Node): number => node.offset + node.length;

export function textOf(json: string, node: Node): string {
  return json.slice(node.offset, endOf(node));
}

export function commonest<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** `list`, an object or a list of `json` that is not empty, with `items` in place of its own. */
export function withItems(json: string, list: Node, items: readonly LaidOutItem[]): string {
  const old = list.children!;
  const opening = json.slice(list.offset, old[0]!.offset);
  const closing = json.slice(endOf(old.at(-1)!), endOf(list));
  const gapsBefore = new Map<Node | undefined, string>(
    old.slice(1).map((node, index) => [node, json.slice(endOf(old[index]!), node.offset)]),
  );
  const indent = /\r?\n[ \t]*$/.exec(opening)?.[0] ?? ' ';
  const usualGap = commonest([...gapsBefore.values()]) ?? `,${indent}`;
  const body = items.map(({ text, node }, index) =>
    index === 0 ? text : (gapsBefore.get(node) ?? usualGap) + text,
  );
  return opening + body.join('') + closing;
}

/** A field's text, with its colon spaced as in the property `model`. */
export function propertyLike(json: string, model: Node, key: string, value: string): string {
  const [modelKey, modelValue] = model.children as [Node, Node];
  return key + json.slice(endOf(modelKey), modelValue.offset) + value;
}
