/** Where a `breaker serve` is, and the room if the address named one. */
export interface ServerAddress {
  /** Its page. It ends in `/`, after any prefix that a proxy adds. */
  page: string;
  socket: string;
  code: string;
}

/** A room's code as typed or pasted. Chat programs often leave a full stop on the end of a link. */
export function tidyCode(text: string): string {
  return text
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase()
    .slice(0, 64);
}

/** Reads `192.168.1.5:8080`, a page's address, a socket's or a room's link. Undefined if none. */
export function readServerAddress(text: string): ServerAddress | undefined {
  const typed = text.trim().replace(/^ws(s?):\/\//i, 'http$1://');
  // A port alone would be read as an IP address.
  if (/^\d+$/.test(typed)) return undefined;
  let url: URL;
  try {
    url = new URL(/^[a-z]+:\/\//i.test(typed) ? typed : `http://${typed}`);
  } catch {
    return undefined;
  }
  if (url.protocol !== 'http:' && url.protocol !== 'https:') return undefined;
  const page = `${url.origin}${url.pathname.replace(/\/(ws|[^/]*\.html)?$/, '')}/`;
  return {
    page,
    socket: `${page.replace('http', 'ws')}ws`,
    code: tidyCode(/^#online\/(.*)/.exec(url.hash)?.[1] ?? ''),
  };
}

/** Reads a room's link, or its code alone if the server is `known`. Undefined if it is neither. */
export function readRoomLink(text: string, known?: ServerAddress): ServerAddress | undefined {
  if (/^\s*([a-z\d][ -]?){12}\.?\s*$/i.test(text))
    return known && { ...known, code: tidyCode(text) };
  const address = readServerAddress(text);
  return address?.code ? address : undefined;
}

export function roomLink({ page }: ServerAddress, code: string): string {
  return `${page}#online/${code}`;
}
