interface SocketListener {
  opened(): void;
  received(text: string): void;
  closed(): void;
}

/** A WebSocket that reports nothing once it has been closed from this end. */
export function openSocket(
  url: string,
  listener: SocketListener,
): { send(text: string): void; close(): void } {
  const listening = new AbortController();
  const { signal } = listening;
  let socket: WebSocket | undefined;
  try {
    socket = new WebSocket(url);
    socket.addEventListener('open', () => listener.opened(), { signal });
    socket.addEventListener('message', ({ data }) => listener.received(String(data)), { signal });
    socket.addEventListener('close', () => listener.closed(), { signal });
  } catch {
    // A page on HTTPS may not open a plain socket, and says so by throwing.
    queueMicrotask(() => signal.aborted || listener.closed());
  }
  return {
    send: (text) => socket?.send(text),
    close: () => {
      listening.abort();
      socket?.close();
    },
  };
}
