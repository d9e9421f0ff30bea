import { seededRandom } from '../driver/random';
import { SEED_EVENT } from '../observations';

/** Makes each load of the page start alike, and removes what would only slow it or reach out. */
export function tame(): void {
  addEventListener(SEED_EVENT, (event) => seedChance((event as CustomEvent).detail), {
    once: true,
  });
  localStorage.clear();
  sessionStorage.clear();
  for (const name of Object.keys(console)) {
    if (typeof Reflect.get(console, name) === 'function') Reflect.set(console, name, () => {});
  }
  // Sound would play in real time. It stays off, and the game is told that it is on.
  const done = (): Promise<void> => Promise.resolve();
  HTMLMediaElement.prototype.play = AudioContext.prototype.resume = done;
  Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'running' });
  grantPointerLock();
  hushSockets();
  // Peer connections do not go through the proxy that keeps the page off the network.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.deleteProperty(window, name);
  }
}

function seedChance(seed: number): void {
  const random = (Math.random = seededRandom(seed));
  crypto.getRandomValues = <Numbers extends ArrayBufferView | null>(numbers: Numbers): Numbers => {
    const bytes = new Uint8Array(numbers!.buffer, numbers!.byteOffset, numbers!.byteLength);
    bytes.set(bytes.map(() => random() * 256));
    return numbers;
  };
}

/** No socket is let through. A page that reloads itself when its socket closes must not hear of that. */
function hushSockets(): void {
  window.WebSocket = new Proxy(WebSocket, {
    construct(real, args, target) {
      const socket: WebSocket = Reflect.construct(real, args, target);
      for (const type of ['error', 'close']) {
        socket.addEventListener(type, (event) => event.stopImmediatePropagation());
      }
      return socket;
    },
  });
}

/** The browser locks the pointer only for a real click, and some games heed the mouse only then. */
function grantPointerLock(): void {
  const lockTo = async (value: Element | null): Promise<void> => {
    Object.defineProperty(document, 'pointerLockElement', { value, configurable: true });
    queueMicrotask(() => document.dispatchEvent(new Event('pointerlockchange')));
  };
  Element.prototype.requestPointerLock = function () {
    return lockTo(this);
  };
  document.exitPointerLock = () => void lockTo(null);
}

/** p5's friendly errors only write to the console, and make every call several times slower. */
export function hushLibraries(): void {
  const p5: unknown = Reflect.get(window, 'p5');
  if (typeof p5 === 'function') Reflect.set(p5, 'disableFriendlyErrors', true);
}
