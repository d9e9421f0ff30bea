import fc from 'fast-check';
import { compactLevel } from '../../../sketch/arcade/formats/protocol/compact-level';
import { parcelLevels } from '../../../sketch/arcade/online/level-parcel';
import { LIMITS, ROOM_WORK } from '../../../tools/server/limits';
import { brick, campaign, LAUNCH, level, SEED, SPARE } from '../../games';
import { SimulatedPage, World } from '../../sketch/arcade/online/simulation';

const levels = [compactLevel(level(SPARE))];
const CREATE = { type: 'create', version: 2, levels };

/** A connection with no page behind it, which sends whatever it is given. */
function connect(world: World, address = 'home') {
  const heard: any[] = [];
  const link = {
    isClosed: false,
    send: (text: string) => heard.push(JSON.parse(text)),
    close: () => (link.isClosed = true),
  };
  const visitor = world.lobby.accept(link, address);
  const say = (message: unknown) => {
    visitor.receive(typeof message === 'string' ? message : JSON.stringify(message));
    return heard.at(-1);
  };
  return { heard, link, say, visitor };
}

/** A room in which a page plays against a bare connection. */
function duel() {
  const world = new World();
  const { code, token } = connect(world).say(CREATE);
  const page = new SimulatedPage(world, { code, token });
  world.run(500);
  const other = connect(world);
  other.say({ type: 'join', version: 2, code });
  const { run } = other.say({ type: 'presence', here: true });
  return { world, page, other, run: run.id, game: world.lobby.rooms.get(code)!.match.game };
}

test('a room has a code of 12 letters and digits', () => {
  expect(connect(new World()).say(CREATE)).toEqual({
    type: 'created',
    code: expect.stringMatching(/^[2-9A-HJ-NP-Z]{12}$/),
    token: expect.stringMatching(/^\w{26}$/),
  });
});

test.each([
  [{ type: 'join', version: 2, code: 'NOWHERE' }, 'unknown-room', /no such room/],
  [{ type: 'join', version: 2, code: '__proto__' }, 'unknown-room', /no such room/],
  [{ type: 'hello', version: 3 }, 'version', /version 3, and the server version 2/],
  [{ type: 'sit' }, 'bad-message', /wrong time/],
  ['{', 'bad-message', /not JSON/],
])('%j is refused', (message, reason, text) => {
  const { say, link } = connect(new World());
  expect(say(message)).toEqual({ type: 'refused', reason, text: expect.stringMatching(text) });
  expect(link.isClosed).toBe(true);
});

test('no message does more than end its own connection', () => {
  const types = fc.constantFrom('input', 'join', 'create', 'levels', 'presence', 'sit', 'rematch');
  const fields = fc.dictionary(
    fc.constantFrom('run', 'inputs', 'levels', 'here', 'code', 'version'),
    fc.jsonValue({ maxDepth: 3 }),
  );
  const world = new World();
  const { room, code } = world.match([level(SPARE)]);
  const property = fc.property(types, fields, (type, rest) => {
    const { say, visitor } = connect(world);
    say({ type: 'join', version: 2, code });
    say({ type, ...rest });
    visitor.leave();
    world.run(20);
    expect(room.match.run?.id).toBe(1);
  });
  fc.assert(property, { seed: SEED, numRuns: 300 });
  expect(world.lobby.visitors.size).toBe(2);
});

