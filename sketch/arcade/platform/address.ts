/** Enters a route, such as `endless/7`, before it returns. The page's own route is entered afresh. */
export function goTo(route: string): void {
  if (!isAt(route)) history.pushState(null, '', `#${route}`);
  dispatchEvent(new HashChangeEvent('hashchange'));
}

export function isAt(route: string): boolean {
  return location.hash.slice(1) === route;
}

/** A link for somebody else. The path of a file is no use to them, and often has the user's name in it. */
export function linkTo(route: string): string {
  const isOnWeb = /^https?:$/.test(location.protocol);
  return isOnWeb ? new URL(`#${route}`, location.href).href : `#${route}`;
}

/** The route of the shared level or run in some pasted text, whatever page the link was made in. */
export function routeInLink(text: string): string | undefined {
  const run = /(?:#|^\s*)(endless\/\w*)/.exec(text);
  // Mail breaks a long line.
  const level = /(?:#|^)(editor\/.*)|^(v\d+\/.*)/.exec(text.replace(/\s/g, ''));
  return run?.[1] ?? (level ? (level[1] ?? `editor/${level[2]}`) : undefined);
}
