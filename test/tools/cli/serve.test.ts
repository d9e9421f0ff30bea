import { once } from 'node:events';
import { Command } from 'commander';
import { renderUnicodeCompact } from 'uqr';
import { WebSocket } from 'ws';
import { announcement } from '../../../tools/server/announcement';
import { addServeCommand } from '../../../tools/cli/serve';
import { breaker, ROOT } from '../run';
import { serve } from '../server/served';

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  'it serves the page, and on %s says goodbye',
  async (signal) => {
    const { url, printed, stop } = await serve();
    try {
      expect(printed).toContain('other computers cannot reach');
      expect(printed).toContain(renderUnicodeCompact(`${url}#online`, { border: 3 }));
      expect(await (await fetch(url)).text()).toContain('<title>Breaker</title>');
      const socket = new WebSocket(`${url}ws`);
      await once(socket, 'open');
      const farewell = once(socket, 'message');
      expect(await stop(signal)).toBe(0);
      expect(String((await farewell)[0])).toContain('shut down');
    } finally {
      await stop();
    }
  },
);

test('a port in use is a wrong call, with advice', async () => {
  const { port, stop } = await serve();
  const { status, stderr } = breaker(ROOT, 'serve', '--host', '127.0.0.1', '--port', String(port));
  await stop();
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: port \d+ is in use\. Choose another/);
});

test.each(['http', '-1', '65536', '80.5', ''])('--port %j is a wrong call', (port) => {
  const { status, stderr } = breaker(ROOT, 'serve', '--host', '127.0.0.1', '--port', port);
  expect([status, stderr]).toEqual([2, expect.stringContaining('0 to 65535')]);
});

describe('the options', () => {
  /** Parses them with the action replaced, so that nothing listens. */
  function parse(...args: string[]) {
    const program = new Command().exitOverride().configureOutput({ writeErr: () => {} });
    addServeCommand(program);
    const command = program.commands[0].action(() => {});
    program.parse(['serve', ...args], { from: 'user' });
    return command.opts();
  }

  test('by default name no host, which is all interfaces', () => {
    expect(parse()).toEqual({ port: 8080 });
  });

  test('take an IPv6 host in brackets, and no empty one', () => {
    expect(parse('--host', '[::1]').host).toBe('::1');
    expect(() => parse('--host', '')).toThrow('empty');
  });
});

describe('the announcement', () => {
  const interfaces = [
    { address: '127.0.0.1', internal: true },
    { address: 'fe80::1', internal: false },
    { address: 'fd00::5', internal: false },
    { address: '192.168.1.5', internal: false },
  ];
  const lines = (address: string, found = interfaces) =>
    announcement({ address, port: 8080 }, found);

  test('for all interfaces says so, and gives the addresses that others can open', () => {
    expect(lines('::')).toEqual([
      'Share this address: http://192.168.1.5:8080/#online',
      '                or: http://[fd00::5]:8080/#online',
      'Listening on all interfaces, so that other computers can connect.',
      'Add --host 127.0.0.1 to keep it to this computer.',
    ]);
    expect(lines('0.0.0.0').join()).not.toContain('fd00');
  });

  test('for one address gives that', () => {
    expect(lines('fd00::5')).toEqual([
      'Breaker is at http://[fd00::5]:8080/#online',
      'Listening on fd00::5 only.',
    ]);
  });

  test('says when there is no network', () => {
    expect(lines('::', interfaces.slice(0, 2))[0]).toMatch(/localhost:8080.*no network/);
  });
});
