// Talking to the review's server.
import { useEffect, useState } from 'preact/hooks';

type Query = Record<string, string>;

export const addressOf = (name: string, query: Query): string =>
  `${name}?${new URLSearchParams(query)}`;

async function answerTo<Answer>(address: string, options?: RequestInit): Promise<Answer> {
  const response = await fetch(address, options).catch(() => {
    throw new Error('The review’s server does not answer. Start breaker review again.');
  });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

export function ask<Answer>(name: string, query: Query): Promise<Answer> {
  return answerTo(addressOf(name, query));
}

export function send<Answer>(name: string, body: object): Promise<Answer> {
  return answerTo(name, { method: 'POST', body: JSON.stringify(body) });
}

export interface Asked<Answer> {
  answer?: Answer;
  fault?: string;
}

/** Neither field is set while the answer is on its way. A late answer to an old question is dropped. */
export function useAnswer<Answer>(name: string, query: Query): Asked<Answer> {
  const address = addressOf(name, query);
  const [got, setGot] = useState<Asked<Answer> & { address?: string }>({});
  useEffect(() => {
    let isWanted = true;
    answerTo<Answer>(address).then(
      (answer) => isWanted && setGot({ address, answer }),
      (error: Error) => isWanted && setGot({ address, fault: error.message }),
    );
    return () => void (isWanted = false);
  }, [address]);
  return got.address === address ? got : {};
}
