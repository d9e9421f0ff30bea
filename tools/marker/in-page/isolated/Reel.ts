import { LAST_CLIP, type Clip, type Drawn, type Look } from '../../clips';
import type { Caption, Frame } from '../../driver/GamePage';
import type { Shape } from '../../observations';
import type { Looks } from '../LivePage';

/** A clip has 20 frames to a second, for up to six seconds in which something changed. */
const FRAME_SECONDS = 0.045;
const MOST_FRAMES = 120;
/** A longer stillness is cut to this, so that what led up to it is still in the clip. */
const LONGEST_STILL = 0.8;
/** A swarm of sparks must not make a clip slow to send. The latest frames are the ones kept. */
const MOST_THINGS = 5000;
const LONGEST_SAYING = 120;

interface Moment {
  frame: Frame;
  keys: string[];
  dialog?: string;
}

const tenths = (value: number): number => Math.round(value * 10) / 10;

/** Keeps the last seconds of a game, and makes clips of them. */
export class Reel {
  private moments: Moment[] = [];
  private latest?: Moment;
  private readonly kept = new Map<string, Moment[]>();
  /** The keys that are down, and all that have been since the last moment. */
  private readonly held = new Set<string>();
  private used = new Set<string>();

  noteHands(action: string, key: unknown): void {
    const name = typeof key === 'string' && /^(press|release)$/.test(action) ? key : 'Click';
    if (action.startsWith('release')) return void this.held.delete(name);
    if (action.startsWith('press')) this.held.add(name);
    this.used.add(action.startsWith('press') ? name : 'Mouse');
  }

  add(frame: Frame, dialog?: string): void {
    const last = this.moments.at(-1);
    this.latest = { frame, dialog, keys: [...this.used] };
    if (last && frame.seconds - last.frame.seconds < FRAME_SECONDS) return;
    this.used = new Set(this.held);
    if (last && isStill(last, this.latest)) return;
    if (this.moments.push(this.latest) > MOST_FRAMES) this.moments.shift();
  }

  /** Remembers the seconds up to now as the evidence for some items. */
  keep(items: string[]): void {
    const moments = [...new Set([...this.moments, ...(this.latest ? [this.latest] : [])])];
    for (const item of items) this.kept.set(item, moments);
  }

  clips(looksOf: (sprites: string[]) => Looks): { items: string[]; clip: Clip }[] {
    this.keep([LAST_CLIP]);
    return [...new Set(this.kept.values())]
      .filter((moments) => moments.some(({ frame }) => frame.shapes.length > 0))
      .map((moments) => ({
        items: [...this.kept.keys()].filter((item) => this.kept.get(item) === moments),
        clip: clipOf(moments, looksOf),
      }));
  }
}

function isStill(a: Moment, b: Moment): boolean {
  const lists = ['shapes', 'captions', 'pageLines'] as const;
  const isSameInput = a.dialog === b.dialog && a.keys.join() === b.keys.join();
  return isSameInput && lists.every((list) => a.frame[list] === b.frame[list]);
}

function lookOf(thing: Shape | Caption): Look {
  if ('words' in thing) return { form: 'words', paint: thing.words };
  const forms = { image: 'picture', glyph: 'words', outline: 'outline' } as const;
  const plain = thing.round ? 'round' : 'box';
  return { form: forms[thing.kind as keyof typeof forms] ?? plain, paint: thing.paint };
}

/** Each thing with the frames in which it shows, counted back from the end. */
function thingsIn(moments: Moment[]): { spans: Map<Shape | Caption, number[]>; count: number } {
  const spans = new Map<Shape | Caption, number[]>();
  let count = 0;
  for (; count < moments.length && spans.size < MOST_THINGS; count++) {
    const { shapes, captions } = moments.at(-1 - count)!.frame;
    for (const thing of [...shapes, ...captions]) {
      spans.set(thing, [count + 1, spans.get(thing)?.[1] ?? count]);
    }
  }
  return { spans, count };
}

function clipOf(all: Moment[], looksOf: (sprites: string[]) => Looks): Clip {
  const { spans, count } = thingsIn(all);
  const moments = all.slice(-count);
  const looks = new Map<string, Look & { index: number }>();
  // When one shape goes, those after it in the frame arrive anew, though they have not moved.
  const byPlace = new Map<string, Drawn>();
  const things: Drawn[] = [];
  for (const [thing, [first, last]] of spans) {
    const look = lookOf(thing);
    const key = `${look.form} ${look.paint}`;
    if (!looks.has(key)) looks.set(key, { ...look, index: looks.size });
    const { index } = looks.get(key)!;
    const corners = ('corners' in thing && thing.corners?.flatMap(({ x, y }) => [x, y])) || [];
    const place = [thing.x, thing.y, thing.w, thing.h, ...corners].map(tenths);
    const [from, to] = [count - first!, count - last!];
    const later = byPlace.get(`${index} ${place}`);
    if (later && later[1] === to) later[1] = from;
    else {
      things.push([index, from, to, ...place] as Drawn);
      byPlace.set(`${index} ${place}`, things.at(-1)!);
    }
  }

  const sprites = [...looks.values()].filter(({ form }) => form === 'picture');
  const { background, pictures } = looksOf(sprites.map(({ paint }) => paint));
  sprites.forEach((look, index) => (look.paint = pictures[index] ?? ''));
  const first = moments[0]!;
  return {
    width: tenths(moments.at(-1)!.frame.width),
    background,
    looks: [...looks.values()].map(({ form, paint }) => ({ form, paint })),
    things,
    frames: moments.map(({ frame, keys, dialog }, index) => {
      const until = moments[index + 1]?.frame.seconds ?? Infinity;
      const news = frame.pageLines.filter((line) => !first.frame.pageLines.includes(line));
      return {
        ms: Math.round(1000 * Math.min(LONGEST_STILL, until - frame.seconds)),
        keys: keys.length > 0 ? keys : undefined,
        says:
          (dialog === first.dialog ? news.join(' · ') : dialog)?.slice(0, LONGEST_SAYING) ||
          undefined,
      };
    }),
  };
}
