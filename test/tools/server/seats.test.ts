import { compactLevel } from '../../../sketch/arcade/formats/protocol/compact-level';
import { brick, LAUNCH, level, SPARE } from '../../games';
import { SimulatedPage, World } from '../../sketch/arcade/online/simulation';

/** Player 1 serves straight up and down for ever, and wears a brick away. */
function rally() {
  const world = new World();
  const match = world.match([level(brick(120, 50, { hp: 1000 }))], { play: () => LAUNCH });
  world.run(3000);
  const join = (ticket = {}) => {
    const page = new SimulatedPage(world, { code: match.code, ...ticket });
    world.run(500);
    return page;
  };
  return { world, ...match, game: match.room.match.game, join };
}

function states(page: SimulatedPage) {
  return page.client.status!.seats.map((seat) => seat.state);
}

test('the first visitor plays, and further ones watch', () => {
  const { host, guest, join } = rally();
  const watcher = join();
  expect([host, guest, watcher].map((page) => page.client.player)).toEqual([0, 1, null]);
  expect(host.client.status!.watchers).toBe(1);
  expect(watcher.game.phase).toBe('playing');
});

test('a hidden tab pauses the match, which goes on after a countdown', () => {
  const { world, game, host, guest } = rally();
  guest.setHidden(true);
  world.run(200);
  const paused = game.snapshot();
  world.run(30_000);
  expect(states(host)).toEqual(['here', 'away']);
  expect(host.game.snapshot()).toEqual(paused);
  guest.setHidden(false);
  world.run(1900);
  expect(game.snapshot()).toEqual(paused);
  world.run(1100);
  expect(game.steps - paused.steps).toBeGreaterThan(50);
});

test('a link that dies in silence loses not one step, and is dialled again', () => {
  const { world, game, host, guest } = rally();
  guest.isCutOff = true;
  world.run(50);
  const last = game.snapshot();
  world.run(40_000);
  expect(game.snapshot()).toEqual(last);
  expect(host.game.snapshot()).toEqual(last);
  expect(guest.client.status).toBeUndefined();

  guest.isCutOff = false;
  world.until(() => guest.client.status?.run, 10_000);
  expect(guest.client.player).toBe(1);
  expect(guest.game.snapshot()).toEqual(last);
  world.run(3000);
  expect(game.steps).toBeGreaterThan(last.steps);
});

test('for 60 s nobody else can take a seat, and its player gets it back', () => {
  const { world, game, host, join } = rally();
  host.client.connection.close();
  world.idle(58_000);
  const last = game.snapshot();
  const stranger = join({ token: 'GUESS', spares: ['GUESS'] });
  stranger.client.sit();
  world.run(500);
  expect(stranger.client.player).toBeNull();
  const back = join(host.client.ticket);
  expect(back.client.player).toBe(0);
  expect(back.game.snapshot()).toEqual(last);
});

test('after 60 s a watcher can take the seat, and the old token no longer does', () => {
  const { world, game, host, join } = rally();
  const watcher = join();
  host.client.connection.close();
  world.idle(61_000);
  const { steps } = game;
  watcher.client.sit();
  world.run(3000);
  expect(watcher.client.player).toBe(0);
  expect(game.steps).toBeGreaterThan(steps);
  expect(join(host.client.ticket).client.player).toBeNull();
});

test('a player who leaves is not said to have lost the connection, and can come back', () => {
  const { world, host, guest, join } = rally();
  const hasLeft = () => host.client.status!.seats[1].hasLeft;
  guest.client.leave();
  world.run(500);
  expect([states(host), hasLeft()]).toEqual([['here', 'gone'], true]);
  join(guest.client.ticket).client.connection.close();
  world.run(500);
  expect([states(host), hasLeft()]).toEqual([['here', 'gone'], false]);
});

test('a connected player keeps their seat however long they pause', () => {
  const { world, guest, join } = rally();
  guest.setHidden(true);
  world.idle(300_000);
  const watcher = join();
  watcher.client.sit();
  world.run(500);
  expect([guest, watcher].map((page) => page.client.player)).toEqual([1, null]);
  guest.setHidden(false);
  world.until(() => guest.client.status!.run, 1000);
});

