import { mergeSaves, parseSave, writeSave } from '../../../../../sketch/arcade/formats/save/save';

/** As version 1 stored it. Players have these, so this text must always open. */
const VERSION_1 =
  '{"format":"breaker-save","version":1,"levels":{"01-first-light":1430},' +
  '"best":{"campaign":5200,"spaceWars":880},"settings":{"volume":0.4,"muted":true}}';

test('a version 1 save opens whole', () => {
  expect(parseSave(VERSION_1)).toEqual({
    levels: { '01-first-light': 1430 },
    stars: {},
    places: {},
    best: { campaign: 5200, spaceWars: 880 },
    settings: { volume: 0.4, muted: true },
  });
  expect(parseSave(writeSave(parseSave(VERSION_1)))).toEqual(parseSave(VERSION_1));
});

test.each([
  [VERSION_1.slice(0, -5), 'cut off'],
  [VERSION_1.replace('"version":1', '"version":3'), 'newer version'],
  [VERSION_1.replace('1430', '"lots"'), '"01-first-light" in "levels" is missing or wrong'],
  [VERSION_1.replace('0.4', '4'), '"volume" in "settings"'],
  ['{"name":"A level","bricks":[]}', 'not a breaker-save file'],
  ['null', 'not a breaker-save file'],
  [VERSION_1.padEnd(100_001), 'limit of 100 kB'],
])('bad save %# is refused with its cause', (text, cause) => {
  expect(() => parseSave(text)).toThrow(cause);
});

test('merging keeps the better of each score, and the later settings', () => {
  const later = {
    levels: { '01-first-light': 9, other: 7 },
    stars: { other: 2 },
    places: { Kevin: 4 },
    best: { campaign: 6000 },
    settings: { volume: 1, muted: false },
  };
  expect(mergeSaves(parseSave(VERSION_1), later)).toEqual({
    levels: { '01-first-light': 1430, other: 7 },
    stars: { other: 2 },
    places: { Kevin: 4 },
    best: { campaign: 6000, spaceWars: 880 },
    settings: later.settings,
  });
});
