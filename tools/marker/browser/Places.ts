import { posix } from 'node:path';
import { AnyMap, originalPositionFor, type TraceMap } from '@jridgewell/trace-mapping';
import type { Observation } from '../observations';
import { isPage } from '../../submission/page';
import { scriptTags } from '../../submission/scripts';
import { isLibrary } from '../../submission/sources';
import type { Site } from './Site';

/** One line of a stack. Lines and columns count from 1. */
export interface StackFrame {
  url: string;
  line: number;
  column: number;
}

/** A script, and where it begins in the file that holds it, which may be a page. */
interface Code {
  path: string;
  text: string;
  line: number;
  column: number;
  map?: TraceMap;
}

/** No student writes this much, and only p5 has a field of this name. */
const holdsP5 = (text: string): boolean => text.length > 200_000 && text.includes('_setupDone');

function framesOf(stack: string): StackFrame[] {
  return [...stack.matchAll(/(http:\/\/\S+):(\d+):(\d+)\)?$/gm)].map(([, url, line, column]) => ({
    url: url!,
    line: Number(line),
    column: Number(column),
  }));
}

/** Traces a stack back to the student's own file and line, past p5 and through source maps. */
export class Places {
  private readonly scripts = new Map<string, Promise<Code[]>>();

  constructor(private readonly site: Site) {}

  /** One trial's observations, in which each error says where it was thrown. */
  async placeErrors(observations: Observation[]): Promise<Observation[]> {
    const placed = new Map<string, string>();
    const all: Observation[] = [];
    for (const seen of observations) {
      if (seen.type === 'error') {
        const place = await this.ownPlace(framesOf(seen.stack ?? ''));
        const message = place ? `${seen.message} (${place})` : seen.message;
        placed.set(seen.message, message);
        all.push({ type: 'error', message, place });
      } else if (seen.type === 'crashed') {
        all.push({ ...seen, message: placed.get(seen.message) ?? seen.message });
      } else all.push(seen);
    }
    return all;
  }

  /** The innermost place that is the student's own, as `file:line`. */
  async ownPlace(frames: StackFrame[]): Promise<string | undefined> {
    for (const frame of frames) {
      if (!frame.url.startsWith(`${this.site.origin}/`)) continue;
      if (!this.scripts.has(frame.url)) this.scripts.set(frame.url, this.scriptsAt(frame.url));
      const code = (await this.scripts.get(frame.url)!).findLast(
        ({ line, column }) => line < frame.line || (line === frame.line && column <= frame.column),
      );
      const place = code && (code.map ? this.mapped(code, code.map, frame) : unmapped(code, frame));
      if (place) return place;
    }
    return undefined;
  }

  private mapped(code: Code, map: TraceMap, frame: StackFrame): string | undefined {
    const column = frame.column - (frame.line === code.line ? code.column : 1);
    const { source, line } = originalPositionFor(map, { line: frame.line - code.line + 1, column });
    if (!source || isLibrary(source) || /\?(p5|ours)$/.test(source)) return undefined;
    // Each bundler writes its own kind of prefix, such as `../` or `webpack://game/./`.
    const ending = source.replace(/^.*\/\.\/|^[\w-]+:\/*|^(\.*\/)+/, '');
    const beside = posix.join(posix.dirname(code.path), source);
    const { paths } = this.site.files;
    const path = paths.find((each) => each === beside || each === ending);
    return `${path ?? paths.find((each) => each.endsWith(`/${ending}`)) ?? ending}:${line}`;
  }

  private async scriptsAt(url: string): Promise<Code[]> {
    const found = await this.site.find(new URL(url)).catch(() => undefined);
    if (!found) return [];
    const { path } = found;
    const whole = found.body.toString();
    const scripts: Code[] = [];
    // What lies between a page's scripts is the student's too: it may have an `onload`.
    for (const { codeStart, code } of isPage(path)
      ? [{ codeStart: 0, code: '' }, ...scriptTags(whole)]
      : [{ codeStart: 0, code: whole }]) {
      const before = whole.slice(0, codeStart).split('\n');
      const start = { line: before.length, column: before.at(-1)!.length + 1 };
      scripts.push({ path, text: code, ...start, map: await this.mapOf(path, code) });
    }
    return scripts;
  }

  private async mapOf(path: string, code: string): Promise<TraceMap | undefined> {
    const comment = code.slice(code.lastIndexOf('# sourceMappingURL='));
    const [, inline, name] =
      /^# sourceMappingURL=(?:data:\S*?base64,(\S+)|(\S+))/.exec(comment) ?? [];
    try {
      const beside = name && (await this.site.read(posix.join(posix.dirname(path), name)));
      const json = inline ? Buffer.from(inline, 'base64') : beside;
      return json ? new AnyMap(json.toString()) : undefined;
    } catch {
      // A broken map is as good as none.
      return undefined;
    }
  }
}

function unmapped({ path, text, line }: Code, frame: StackFrame): string | undefined {
  if (isLibrary(path)) return undefined;
  const place = `${path}:${frame.line}`;
  // In a bundle that is not minified, esbuild names each file in a comment above its code.
  const above = holdsP5(text) ? text.split('\n', frame.line - line + 1) : undefined;
  if (!above) return place;
  const file = above
    .findLast((each) => /^ {0,2}\/\/ \S+\/\S+\.[jt]s$/.test(each))
    ?.trim()
    .slice(3);
  return file && !isLibrary(file) ? `${file}, at ${place}` : undefined;
}
