import { clipsFor, LAST_CLIP, MOST_CLIP_BYTES, type Clip } from '../../../tools/marker/clips';
import type { Frame } from '../../../tools/marker/driver/GamePage';
import { changedFrame, frameChanges } from '../../../tools/marker/in-page/changes';
import { Reel } from '../../../tools/marker/in-page/isolated/Reel';
import { readMessage } from '../../../tools/marker/browser/messages';
import { fail, pass, unsure } from '../../../tools/marker/Result';

const box = (x: number, y: number, paint = '#fff') =>
  ({ x, y, w: 10, h: 10, kind: 'fill', paint, alpha: 1, scale: 1 }) as const;

/** Plays frames into a reel as they would cross the wire, and gives the clip of the end. */
function film(count: number, shapesAt: (frame: number, reel: Reel) => Frame['shapes']): Clip {
  const reel = new Reel();
  let sent: Frame | undefined, received: Frame | undefined;
  for (let index = 0; index < count; index++) {
    const lists = { shapes: shapesAt(index, reel), outside: [], captions: [], pageLines: [] };
    const frame = { seconds: index / 60, painted: true, width: 520, pixelsPerUnit: 1, ...lists };
    received = changedFrame(received, structuredClone(frameChanges(sent, frame)));
    expect(JSON.stringify(received)).toBe(JSON.stringify(frame));
    reel.add(received);
    sent = frame;
  }
  return reel.clips(() => ({ background: '#000', pictures: [] }))[0].clip;
}

const shownIn = ({ things }: Clip, frame: number) =>
  things.filter(([, from, to]) => from <= frame && frame < to).map(([, , , x, y]) => [x, y]);

test('a clip has what was drawn in each frame, each still thing once, and the keys', () => {
  const clip = film(30, (frame, reel) => {
    if (frame === 7) reel.noteHands('press', 'ArrowLeft');
    if (frame === 8) reel.noteHands('release', 'ArrowLeft');
    return [...(frame < 15 ? [box(1, 1)] : []), box(2, 2), box(100 + frame, 50)];
  });
  expect(shownIn(clip, 0).sort()).toEqual([
    [1, 1],
    [100, 50],
    [2, 2],
  ]);
  expect(shownIn(clip, clip.frames.length - 1).sort()).toEqual([
    [129, 50],
    [2, 2],
  ]);
  expect(clip.things.filter(([, , , x]) => x === 2)).toHaveLength(1);
  expect(clip.frames.map(({ keys }) => keys).filter(Boolean)).toEqual([['ArrowLeft']]);
});

test('a long stillness does not push what led up to it out of the clip', () => {
  const clip = film(3000, (frame) => [box(Math.min(frame, 60), 50)]);
  expect(shownIn(clip, 0)).toEqual([[0, 50]]);
  expect(clip.frames.reduce((sum, { ms }) => sum + ms, 0)).toBeLessThan(3000);
});

test('each item that did not pass gets a clip, and together they fit the limit', () => {
  const swarm = film(400, (frame) => Array.from({ length: 90 }, (_, n) => box(n + frame / 7, n)));
  const last = film(5, () => [box(5, 5)]);
  const others = Object.fromEntries([...'cdefgh'].map((id) => [id, fail('Out of reach.')]));
  const items = { a: pass('Seen.'), b: fail('Seen.'), ...others, i: unsure('Not seen.') };
  const clips = clipsFor(items, { a: last, b: swarm, [LAST_CLIP]: last });
  expect(Object.keys(clips).join('')).toBe('bcdefghi');
  expect(JSON.stringify(swarm).length * 7).toBeGreaterThan(MOST_CLIP_BYTES);
  expect(JSON.stringify(clips).length).toBeLessThanOrEqual(MOST_CLIP_BYTES);
  expect(shownIn(clips.c!, clips.c!.frames.length - 1)).toEqual(
    shownIn(swarm, swarm.frames.length - 1),
  );
  expect(clips.i).toEqual(last);
});

test.each(['null', '[]', '{"type":7}', '{"type":"error"}', '{"type":"done","work":"much"}'])(
  'the message %s is refused',
  (json) => expect(readMessage(json)).toBeUndefined(),
);
