// Lines up the stretches of code in which two works match.
import { isPage } from '../../submission/page';
import { scriptTags } from '../../submission/scripts';
import { isTypeScript } from '../../submission/syntax';
import type { Texts } from './authors';
import { Code, type Place } from './Code';

const MOST_BLOCKS = 60;
/** Matches that are this few lines apart are shown as one block. */
const GAP = 8;
/** No person writes lines that are this long on average. */
const MINIFIED = 200;
const LONGEST_LINE = 300;

export interface Excerpt {
  path: string;
  /** The number of the first line. */
  from: number;
  lines: { text: string; isLit: boolean }[];
}

export interface Block {
  a: Excerpt;
  b: Excerpt;
}

/** Matched lines of one file that lie close together. */
class Stretch {
  readonly path: string;
  private readonly lit = new Set<number>();
  private from = Infinity;
  private to = 0;

  constructor(first: Place) {
    this.path = first.path;
    this.add(first);
  }

  isNear({ path, firstLine, lastLine }: Place): boolean {
    return path === this.path && firstLine <= this.to + GAP && lastLine >= this.from - GAP;
  }

  has({ firstLine, lastLine }: Place): boolean {
    return this.lit.has(firstLine) && this.lit.has(lastLine);
  }

  add({ firstLine, lastLine }: Place): void {
    for (let line = firstLine; line <= lastLine; line++) this.lit.add(line);
    [this.from, this.to] = [Math.min(this.from, firstLine), Math.max(this.to, lastLine)];
  }

  excerptOf(texts: Texts): Excerpt {
    const from = Math.max(1, this.from - 1);
    const lines = texts
      .get(this.path)!
      .split('\n')
      .slice(from - 1, this.to + 1)
      .map((text, index) => ({
        text: text.slice(0, LONGEST_LINE),
        isLit: this.lit.has(from + index),
      }));
    return { path: this.path, from, lines };
  }
}

/** Minified code is laid out afresh, or all of its matches would be on one line. */
async function readable(texts: Texts): Promise<Texts> {
  const { transform } = await import('esbuild');
  const laidOut: Texts = new Map();
  for (const [path, text] of texts) {
    const scripts = isPage(path) ? scriptTags(text).map(({ code }) => code) : [text];
    if (scripts.every((code) => code.length < MINIFIED * code.split('\n').length)) {
      laidOut.set(path, text);
      continue;
    }
    for (const [index, script] of scripts.entries()) {
      const loader = isTypeScript(path) ? 'ts' : 'js';
      const { code } = await transform(script, { loader }).catch(() => ({ code: script }));
      laidOut.set(`${path}, script ${index + 1} laid out afresh as .js`, code);
    }
  }
  return laidOut;
}

export async function matchingBlocks(
  first: Texts,
  second: Texts,
  weightOf: (print: number) => number,
): Promise<Block[]> {
  const [a, b] = [await readable(first), await readable(second)];
  const placesIn = async (texts: Texts): Promise<Place[]> => {
    const { places, inLongScripts } = await Code.of(texts);
    return [...places, ...inLongScripts].filter(({ print }) => weightOf(print) > 0);
  };
  const others = new Map<number, Place[]>();
  for (const place of await placesIn(b)) {
    if (!others.get(place.print)?.push(place)) others.set(place.print, [place]);
  }

  const blocks: { a: Stretch; b: Stretch; weight: number }[] = [];
  const inOrder = (await placesIn(a)).sort(
    (x, y) => x.path.localeCompare(y.path, 'en') || x.firstLine - y.firstLine,
  );
  for (const place of inOrder) {
    const twins = others.get(place.print) ?? [];
    const open = blocks
      .slice(-3)
      .findLast((block) => block.a.isNear(place) && twins.some((twin) => block.b.isNear(twin)));
    const weight = weightOf(place.print);
    if (open) {
      open.a.add(place);
      // Statements of one form may follow each other, and each has a twin of its own.
      const near = twins.filter((twin) => open.b.isNear(twin));
      open.b.add(near.find((twin) => !open.b.has(twin)) ?? near[0]!);
      open.weight += weight;
    } else if (twins[0]) blocks.push({ a: new Stretch(place), b: new Stretch(twins[0]), weight });
  }
  return blocks
    .sort((x, y) => y.weight - x.weight)
    .slice(0, MOST_BLOCKS)
    .map((block) => ({ a: block.a.excerptOf(a), b: block.b.excerptOf(b) }));
}
