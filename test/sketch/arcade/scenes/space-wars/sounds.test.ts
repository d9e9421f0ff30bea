import { soundOf } from '../../../../../sketch/arcade/scenes/space-wars/sounds';

test('every event has a sound of its own', () => {
  const events: any[] = [
    ...['fire', 'crash', 'respawn', 'waveCleared', 'wave', 'lost'].map((type) => ({ type })),
    ...['large', 'medium', 'small'].map((size) => ({ type: 'rock', size })),
    { type: 'boost', ignites: true },
  ];
  const sounds = events.map((event) => JSON.stringify(soundOf(event, 1)));
  expect(new Set(sounds).size).toBe(events.length);
  expect(sounds).not.toContain('[]');
});

test('held boosters rumble in one step of five, which leaves voices for the rest', () => {
  const steps = Array.from({ length: 60 }, (_, step) => step);
  expect(steps.flatMap((step) => soundOf({ type: 'boost', ignites: false }, step))).toHaveLength(
    12,
  );
});
