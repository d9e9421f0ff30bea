import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useAnswer } from './server';

/**
 * A game's own policy cannot stop it from going to another address, but that of the page around
 * it can. So it runs in a frame within a frame that allows its origin and no other.
 */
function frameAround(address: string): string {
  const { origin, href } = new URL(address);
  return `<!doctype html><meta http-equiv="content-security-policy" content="frame-src ${origin}">
<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0; background: white }</style>
<iframe title="The submission" src="${href}" sandbox="allow-scripts allow-same-origin allow-modals allow-pointer-lock"></iframe>`;
}

/** `presses` rises each time the tutor asks for the game, which then gets the keyboard. */
export function Game({
  about,
  presses,
}: {
  about: Record<string, string>;
  presses: number;
}): VNode {
  const { answer: address, fault } = useAnswer<string>('game', about);
  const [starts, setStarts] = useState(0);
  const [hasKeys, setHasKeys] = useState(false);
  const frame = useRef<HTMLIFrameElement>(null);
  const bar = useRef<HTMLParagraphElement>(null);
  const giveKeys = (): void => frame.current?.contentWindow?.[0]?.focus();
  useEffect(giveKeys, [presses]);
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal };
    addEventListener('blur', () => setHasKeys(true), options);
    addEventListener('focus', () => setHasKeys(false), options);
    addEventListener('message', ({ data }) => data === 'leave' && bar.current?.focus(), options);
    return () => stop.abort();
  }, []);

  if (!address) return <p class="empty">{fault ?? 'Starting the game…'}</p>;
  return (
    <>
      <p ref={bar} tabIndex={-1} class={hasKeys ? 'playing' : ''}>
        <span>
          {hasKeys ? (
            <>
              The game has the keys. <kbd>Esc</kbd> gives them back.
            </>
          ) : (
            <>
              <kbd>g</kbd> gives the keys to the game.
            </>
          )}
        </span>
        <button onClick={() => setStarts(starts + 1)}>Restart</button>
      </p>
      <iframe
        key={starts}
        ref={frame}
        title="Game"
        srcdoc={frameAround(address)}
        onLoad={giveKeys}
      />
    </>
  );
}
