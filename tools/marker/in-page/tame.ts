import { seededRandom } from '../driver/random';
import { SEED_EVENT } from '../observations';
import { after } from './hook';

/** The length of a sound that has not loaded. */
const UNKNOWN_SOUND_SECONDS = 1;

const done = (): Promise<void> => Promise.resolve();

/** Makes each load of the page start alike, and removes what would only slow it or reach out. */
export function tame(): void {
  addEventListener(SEED_EVENT, (event) => startAfresh((event as CustomEvent).detail), {
    once: true,
  });
  for (const name of Object.keys(console)) {
    if (typeof Reflect.get(console, name) === 'function') Reflect.set(console, name, () => {});
  }
  silenceSound();
  // The browser grants this only for a real click, and the game looks the same without it.
  Element.prototype.requestFullscreen = done;
  grantPointerLock();
  hushSockets();
  forgetHistory();
  // Peer connections do not go through the proxy that keeps the page off the network.
  for (const name of ['RTCPeerConnection', 'webkitRTCPeerConnection']) {
    Reflect.deleteProperty(window, name);
  }
}

/** Sound would play in real time. It stays off, and the game is told that it plays and ends. */
function silenceSound(): void {
  HTMLMediaElement.prototype.play = AudioContext.prototype.resume = done;
  Object.defineProperty(BaseAudioContext.prototype, 'state', { get: () => 'running' });
  const endings = new WeakMap<EventTarget, number>();
  const cancel = (sound: EventTarget): void => window.clearTimeout(endings.get(sound));
  const endIn = (sound: EventTarget, seconds: number): void => {
    cancel(sound);
    const end = (): unknown => sound.dispatchEvent(new Event('ended'));
    endings.set(sound, window.setTimeout(end, 1000 * seconds));
  };
  after(HTMLMediaElement.prototype, 'pause', cancel);
  after(HTMLMediaElement.prototype, 'play', (sound) => {
    if (!sound.loop) endIn(sound, sound.duration || UNKNOWN_SOUND_SECONDS);
  });
  after(AudioBufferSourceNode.prototype, 'start', (sound) => {
    if (!sound.loop && sound.buffer) endIn(sound, sound.buffer.duration);
  });
  after(OscillatorNode.prototype, 'stop', (sound, [when = 0]: [number?]) =>
    endIn(sound, when - sound.context.currentTime),
  );
}

function startAfresh({ seed, stored }: { seed: number; stored: object[] }): void {
  seedChance(seed);
  [localStorage, sessionStorage].forEach((storage, index) => {
    storage.clear();
    Object.assign(storage, stored[index]);
  });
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

/** A page that a player has just opened can go back only within itself. Ours has the marker's blank page too. */
function forgetHistory(): void {
  const { go } = History.prototype;
  History.prototype.go = function (steps) {
    const target = navigation.entries()[navigation.currentEntry!.index + (Number(steps) || 0)];
    if (target?.sameDocument) go.call(this, steps);
  };
  History.prototype.back = function () {
    this.go(-1);
  };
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