test('a watcher who reloads is not given a seat that is open', () => {
  const { world, host, join } = rally();
  host.client.connection.close();
  world.idle(62_000);
  expect(join().client.player).toBeNull();
  expect(join(host.client.ticket).client.player).toBe(0);
});

test('a match waits a quarter of an hour for two players who have lost the network', () => {
  const { world, room, game, host, guest } = rally();
  host.isCutOff = guest.isCutOff = true;
  // As the sockets' silence would end them.
  for (const visitor of [...world.lobby.visitors]) visitor.leave();
  const last = game.snapshot();
  world.idle(15 * 60_000);
  host.isCutOff = guest.isCutOff = false;
  world.until(() => host.client.status?.run && guest.client.status?.run, 20_000);
  expect([host, guest].map((page) => page.client.player)).toEqual([0, 1]);
  expect(room.match.game.snapshot()).toEqual(last);
});

test('a host who spends minutes sending the link keeps their seat', () => {
  const world = new World();
  const { code, seats } = world.lobby.createRoom('home', [compactLevel(level(SPARE))]);
  const host = new SimulatedPage(world, { code, token: seats[0].token });
  world.run(500);
  host.setHidden(true);
  world.idle(300_000);
  const visitors = [0, 1].map(() => new SimulatedPage(world, { code }));
  world.run(500);
  expect([host, ...visitors].map((page) => page.client.player)).toEqual([0, 1, null]);
});

test('a token takes its seat from an older connection, but a spare does not', () => {
  const { host, join } = rally();
  const { token } = host.client.ticket;
  expect(join({ spares: [token] }).client.player).toBeNull();
  const reloaded = join({ token });
  expect(reloaded.client.player).toBe(0);
  expect(host.client.connection.refusal?.reason).toBe('replaced');
  reloaded.client.connection.close();
  expect(join({ spares: [token] }).client.player).toBe(0);
});

test('a rematch starts when both ask, and not before the end', () => {
  const world = new World();
  const { room, host, guest } = world.match([level(brick(120, 50))], { play: () => LAUNCH });
  const first = room.match;
  for (const page of [host, guest]) page.client.askRematch();
  world.until(() => host.game.isOver);
  host.client.askRematch();
  world.run(500);
  expect(room.match).toBe(first);
  expect(guest.client.status!.seats.map((seat) => seat.wantsRematch)).toEqual([true, false]);
  guest.client.askRematch();
  world.run(300);
  expect(guest.game).toMatchObject({ phase: 'playing', scores: [0, 0] });
  world.until(() => guest.game.isOver);
  expect(guest.game.snapshot()).toEqual(room.match.game.snapshot());
});

test('the host can change the levels in mid-match, and the guest cannot', () => {
  const { world, room, host, guest } = rally();
  const named = (name: string) => [compactLevel({ ...level(SPARE), name })];
  guest.client.changeLevels(named("Guest's"));
  world.run(500);
  expect(host.game.level.name).toBe('Test');
  guest.client.onNewLevels = jest.fn();
  host.client.changeLevels(named("Host's"));
  world.run(2000);
  expect(guest.game.level.name).toBe("Host's");
  expect(guest.client.onNewLevels).toHaveBeenCalledTimes(1);
  expect(room.match.game.steps).toBeGreaterThan(100);
  expect(guest.client.connection.hasDropped).toBe(false);
});

test('a page whose game has come to differ fetches the true one', () => {
  const { world, game, guest } = rally();
  guest.client.replica!.confirmed.scores[1] = 9000;
  world.run(5000);
  expect(guest.game.scores).toEqual(game.scores);
  expect(guest.client.status!.run).not.toBeNull();
});

test('a page that keeps differing says that its rules are not the same', () => {
  const { world, guest } = rally();
  guest.tamper = (text) => text.replace(/"check":\d+/, '"check":1');
  world.until(() => guest.client.connection.refusal, 20_000);
  expect(guest.client.connection.refusal!.message).toMatch(/different rules/);
});

test.each([
  ['is not JSON', () => '<html>'],
  ['does not fit its levels', (text: string) => text.replace('"bricks":[99', '"bricks":[1,99')],
])('a page stops at a message that %s', (cause, tamper) => {
  const { world, code } = rally();
  const page = new SimulatedPage(world, { code });
  page.tamper = tamper;
  world.run(500);
  expect(page.client.connection.refusal!.message).toContain(cause);
});
