type Method = (this: unknown, ...args: unknown[]) => unknown;

/** Replaces a method of the browser's with one made from it. A missing method is left missing. */
export function replace(owner: object, name: string, make: (original: Method) => Method): void {
  const methods = owner as Record<string, Method | undefined>;
  const original = methods[name];
  if (original) methods[name] = make(original);
}

/** Calls `listener` after each call of a method that does not throw. */
export function after<Self, Args extends unknown[]>(
  owner: Self & object,
  name: string,
  listener: (self: Self, args: Args) => void,
): void {
  replace(
    owner,
    name,
    (original) =>
      function (...args) {
        const result = original.apply(this, args);
        listener(this as Self, args as Args);
        return result;
      },
  );
}

/** Calls `listener` after each assignment to a property. */
export function afterSet<Self>(
  owner: Self & object,
  name: string,
  listener: (self: Self) => void,
): void {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, {
    ...original,
    set(this: Self, value: unknown) {
      original?.set?.call(this, value);
      listener(this);
    },
  });
}
