import * as v from 'valibot';
import { quote } from './problem';

/** Why a save, draft or replay cannot be used. The message completes "It …". */
export class FormatError extends Error {}

const HeaderSchema = v.object({ format: v.string(), version: v.pipe(v.number(), v.integer()) });

/** Reads JSON that begins `{ "format": …, "version": … }`, or throws a FormatError. */
export function parseVersioned<T>(
  text: string,
  format: string,
  version: number,
  schema: v.GenericSchema<unknown, T>,
): T {
  let json: unknown;
  try {
    json = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch {
    throw new FormatError('is damaged: it is cut off, or is not JSON');
  }
  if (!v.is(HeaderSchema, json) || json.format !== format) {
    throw new FormatError(`is damaged, or is not a ${format} file`);
  }
  if (json.version > version) {
    throw new FormatError(`is from a newer version of Breaker (format ${json.version})`);
  }
  if (json.version < 1) throw new FormatError('is damaged: its version is wrong');
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw new FormatError(`is damaged: ${nameOfPlace(result.issues[0])} is missing or wrong`);
}

/** The outermost and the innermost field that hold a fault, such as `"volume" in "settings"`. */
function nameOfPlace({ path }: v.BaseIssue<unknown>): string {
  const [outer, ...inner] = (path ?? []).map(({ key }) => key);
  const field = inner.findLast((key) => typeof key === 'string');
  if (inner.length === 0) return outer === undefined ? 'its content' : quote(outer);
  return `${field === undefined ? 'something' : quote(field)} in ${quote(outer)}`;
}

/** A sentence on why a file could not be used. */
export function reasonFor(error: unknown): string {
  return error instanceof FormatError ? `It ${error.message}.` : String(error);
}

/**
 * The format that a file of ours declares, such as `breaker-save`. A level has none. It need not be
 * the first field, since some programs sort them, and the file need not be whole.
 */
export function declaredFormat(text: string): string | undefined {
  if (!/^\s*\{/.test(text)) return undefined;
  return /"format"\s*:\s*"(breaker-[a-z]+)"/.exec(text)?.[1];
}
