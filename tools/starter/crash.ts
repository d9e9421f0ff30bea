// Tells a student what stopped their page, in terms of their own files.
import { AnyMap, originalPositionFor, sourceContentFor } from '@jridgewell/trace-mapping';

const MAP_COMMENT = '//# sourceMappingURL=data:application/json;base64,';

const linesIn = (text: string): number => text.split('\n').length;

/** The first place in `stack` that lies in the page's built sketch, with the line of code there. */
function placeOf(page: string, stack: string): string | undefined {
  const end = page.lastIndexOf(MAP_COMMENT);
  if (end < 0) return undefined;
  const [encoded] = /^[\w+/=]*/.exec(page.slice(end + MAP_COMMENT.length))!;
  const map = new AnyMap(Buffer.from(encoded, 'base64').toString());
  // A stack counts the lines of the page, and the map counts those of the script.
  const before = linesIn(page.slice(0, page.lastIndexOf('</script>\n<script>', end)));
  for (const [, pageLine, column] of stack.matchAll(/:(\d+):(\d+)/g)) {
    if (Number(pageLine) <= before) continue;
    const { source, line } = originalPositionFor(map, {
      line: Number(pageLine) - before,
      column: Math.max(0, Number(column) - 1),
    });
    if (!source?.startsWith('sketch/')) continue;
    return `${source}:${line}\n    ${sourceContentFor(map, source)?.split('\n')[line - 1]?.trim()}`;
  }
  return undefined;
}

export function describeCrash(page: string, message: string, stack: string): string {
  const place = placeOf(page, stack);
  const what = message
    .replace(/^Uncaught /, '')
    .replace(/Module not found in bundle: \.\.\//, 'There is no file ');
  return `The game crashed: ${what}${place ? `\nat ${place}` : ''}`;
}

/** For a file that the page asks for by its path. */
export function notInPage(path: string): string {
  const name = path.replace(/^(\.*\/)*((assets|levels)\/)?/, '');
  const remedy = path.endsWith('.json')
    ? `Import it, as in: import level from '../levels/${name}'`
    : `Keep it in assets/, and load it by this address: require('../assets/${name}')`;
  return `The page asks for ${path}, but it can load only what the build has put inside it. ${remedy}`;
}
