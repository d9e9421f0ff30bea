// The compiler cannot check a caller written in JavaScript, nor data parsed from JSON.

/** Throws a RangeError such as `hp must be a number above 0, but it is null.` */
export function refuse(name: string, wanted: string, value: unknown): never {
  throw new RangeError(`${name} must be ${wanted}, but it is ${shown(value)}.`);
}

/** Refuses a value that is given, and is not one of `allowed`. */
export function checkOneOf(name: string, value: unknown, allowed: readonly unknown[]): void {
  if (value === undefined || allowed.includes(value)) return;
  refuse(name, `one of ${allowed.map(shown).join(', ')}`, value);
}

/** For the text of a file. A caller who forgets `'utf8'` in `readFileSync` passes a Buffer. */
export function checkText(text: string): void {
  if (typeof text !== 'string') refuse("A file's text", 'a string', text);
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function shown(value: unknown): string {
  if (isObject(value)) return Array.isArray(value) ? 'an array' : 'an object';
  return typeof value === 'string' ? JSON.stringify(value.slice(0, 40)) : String(value);
}
