import type { Bounds, Shape } from '../../../marker/observations';
import { Track } from './Track';

/** Matches each frame's shapes to the things of the frame before. */
export class Tracker {
  tracks: Track[] = [];
  frame = 0;

  update(shapes: Shape[], paddle?: Bounds): void {
    this.frame++;
    const pairs: { track: Track; shape: Shape; cost: number }[] = [];
    for (const track of this.tracks) {
      for (const shape of shapes) {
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
