// Turns a level that json-simple could read into one that TypeScript can import.
import { looseName } from '../../../../sketch/arcade/formats/level/Fields';
import { strictJson } from '../../../../sketch/arcade/formats/json/lenient-json';
import {
  readLevelBytes,
  type LevelFile,
} from '../../../../sketch/arcade/formats/level/level-reader';
import { Source } from '../../../../sketch/arcade/formats/json/Source';

type Json = Record<string, unknown>;

export interface BroughtLevel extends LevelFile {
  text: string;
  /** The `id` of each brick, as the file spells it. */
  ids: string[];
  /** What had to change, if anything did. */
  change?: string;
}

/** `json` with the given fields under their exact names and types. All else stays as it is. */
function withFields(json: Json, fields: Record<string, (value: unknown) => unknown>): Json {
  const renamed = Object.entries(json).map(([key, value]) => {
    return [Object.hasOwn(fields, looseName(key)) ? looseName(key) : key, value];
  });
  const result: Json = Object.fromEntries(renamed);
  for (const [name, convert] of Object.entries(fields)) result[name] = convert(result[name]);
  return result;
}

function briefBricks(bricks: unknown): Json[] {
  const id = (value: unknown): string => String(value ?? '') || 'brick_grey';
  return (bricks as Json[]).map((brick) => withFields(brick, { x: Number, y: Number, id }));
}

/** Throws a LevelError if the file is not a level that can be played. */
export function bringLevel(bytes: Buffer, file: string): BroughtLevel {
  const read = readLevelBytes(bytes, file);
  const written = new TextDecoder().decode(bytes);
  const strict = strictJson(new Source(written, file));
  const json = JSON.parse(strict) as Json;
  const name = (value: unknown): string => (typeof value === 'string' ? value : read.level.name);
  const brief = withFields(json, { name, bricks: briefBricks });
  const ids = (brief.bricks as Json[]).map(({ id }) => id as string);

  if (JSON.stringify(brief) !== JSON.stringify(json)) {
    const change = 'now has name, bricks, x, y and id under those names, with numbers for x and y';
    return { ...read, ids, text: `${JSON.stringify(brief, null, 2)}\n`, change };
  }
  const change = strict.trim() === written.trim() ? undefined : 'is now strict JSON';
  return { ...read, ids, text: strict, change };
}
