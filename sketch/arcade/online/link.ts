/** One end of a connection that delivers text in order: a WebSocket, or a test's stand-in. */
export interface Link {
  send(text: string): void;
  close(): void;
}

/** What a page's end of a link reports. After `close()` it reports nothing more. */
export interface LinkListener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** Starts a new link to the server. */
export type OpenLink = (listener: LinkListener) => Link;

/** The time in milliseconds, from any start. It never runs backward. */
export type Now = () => number;
