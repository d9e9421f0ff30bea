import {
  bestSeeds,
  nameOf,
  parseSeed,
  todaysSeed,
} from '../../../../../sketch/arcade/scenes/endless/seeds';

test("a day has one seed, from the player's midnight to the next", () => {
  const moments = [
    new Date(2027, 0, 5, 0, 0),
    new Date(2027, 0, 5, 23, 59),
    new Date(2027, 0, 6, 0, 0),
  ];
  expect(moments.map((moment) => todaysSeed(moment))).toEqual([20270105, 20270105, 20270106]);
});

test('a seed is a whole number that fits, and nothing else is taken for one', () => {
  expect(['0', ' 007 ', '4294967295'].map(parseSeed)).toEqual([0, 7, 4294967295]);
  for (const text of ['', '-1', '1.5', '1e3', '0x10', '12a', '4294967296'])
    expect(parseSeed(text)).toBeUndefined();
});

test("the best runs are the save's scores of seeds, highest first", () => {
  expect(bestSeeds({ campaign: 900, [nameOf(4)]: 10, [nameOf(0)]: 30 })).toEqual([
    { seed: 0, score: 30 },
    { seed: 4, score: 10 },
  ]);
});
