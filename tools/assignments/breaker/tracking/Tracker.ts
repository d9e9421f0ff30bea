import type { Bounds, Shape } from '../../../marker/observations';
import { Track } from './Track';

const isAt = ({ shape }: Track, { x, y }: Shape): boolean => shape.x === x && shape.y === y;

/** Matches each frame's shapes to the things of the frame before. */
export class Tracker {
  tracks: Track[] = [];
  frame = 0;

  update(shapes: Shape[], paddle?: Bounds): void {
    this.frame++;
    const seen = this.tracks.filter(({ missingFor }) => missingFor === 0);
    const isWhereItWas = (shape: Shape): boolean => seen.some((track) => isAt(track, shape));
    // In a picture that stands still, a ball must not seem to fly on along its own trail.
    const isFrozen = shapes.length === seen.length && shapes.every(isWhereItWas);
    const pairs: { track: Track; shape: Shape; cost: number }[] = [];
    for (const track of this.tracks) {
      for (const shape of shapes) {
        if (isFrozen && !isAt(track, shape)) continue;
        const cost = track.cost(shape, paddle);
        if (cost < Infinity) pairs.push({ track, shape, cost });
      }
    }
    const taken = new Set<Track | Shape>();
    for (const { track, shape } of pairs.sort((a, b) => a.cost - b.cost)) {
      if (taken.has(track) || taken.has(shape)) continue;
      taken.add(track).add(shape);
      track.moveTo(shape);
    }
    this.tracks = [
      ...this.tracks.filter((track) => taken.has(track) || ++track.missingFor <= 1),
      ...shapes.filter((shape) => !taken.has(shape)).map((shape) => new Track(shape, this.frame)),
    ];
  }
}
