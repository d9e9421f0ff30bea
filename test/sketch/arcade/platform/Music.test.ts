import { Music, pitchOf, type Tune } from '../../../../sketch/arcade/platform/Music';
import { WORLDS } from '../../../../sketch/arcade/scenes/breaker/worlds';

const SCALE: Tune = {
  beat: 0.25,
  parts: [{ wave: 'sine', loudness: 1, rings: 2, notes: 'A3 . A4 A5' }],
};

/** When each note sounds, if the music is asked at each of these times. */
function notesAt(music: Music, times: number[]) {
  return times.flatMap((now) =>
    music.tonesDue(now).map(({ pitch, delay }) => [+(now + delay!).toFixed(3), pitch]),
  );
}

test('notes have their concert pitch', () => {
  expect(['A4', 'A2', 'C4', 'F#5'].map((note) => Math.round(pitchOf(note)))).toEqual([
    440, 110, 262, 740,
  ]);
  expect(() => pitchOf('H4')).toThrow('H4 is not a note.');
});

test('a tune keeps exact time through uneven frames, and repeats', () => {
  const times = Array.from({ length: 26 }, (_, frame) => frame * 0.045 + (frame % 3) * 0.013);
  expect(notesAt(new Music(SCALE), times)).toEqual([
    [0.15, 220],
    [0.65, 440],
    [0.9, 880],
    [1.15, 220],
  ]);
});

test('after a pause it goes on from where it was, without rushing to catch up', () => {
  expect(notesAt(new Music(SCALE), [0, 0.3, 60, 60.01, 60.02])).toEqual([
    [0.15, 220],
    [60.15, 440],
  ]);
});

test.each(WORLDS)(
  "the lines of $name's tune are all notes, and come round together",
  ({ tune }) => {
    const lines = tune.parts.map(({ notes }) => notes.trim().split(/\s+/));
    for (const line of lines) {
      expect(lines[0].length % line.length).toBe(0);
      for (const note of line) if (note !== '.') expect(pitchOf(note)).toBeGreaterThan(60);
    }
  },
);
