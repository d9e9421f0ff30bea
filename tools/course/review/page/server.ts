// Talking to the review's server.
import { useEffect, useState } from 'preact/hooks';

type Query = Record<string, string>;

export const addressOf = (name: string, query: Query): string =>
  `${name}?${new URLSearchParams(query)}`;

async function answerTo<Answer>(address: string, options?: RequestInit): Promise<Answer> {
  const response = await fetch(address, options).catch(() => {
    throw new Error(
      'The review’s server does not answer. Start breaker review again, and this tab will carry on.',
    );
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function ask<Answer>(name: string, query: Query): Promise<Answer> {
  return answerTo(addressOf(name, query));
}

/** The browser finishes the request even if the tab is closed meanwhile. */
export function send<Answer>(name: string, body: object): Promise<Answer> {
  return answerTo(name, { method: 'POST', body: JSON.stringify(body), keepalive: true });
}

let queue: Promise<unknown> = Promise.resolve();

/** Requests go one after another, so that quick key presses take effect in their order. */
export function inOrder<Answer>(request: () => Promise<Answer>): Promise<Answer> {
  const answer = queue.then(request);
  queue = answer.catch(() => {});
  return answer;
}

export interface Asked<Answer> {
  answer?: Answer;
  fault?: string;
}

/** Neither field is set while the answer is on its way. A late answer to an old question is dropped. */
export function useAnswer<Answer>(name: string, query: Query): Asked<Answer> {
  const address = addressOf(name, query);
  const [got, setGot] = useState<Asked<Answer> & { address?: string }>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    const stop = new AbortController();
    const { signal } = stop;
    answerTo<Answer>(address, { signal }).then(
      (answer) => setGot({ address, answer }),
      (error: Error) => {
        if (signal.aborted) return;
        setGot({ address, fault: error.message });
        addEventListener(RECONNECTED, () => setTries(tries + 1), { signal });
      },
    );
    return () => stop.abort();
  }, [address, tries]);
  return got.address === address ? got : {};
}

/** The window's event for a server that answers again. */
export const RECONNECTED = 'reconnected';