describe('a client cannot', () => {
  test('move faster than a paddle does', () => {
    const { other, run, page, world } = duel();
    expect(other.say({ type: 'input', run, inputs: [[101, 0]] }).reason).toBe('bad-message');
    world.run(500);
    expect(page.client.status!.seats[1].state).toBe('gone');
    expect(page.client.connection.hasDropped).toBe(false);
  });

  test('hurry the game, even if both players try', () => {
    const world = new World();
    const { code, token } = connect(world).say(CREATE);
    const players = [token, undefined].map((own) => {
      const player = connect(world);
      player.say({ type: 'join', version: 2, code, token: own });
      player.say({ type: 'presence', here: true });
      return player;
    });
    const rush = { type: 'input', run: 1, inputs: Array(80).fill([100, 0]) };
    for (const player of players) player.say(rush);
    world.run(500);
    expect(world.lobby.rooms.get(code)!.match.game.steps).toBeLessThanOrEqual(34);
    players[0].say(rush);
    expect(players[0].heard.at(-1).reason).toBe('too-fast');
  });

  test('award itself points', () => {
    const { other, run, game, world } = duel();
    other.say({ type: 'input', run, inputs: [[0, 0]], scores: [0, 999] });
    world.run(200);
    expect(game).toMatchObject({ steps: 1, scores: [0, 0] });
  });

  test.each([
    [{ type: 'ping' }, 600],
    [{ type: 'presence', here: true }, 60],
  ])('flood the server with %j', (message, burst) => {
    const { other } = duel();
    let sent = 0;
    for (; !other.link.isClosed && sent < 1000; sent++) other.say(message);
    expect(sent).toBe(burst - 1);
    expect(other.heard.at(-1).reason).toBe('too-fast');
  });

  test('keep the server reading levels by dialling again and again', () => {
    const world = new World();
    const junk = 'x'.repeat(1024 * 1024);
    const reasons = Array.from({ length: 65 }, () => connect(world).say(junk).reason);
    expect(reasons.indexOf('too-fast')).toBe(64);
    expect(connect(world, 'elsewhere').say(junk).reason).toBe('bad-message');
  });
});

describe('limits', () => {
  const usage = (rooms: number) => ({ rooms, connections: 2 * rooms, levelBytes: 1000 * rooms });
  const small = { server: usage(3), address: usage(2), visitors: 3 };

  test('500 players behind one address all get to play the campaign', () => {
    const world = new World();
    const create = JSON.stringify({ ...CREATE, levels: parcelLevels(campaign()) });
    const answers = Array.from({ length: LIMITS.address.rooms }, () => {
      const { code, token } = connect(world).say(create);
      return [token, undefined].map(
        (own) => connect(world).say({ type: 'join', version: 2, code, token: own }).type,
      );
    });
    expect(answers.flat()).toEqual(Array(500).fill('status'));
    const copies = new Set([...world.lobby.rooms.values()].map(({ match }) => match.game.levels));
    expect(copies.size).toBe(1);
  });

  test('one address cannot take all the rooms, and a full server says so', () => {
    const world = new World(1, small);
    const create = (address: string) => connect(world, address).say(CREATE).text;
    expect(['a', 'a', 'a', 'b', 'c'].map(create)).toEqual([
      undefined,
      undefined,
      expect.stringMatching(/full.*rooms from one address/),
      undefined,
      expect.stringMatching(/full.*rooms\./),
    ]);
    world.run(61_000);
    expect(create('a')).toBeUndefined();
  });

  test('a full server closes only the room that has been empty longest', () => {
    const world = new World(1, small);
    const codes = ['a', 'b', 'c'].map((address) => {
      world.run(70_000);
      return connect(world, address).say(CREATE).code;
    });
    const { code } = connect(world, 'd').say(CREATE);
    expect([...world.lobby.rooms.keys()]).toEqual([codes[1], codes[2], code]);
  });

  test('connections are counted, and one that enters no room is dropped', () => {
    const world = new World(1, small);
    const idle = Array.from({ length: 5 }, () => connect(world));
    expect(idle.map(({ heard }) => heard[0]?.reason)).toEqual([...Array(4), 'full']);
    world.run(31_000);
    expect(idle.every(({ link }) => link.isClosed)).toBe(true);
    expect(connect(world).heard).toEqual([]);
  });

  test('level data is counted, also when a host changes it', () => {
    const world = new World(1, small);
    const large = [compactLevel(level(...Array(100).fill(SPARE)))];
    expect(connect(world).say({ ...CREATE, levels: large }).text).toMatch(/level data/);
    const { host } = world.match([level(SPARE)]);
    host.client.changeLevels(large);
    world.run(100);
    expect(host.client.connection.refusal?.message).toMatch(/level data/);
  });

  test('a full room turns away a watcher, but not a player coming back', () => {
    const world = new World(1, { ...LIMITS, visitors: 3 });
    const { code, host } = world.match([level(SPARE)]);
    host.client.connection.close();
    world.run(100);
    const join = (token?: string) => connect(world).say({ type: 'join', version: 2, code, token });
    expect([join(), join(), join()].map(({ reason }) => reason)).toEqual([
      undefined,
      undefined,
      'full',
    ]);
    expect(join(host.client.ticket.token).type).toBe('status');
  });

  test('a room of stacked bricks is closed within a few steps, and the others play on', () => {
    const world = new World();
    const other = world.match([level(SPARE)]);
    const heap = level(...Array(10_000).fill(brick(120, 340, { hp: 100_000 })));
    const { code, token } = connect(world).say({ ...CREATE, levels: [compactLevel(heap)] });
    const { game } = world.lobby.rooms.get(code)!.match;
    const players = [token, undefined].map((own) => {
      const player = connect(world);
      player.say({ type: 'join', version: 2, code, token: own });
      player.say({ type: 'presence', here: true });
      return player;
    });
    while (world.lobby.rooms.has(code) && game.steps < 600) {
      for (const { say } of players) say({ type: 'input', run: 1, inputs: Array(6).fill([0, 1]) });
      world.run(100);
    }
    expect(players[0].heard.at(-1).text).toMatch(/too many bricks on top of each other/);
    expect(game.work).toBeLessThan(2 * ROOM_WORK.burst);
    expect(other.room.match.run?.id).toBe(1);
  });

  test('levels too large to send are refused by the page, with the limit', () => {
    const huge = level(...Array.from({ length: 10_000 }, (_, index) => brick(index % 500, 100)));
    expect(parcelLevels([huge, huge, huge, huge])).toHaveLength(4);
    expect(parcelLevels(Array(9).fill(huge))).toMatchObject({
      message: expect.stringMatching(/1 MB/),
    });
  });
});

