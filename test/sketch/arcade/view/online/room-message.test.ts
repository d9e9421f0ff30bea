// What a page says when a match stops, in a simulated world where the true cause is known.
import { messageText } from '../../../../../sketch/arcade/view/message';
import { roomMessage, whyNoRematch } from '../../../../../sketch/arcade/view/online/room-message';
import { brick, LAUNCH, level } from '../../../../games';
import { World, type PageOptions, type SimulatedPage } from '../../online/simulation';

function stateOf({ client }: SimulatedPage) {
  const { refusal, outage, clock } = client.connection;
  const { status, player, replica } = client;
  const timing = { serverTime: clock.time, roundTrip: clock.roundTrip };
  return { status, player, refusal, outage, game: replica?.shown, isPaused: false, ...timing };
}

function says(page: SimulatedPage) {
  const message = roomMessage(stateOf(page), 'Press P to carry on');
  return message && messageText(message);
}

function match(hp = 1000, guest: PageOptions = {}) {
  const world = new World();
  const play = () => LAUNCH;
  return { world, ...world.match([level(brick(120, 50, { hp }))], { play }, { play, ...guest }) };
}

test('a killed server is said to have gone within 5 s', () => {
  const { world, host } = match();
  world.killServer();
  world.run(500);
  expect(says(host)).toContain('Reconnecting');
  world.run(4500);
  expect(says(host)).toContain('The server has gone');
});

test('a silent network is not taken for a server that has gone, and dialling does end', () => {
  const { world, host } = match();
  host.isCutOff = true;
  world.run(40_000);
  expect(says(host)).toContain('The server does not answer');
  world.idle(25 * 60_000);
  expect(host.client.connection.refusal?.reason).toBe('unreachable');
});

test('a round trip of 2 s is named to both players, for as long as it lasts', () => {
  const { world, host, guest } = match(1000, { roundTrip: 2000 });
  world.run(12_000);
  for (let second = 0; second < 20; second++) {
    world.run(1000);
    expect(says(guest)).toContain('Your round trip takes 2.0 s');
    expect(says(host)).toContain("Player 2's moves keep arriving late");
  }
});

test('a page that has stalled twice plays on with no message once it keeps up', () => {
  const { world, host, guest } = match();
  for (let stall = 0; stall < 2; stall++) {
    guest.isStalled = true;
    world.run(4000);
    expect(says(host)).toContain("Player 2's moves");
    guest.isStalled = false;
    world.run(100);
  }
  world.run(5000);
  expect([says(host), says(guest)]).toEqual([undefined, undefined]);
});

describe('at the end screen', () => {
  function ended() {
    const all = match(1);
    all.world.until(() => all.host.game.isOver && all.guest.game.isOver);
    expect(whyNoRematch(stateOf(all.host))).toBeUndefined();
    return all;
  }

  test('a partner who leaves is named', () => {
    const { world, host, guest } = ended();
    guest.client.connection.close();
    world.run(500);
    expect(whyNoRematch(stateOf(host))).toBe('Player 2 has left.');
  });

  test('a link that drops is named', () => {
    const { world, host } = ended();
    world.killServer();
    world.run(500);
    expect(whyNoRematch(stateOf(host))).toContain('The connection was lost');
    world.run(5000);
    expect(whyNoRematch(stateOf(host))).toBe('The server has gone.');
  });
});

test('a player who chose to leave is said to have left', () => {
  const { world, host, guest } = match();
  guest.client.leave();
  world.run(500);
  expect(says(host)).toBe('Paused. Player 2 has left the room');
});
