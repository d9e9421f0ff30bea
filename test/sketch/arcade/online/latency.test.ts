import { Prediction } from '../../../../sketch/arcade/online/Prediction';
import { brick, level, SPARE, STILL } from '../../../games';
import { CAMPAIGN, countReturns, player } from './players';
import { SimulatedPage, World, type PageOptions } from './simulation';

const FAR = { roundTrip: 150, jitter: 30 };

/** A match of the campaign between two simulated players. */
function contest(seed: number) {
  const world = new World(seed);
  const match = world.match(
    CAMPAIGN.slice(seed % 15),
    { ...FAR, play: player(world.random, 'rivals', 'keys') },
    { ...FAR, play: player(world.random, 'rivals', 'mouse') },
  );
  return { world, ...match, game: match.room.match.game };
}

describe('with a round trip of 150 ms and 30 ms of jitter', () => {
  test('a paddle moves in the very step of its input, and is never pulled back', () => {
    const world = new World(3);
    let move = 0;
    const play = () => ({ move: (move = Math.floor(world.random() * 3) - 1), launch: false });
    const { host } = world.match([level(SPARE)], { ...FAR, play }, FAR);
    world.run(1000);
    let x = host.game.paddles[0].x;
    let moves = 0;
    host.afterStep = () => {
      expect(host.game.paddles[0].x).toBe(Math.min(Math.max(x + 5 * move, 0), 480));
      x = host.game.paddles[0].x;
      moves += Math.abs(move);
    };
    world.run(20_000);
    expect(moves).toBeGreaterThan(700);
    expect((host.client.replica as Prediction).pending.length).toBeGreaterThan(6);
  });

  test.each(['halves', 'rivals'] as const)('99%% of the returns seen by %s are upheld', (style) => {
    const count = countReturns([1, 2, 3, 4, 5, 6, 7, 8, 9, 10], style, FAR, 90);
    expect(count.seen).toBeGreaterThan(200);
    expect(count.nearEdge).toBeGreaterThan(15);
    expect(count.upheld / count.seen).toBeGreaterThanOrEqual(0.99);
    expect(count.nearEdgeUpheld / count.nearEdge).toBeGreaterThanOrEqual(0.99);
    expect(count.exact / count.seen).toBeGreaterThan(style === 'halves' ? 0.97 : 0.85);
  });

  test.each([1, 2, 3])(
    'the server, both players and a watcher end in one state (seed %i)',
    (seed) => {
      const world = new World(seed);
      const bricks = [100, 200, 300, 400].map((x) =>
        brick(x, 200, { powerup: x < 250 ? 'multiball' : 'laser' }),
      );
      const play = () => ({ ...FAR, play: player(world.random, 'halves', 'mouse') });
      const { room, code, host, guest } = world.match(
        [level(...bricks), level(brick(250, 100))],
        play(),
        play(),
      );
      world.run(3000);
      const watcher = new SimulatedPage(world, { code }, FAR);
      world.until(() => room.match.game.isOver);
      world.run(2000);
      for (const page of [host, guest, watcher]) {
        expect(page.game.snapshot()).toEqual(room.match.game.snapshot());
        expect(page.client.connection.hasDropped).toBe(false);
      }
    },
  );

  test('running steps again repeats no sound or spark, and loses no brick', () => {
    const { world, game, host, guest } = contest(5);
    world.run(40_000);
    guest.setHidden(true);
    world.run(1000);
    const hits = host.seen.flatMap(({ event }) => (event.type === 'brick' ? [event.brick] : []));
    const broken = hits.filter(({ hp }) => hp === 0).map(({ index }) => index);
    const gone = game.level.layout.filter((each) => !each.isStanding).map(({ index }) => index);
    expect(game.levelIndex).toBe(0);
    expect(gone.length).toBeGreaterThan(10);
    expect([...broken].sort()).toEqual([...gone].sort());
    const returns = host.seen
      .filter(({ event }) => event.type === 'paddle')
      .map(({ step }) => step);
    expect(new Set(returns).size).toBe(returns.length);
  });

  test("the partner's paddle glides through its corrections", () => {
    const { world, host } = contest(5);
    let x = host.game.paddles[1].x;
    let longest = 0;
    host.afterStep = () => {
      longest = Math.max(longest, Math.abs(host.game.paddles[1].x - x));
      x = host.game.paddles[1].x;
    };
    world.run(20_000);
    expect(longest).toBeGreaterThan(5);
    expect(longest).toBeLessThan(45);
  });

  test('a life is shown as lost only once the server has said so', () => {
    const world = new World(6);
    // Player 1 serves, and walks away.
    const play = () => ({ move: -1, launch: world.time < 600 });
    const { room, host } = world.match([level(SPARE)], { ...FAR, play }, FAR);
    const { game } = room.match;
    host.afterStep = () => expect(host.game.lives).toBe(host.client.replica!.confirmed.lives);
    world.until(() => game.lives < 3, 10_000);
    world.run(1000);
    expect(host.seen.filter(({ event }) => event.type === 'lifeLost')).toHaveLength(1);
  });

  test('a level of 10,000 bricks costs no more a second than one of 1', () => {
    const cost = (count: number) => {
      const world = new World();
      const bricks = Array.from({ length: count }, (_, index) => brick(index % 500, index % 200));
      const { host } = world.match([level(...bricks)], { ...FAR, play: () => STILL });
      const before = host.bytes;
      world.run(3000);
      return (host.bytes - before) / 3;
    };
    expect(cost(10_000)).toBeLessThan(Math.min(1.1 * cost(1), 5000));
  });
});

describe('the match keeps to 60 steps a second without a pause', () => {
  test.each<[string, PageOptions]>([
    ['a clock 2% fast', { clockRate: 1.02 }],
    ['a clock 2% slow', { clockRate: 0.98 }],
    ['a 144 Hz display', { hertz: 144 }],
    ['five frames a second', { hertz: 5 }],
    ['a round trip of 600 ms', { roundTrip: 600, jitter: 50 }],
  ])('with %s', (_, options) => {
    const world = new World(7);
    const { room } = world.match([level(SPARE)], {}, { ...FAR, ...options });
    world.run(60_000);
    expect(room.match.run?.id).toBe(1);
    expect(Math.abs(room.match.game.steps - 3600)).toBeLessThan(30);
  });

  test.each<[string, (page: SimulatedPage, world: World) => void]>([
    [
      'a page stalls for half a second',
      (page, world) => {
        page.isStalled = true;
        world.at(world.time + 500, () => (page.isStalled = false));
      },
    ],
    ['a lost packet holds the link up', (page, world) => (page.heldUpUntil = world.time + 600)],
    ["a page's clock jumps by half a second", (page) => (page.clockJump += 500)],
  ])('when %s', (_, upset) => {
    const world = new World(8);
    const { room, guest } = world.match([level(SPARE)], FAR);
    world.run(5000);
    upset(guest, world);
    world.run(5000);
    expect(room.match.run?.id).toBe(1);
    expect(Math.abs(room.match.game.steps - 600)).toBeLessThan(15);
    expect(Math.abs(guest.game.steps - 600)).toBeLessThan(15);
  });
});

test("play goes on by itself after a page's clock has jumped by an hour", () => {
  const world = new World();
  const { room, guest } = world.match([level(SPARE)], FAR);
  guest.clockJump += 3_600_000;
  world.run(10_000);
  const before = room.match.game.steps;
  world.run(5000);
  expect(Math.abs(room.match.game.steps - before - 300)).toBeLessThan(10);
});
