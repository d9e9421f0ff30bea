import {
  readRoomLink,
  readServerAddress,
  roomLink,
  tidyCode,
} from '../../../../../sketch/arcade/formats/protocol/server-address';

test.each([
  [' 192.168.1.5:8080 ', 'ws://192.168.1.5:8080/ws'],
  ['localhost:8080', 'ws://localhost:8080/ws'],
  ['HTTP://192.168.1.5:8080/#online', 'ws://192.168.1.5:8080/ws'],
  ['[fd00::5]:8080', 'ws://[fd00::5]:8080/ws'],
  ['https://example.org', 'wss://example.org/ws'],
  ['https://example.org/games/breaker', 'wss://example.org/games/breaker/ws'],
  ['https://example.org/games/breaker.html?from=chat', 'wss://example.org/games/ws'],
  ['wss://example.org/games/ws', 'wss://example.org/games/ws'],
])('%s has its socket at %s', (typed, socket) => {
  expect(readServerAddress(typed)?.socket).toBe(socket);
});

test.each(['', '8080', 'two words', 'file:///breaker.html', 'javascript:alert(1)', 'host:99999'])(
  '%j is no address',
  (typed) => {
    expect(readServerAddress(typed)).toBeUndefined();
  },
);

test("a room's link gives its server and its code", () => {
  const link = 'https://example.org/games/#online/ABC234';
  const address = readServerAddress(link)!;
  expect(roomLink(address, address.code)).toBe(link);
});

test('a code survives being typed, or ending a sentence', () => {
  expect(tidyCode('abc-234).')).toBe('ABC234');
});

test.each([
  [' http://pc:8080/#online/7kq2m9xwb4td. ', undefined, 'ws://pc:8080/ws'],
  ['7KQ2 M9XW B4TD', 'lab:81', 'ws://lab:81/ws'],
  ['7KQ2M9XWB4TD', undefined, undefined],
  ['http://pc:8080/#online', 'lab:81', undefined],
])('joining by %j from a page of %s', (typed, known, socket) => {
  const room = readRoomLink(typed, known ? readServerAddress(known) : undefined);
  expect(room && [room.socket, room.code]).toEqual(socket && [socket, '7KQ2M9XWB4TD']);
});
