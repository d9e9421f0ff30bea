import { Store } from '../../../../../sketch/arcade/platform/kept/Store';
import { Tickets } from '../../../../../sketch/arcade/scenes/online/Tickets';

const VERSION_1 =
  '{"format":"breaker-online","version":1,"server":"http://192.168.1.5:8080/","seats":[{"code":"ABC","token":"T"}]}';

/** Node has no `sessionStorage`, so this is also a browser that refuses it. */
function ticketsWith(stored: string) {
  const storage = { getItem: () => stored, setItem: (_: string, text: string) => (stored = text) };
  return new Tickets(new Store(() => storage as unknown as Storage));
}

test('version 1 gives the last server, and a spare token for its own room only', () => {
  const tickets = ticketsWith(VERSION_1);
  expect(tickets.lastTyped).toBe('http://192.168.1.5:8080/');
  expect(tickets.take('ABC')).toEqual({ code: 'ABC', spares: ['T'] });
  expect(tickets.take('XYZ').spares).toEqual([]);
});

test("a tab's token is out of storage while it is in use", () => {
  const tickets = ticketsWith('damaged');
  tickets.putBack({ code: 'ABC', token: 'T' });
  expect([tickets.take('ABC').token, tickets.take('ABC').token]).toEqual(['T', undefined]);
});

test('no more spares are kept than a join may carry', () => {
  const tickets = ticketsWith('');
  for (const token of 'ABCDEFGHIJ') tickets.keepSpare({ code: 'ABC', token });
  expect(tickets.take('ABC').spares).toEqual([...'JIHGFEDC']);
});
