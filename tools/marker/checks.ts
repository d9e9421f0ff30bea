// An instructor's check, from its TypeScript file to a script for the student's page and back.
import { basename, dirname, resolve } from 'node:path';
import { AnyMap, originalPositionFor } from '@jridgewell/trace-mapping';
import { UsageError } from '../common/exit';
import type { Check } from './Checklist';
import { CHECK_EXPORTS, CHECK_URL } from './driver/carry-out';

/** Builds a check's file, with what it imports. Nothing in it is run until a game is played. */
export async function compileCheck(path: string): Promise<Pick<Check, 'file' | 'code'>> {
  const { build } = await import('esbuild');
  const file = basename(path);
  const options = {
    entryPoints: [`./${file}`],
    // Paths in the script are then the same on every computer.
    absWorkingDir: dirname(resolve(path)),
    bundle: true,
    write: false,
    tsconfigRaw: {},
    target: 'es2022',
    logLevel: 'silent',
  } as const;
  const built = await Promise.all([
    build({ ...options, entryPoints: [...options.entryPoints], format: 'esm', metafile: true }),
    build({
      ...options,
      entryPoints: [...options.entryPoints],
      globalName: CHECK_EXPORTS,
      sourcemap: 'inline',
    }),
  ]).catch(({ errors: [{ text, location }] }) => {
    const place = location ? `${location.file}:${location.line}` : path;
    throw new UsageError(`The check ${place} does not build: ${text}.`);
  });
  if (!Object.values(built[0].metafile.outputs)[0]!.exports.includes('default')) {
    throw new UsageError(`The check ${path} must export a function as its default.`);
  }
  return { file, code: built[1].outputFiles[0]!.text };
}

/** The check's own file and line in a stack from the page, or else just its file. */
export function placeInCheck({ file, code }: Check, stack: string): string {
  const [, line, column] = new RegExp(`${CHECK_URL}:(\\d+):(\\d+)`).exec(stack) ?? [];
  const map = /sourceMappingURL=data:\S*?base64,(\S+)\s*$/.exec(code)?.[1];
  if (!line || !map) return file;
  const place = originalPositionFor(new AnyMap(Buffer.from(map, 'base64').toString()), {
    line: Number(line),
    column: Number(column) - 1,
  });
  return place.source ? `${place.source}:${place.line}` : file;
}
