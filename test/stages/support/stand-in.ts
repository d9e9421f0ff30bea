/**
 * An object that puts up with anything. Whatever is not `given` is another stand-in, and calling
 * one does nothing and gives back its owner, so that `p.noStroke().fill(0)` works.
 */
export function standIn(given: Record<string, any> = {}, owner?: unknown): any {
  const made = new Map<string | symbol, unknown>();
  const proxy: unknown = new Proxy(function () {}, {
    get(_, name) {
      if (name in given) return given[name as string];
      if (name === Symbol.toPrimitive) return () => 0;
      if (name === 'then' || typeof name === 'symbol') return undefined;
      if (!made.has(name)) made.set(name, standIn({}, proxy));
      return made.get(name);
    },
    set: (_, name, value) => Reflect.set(given, name, value),
    apply: () => owner ?? proxy,
    construct: () => standIn(),
  });
  return proxy;
}