test('an empty room is freed after 20 minutes, and one that nobody plays in after an hour', () => {
  const world = new World();
  const [left, idle] = [0, 1].map(() => {
    const { code } = connect(world).say(CREATE);
    const guest = connect(world);
    guest.say({ type: 'join', version: 2, code });
    return { code, ...guest };
  });
  left.visitor.leave();
  world.run(20 * 60_000 - 1000);
  expect(world.lobby.rooms.size).toBe(2);
  world.run(2000);
  expect([...world.lobby.rooms.keys()]).toEqual([idle.code]);
  world.run(3_600_000);
  expect(world.lobby.rooms.size + world.lobby.visitors.size).toBe(0);
  expect(idle.heard.at(-1).text).toMatch(/an hour/);
});

test('an old page is told to reload, whether it joins a room or asks for one', () => {
  const world = new World();
  const { code } = world.match([level(SPARE)]);
  const oldLevels = [{ name: 'Test', bricks: [[500, 0, 'brick_blue']] }];
  for (const message of [
    { type: 'join', version: 1, rules: 2, code },
    { type: 'create', version: 1, levels: oldLevels },
  ]) {
    expect(connect(world).say(message)).toMatchObject({
      reason: 'version',
      text: expect.stringContaining('Reload the page'),
    });
  }
});

test('kinds of brick reach the players, and a match on plain bricks frees a trapped ball', () => {
  const world = new World();
  const { room, host } = world.match([level(SPARE)]);
  expect([room.match.game.freesBalls, host.game.freesBalls]).toEqual([true, true]);
  host.client.changeLevels([compactLevel(level(SPARE, brick(0, 0, { kind: 'steel' })))]);
  world.run(100);
  expect(host.game.level.bricks[1].kind).toBe('steel');
});

test('either player can accept the next level when the last bricks are sealed off', () => {
  const world = new World();
  const walls = Array.from({ length: 26 }, (_, column) => brick(20 * column, 50, { kind: 'wall' }));
  const levels = [level(SPARE, ...walls), { ...level(SPARE), name: 'Next' }];
  const { host } = world.match(
    levels,
    { play: () => LAUNCH },
    { play: (game) => ({ ...LAUNCH, skip: game.offersSkip }) },
  );
  world.until(() => host.game.level.name === 'Next', 15_000);
  expect(host.client.connection.hasDropped).toBe(false);
});
