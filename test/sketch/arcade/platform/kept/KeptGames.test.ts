import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { revive, type GameRecord } from '../../../../../sketch/arcade/formats/save/kept-games';
import { KeptGames, MOST_CHARACTERS } from '../../../../../sketch/arcade/platform/kept/KeptGames';
import { CLASSIC_LEVEL } from '../../../../../sketch/arcade/rules/breaker/classic-level';
import { FreeFlight } from '../../../../../sketch/arcade/rules/space-wars/FreeFlight';
import { Space } from '../../../../../sketch/arcade/rules/space-wars/Space';
import { Timeline } from '../../../../../sketch/arcade/rules/Timeline';
import { Session } from '../../../../../sketch/arcade/scenes/breaker/Session';
import { campaign } from '../../../../games';
import { fakeStorage } from '../../../../storage';

const play = { inputs: [], runs: [], wasRewritten: false, position: 0, snapshot: {} };
/** A game that takes this share of the room. */
const game = (route: string, share = 0, state: GameRecord['state'] = 'begun') => ({
  ...{ route, state, play },
  origin: 'x'.repeat(MOST_CHARACTERS * share),
});
const routesOf = (games: KeptGames) => games.list().map(({ route }) => route);

test('when storage is full the game left longest ago makes way, and lasts until the page closes', () => {
  const { store } = fakeStorage();
  const games = Object.assign(new KeptGames(store()), { onMadeWay: jest.fn() });
  const first = games.add(game('a', 0.4));
  const second = games.add(game('b', 0.4));
  games.add(game('a', 0.4), first);
  games.add(game('c', 0.4));
  expect(routesOf(new KeptGames(store()))).toEqual(['c', 'a']);
  expect(games.onMadeWay).toHaveBeenCalledTimes(1);
  expect([routesOf(games), games.isStored(second)]).toEqual([['c', 'a', 'b'], false]);
});

test('a finished game makes way before an unfinished one, unless it has only just ended', () => {
  const { store } = fakeStorage();
  const games = new KeptGames(store());
  games.add(game('a', 0.4));
  for (const route of 'bc') games.add(game(route, 0.4, 'over'));
  expect(routesOf(new KeptGames(store()))).toEqual(['c', 'a']);
});

test('a game that is too large is not stored, and costs no other its place', () => {
  const { store } = fakeStorage();
  const games = new KeptGames(store());
  games.add(game('a'));
  expect(games.isStored(games.add(game('b', 1)))).toBe(false);
  expect(routesOf(new KeptGames(store()))).toEqual(['a']);
});

test('the latest game is the one stored last, even if the clock has been put back', () => {
  const games = new KeptGames(fakeStorage().store());
  games.add(game('a'));
  jest.spyOn(Date, 'now').mockReturnValueOnce(0);
  games.add(game('b'));
  expect(routesOf(games)).toEqual(['b', 'a']);
});

describe('the games that a page stored as version 1', () => {
  const stored = JSON.parse(readFileSync(join(__dirname, 'stored-games-1.json'), 'utf8'));
  const ROUTES = [
    '',
    '',
    '',
    'classic',
    'endless/20270309',
    'endless/7',
    'free-flight',
    'space-wars/42',
    'two-player',
  ];
  const levels = campaign();
  // A browser stored them, and its sines may differ from Node's in the last digit.
  const rounded = (snapshot: unknown) =>
    JSON.parse(JSON.stringify(snapshot), (_, value) =>
      typeof value === 'number' ? value.toFixed(12) : value,
    );
  const begin = (route: string, origin: any) => {
    if (route === 'free-flight') return { timeline: new Timeline(new FreeFlight()) };
    if (route.startsWith('space')) return { timeline: new Timeline(new Space(origin)) };
    return Session.from(
      origin,
      route === 'classic' ? [CLASSIC_LEVEL] : route.startsWith('endless') ? [] : levels,
    );
  };

  test('each get a record, once, and play to the very state in which they were left', () => {
    const { store, items } = fakeStorage(stored);
    new KeptGames(store());
    const games = new KeptGames(store());
    expect(routesOf(games).sort()).toEqual(ROUTES);
    expect(Object.keys(items)).toHaveLength(ROUTES.length);
    for (const kept of games.list()) {
      const { timeline } = revive(kept, (origin) => begin(kept.route, origin));
      expect(timeline.position).toBeGreaterThan(30);
      expect(rounded(timeline.game.snapshot())).toEqual(rounded(kept.play.snapshot));
    }
    expect(games.list('')[0].origin).toMatchObject({ opened: [{ name: 'Mine' }] });
  });

  test('still open when storage is full, and stay as they are', () => {
    const { store, items, setFull } = fakeStorage(stored);
    setFull(true);
    expect(routesOf(new KeptGames(store())).sort()).toEqual(ROUTES);
    expect({ ...items }).toEqual(stored);
  });
});
