// A clip is a few seconds of a game, kept as the shapes that it drew. That is a hundredth of a
// video's size, and costs the marker no screenshot.
import type { Finding } from './Result';

/** The most that one submission's clips may take together, as JSON. In a page they come to under 300 kB. */
export const MOST_CLIP_BYTES = 250_000;

/** How a thing is drawn. `paint` is a colour, the words themselves, or a picture as a data URL. */
export interface Look {
  form: 'box' | 'round' | 'outline' | 'words' | 'picture';
  paint: string;
}

/** A thing by its look and its centre, which shows from frame `from` until before frame `to`. */
export type Drawn = [
  look: number,
  from: number,
  to: number,
  x: number,
  y: number,
  w: number,
  h: number,
  ...corners: number[],
];

export interface Clip {
  /** The field's width. It is 400 high. */
  width: number;
  background: string;
  looks: Look[];
  things: Drawn[];
  /** How long each frame shows, the keys that were down, and what the page said beside the field. */
  frames: { ms: number; keys?: string[]; says?: string }[];
}

export type Clips = Partial<Record<string, Clip>>;

/** The key of the clip with which the last trial ended. */
export const LAST_CLIP = '';

const bytesOf = (clip: Clip): number => new TextEncoder().encode(JSON.stringify(clip)).length;

/** The end of a clip, as much of it as fits in so many bytes. Nothing, if not one frame does. */
export function shortened(clip: Clip, bytes: number): Clip | undefined {
  if (bytesOf(clip) <= bytes) return clip;
  if (clip.frames.length <= 1) return undefined;
  const cut = Math.ceil(clip.frames.length / 4);
  const things = clip.things
    .filter(([, , to]) => to > cut)
    .map(([look, from, to, ...place]): Drawn => [
      look,
      Math.max(0, from - cut),
      to - cut,
      ...place,
    ]);
  return shortened({ ...clip, things, frames: clip.frames.slice(cut) }, bytes);
}

/** A clip for each item that did not pass. One that was never reached shows what came in its way. */
export function clipsFor(items: Record<string, Finding>, kept: Clips): Clips {
  const wanting = Object.keys(items).filter((id) => items[id]!.verdict !== 'pass');
  const cause = wanting.find((id) => items[id]!.verdict === 'fail' && kept[id]);
  return Object.fromEntries(
    wanting.flatMap((id) => {
      const whole = kept[id] ?? kept[(items[id]!.verdict === 'fail' && cause) || LAST_CLIP];
      // The key and its punctuation count too.
      const clip = whole && shortened(whole, MOST_CLIP_BYTES / wanting.length - 2 * id.length - 8);
      return clip ? [[id, clip]] : [];
    }),
  );
}
