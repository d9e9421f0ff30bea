// The observers have to run in the page's own world. A game may add to its built-ins, or put a
// polyfill in the place of one, but here we notice one that is changed so as to alter what is seen.

const WATCHED: Record<string, object> = {
  'Array.prototype': Array.prototype,
  'Map.prototype': Map.prototype,
  'Set.prototype': Set.prototype,
  'WeakMap.prototype': WeakMap.prototype,
  'Function.prototype': Function.prototype,
  'Promise.prototype': Promise.prototype,
  'EventTarget.prototype': EventTarget.prototype,
  Array,
  Object,
  JSON,
  Reflect,
};
/** The browser asks every object for these, so one on Object.prototype meets all of the marker's. */
const ASKED_OF_ALL = ['toJSON', 'then'];
/** Fields of the marker's records. No polyfill has a reason to look for them in what it is handed. */
const TELLING = /^(type|kind|paint|words|colour|shapes|captions|verdict)$/;

const { getOwnPropertyDescriptor: describe, apply, ownKeys } = Reflect;
const [everything, { getBoundingClientRect }] = [Object.prototype, Element.prototype];
const originals = Object.entries(WATCHED).flatMap(([owner, object]) =>
  ownKeys(object).map((key) => {
    return { name: `${owner}.${String(key)}`, object, key, value: describe(object, key)!.value };
  }),
);

/** Whether a function, when it is handed a decoy, looks into it for a field of the marker's. */
function snoops(method: () => unknown): boolean {
  let looked = false;
  const note = (_: object, key: string | symbol): undefined => {
    looked ||= typeof key === 'string' && TELLING.test(key);
  };
  const decoy = new Proxy({}, { get: note, has: (target, key) => !!note(target, key) });
  try {
    apply(method, [decoy], [decoy, decoy]);
  } catch {
    // Most methods refuse such arguments, and it is only what they read first that matters.
  }
  return looked;
}

/** The name of a built-in that the page has tampered with, if there is one. */
export function tampering(): string | undefined {
  for (const key of ownKeys(everything)) {
    const isSetter = key !== '__proto__' && describe(everything, key)!.set;
    if (isSetter || ASKED_OF_ALL.includes(key as string)) return `Object.prototype.${String(key)}`;
  }
  if (Element.prototype.getBoundingClientRect !== getBoundingClientRect) {
    return 'Element.prototype.getBoundingClientRect';
  }
  for (const { name, object, key, value } of originals) {
    const now: unknown = describe(object, key)?.value;
    if (now !== value && typeof now === 'function' && snoops(now as () => unknown)) return name;
  }
  return undefined;
}
