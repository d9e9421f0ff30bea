import { once } from 'node:events';
import { WebSocket, type ClientOptions } from 'ws';
import { GameServer } from '../../../tools/server/GameServer';
import { compactLevel } from '../../../sketch/arcade/formats/protocol/compact-level';
import { LIMITS } from '../../../tools/server/limits';
import { level, SPARE } from '../../games';

let server: GameServer;
let url: string;
/** The server's clock, which stands still unless a test moves it. */
let time: number;
const sockets: WebSocket[] = [];

beforeEach(async () => {
  time = 0;
  server = new GameServer(Buffer.from('the page'), LIMITS, () => time);
  url = `http://127.0.0.1:${(await server.listen(0, '127.0.0.1')).port}`;
});
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.terminate();
  await server.close();
});

async function connect(options?: ClientOptions) {
  const socket = new WebSocket(`${url}/ws`, options);
  sockets.push(socket);
  await once(socket, 'open');
  return socket;
}

async function ask(socket: WebSocket, message: object) {
  socket.send(JSON.stringify(message));
  return JSON.parse(String((await once(socket, 'message'))[0]));
}

async function enter(code: string, options?: ClientOptions) {
  const socket = await connect(options);
  await ask(socket, { type: 'join', version: 2, code });
  return socket;
}

const newRoom = () => server.lobby.createRoom('test', [compactLevel(level(SPARE))]);

async function until(check: () => boolean) {
  while (!check()) await new Promise((resolve) => setTimeout(resolve, 5));
}

test('it serves the page and nothing else', async () => {
  const page = await fetch(`${url}/?from=chat`);
  expect([page.headers.get('content-type'), await page.text()]).toEqual([
    'text/html; charset=utf-8',
    'the page',
  ]);
  expect((await fetch(`${url}/cli.js`)).status).toBe(404);
  expect((await fetch(url, { method: 'POST' })).status).toBe(405);
  await expect(once(new WebSocket(`${url}/other`), 'open')).rejects.toThrow('400');
});

test.each<[string, (socket: WebSocket) => void, number]>([
  ['a message over 1 MB', (socket) => socket.send('x'.repeat(1024 * 1024 + 1)), 1009],
  ['a binary message', (socket) => socket.send(Buffer.from('{"type":"ping"}')), 1000],
  ['text that is not UTF-8', (socket) => socket.send(Buffer.from([0xff]), { binary: false }), 1007],
  ['a flood of ping frames', (socket) => Array.from({ length: 100 }, () => socket.ping()), 1006],
])('%s ends only its own connection', async (_, misbehave, status) => {
  const [bad, good] = [await connect(), await connect()];
  misbehave(bad);
  expect((await once(bad, 'close'))[0]).toBe(status);
  await until(() => server.lobby.visitors.size === 1);
  expect(await ask(good, { type: 'ping' })).toEqual({ type: 'pong', time: 0 });
});

test('a connection that answers no ping is cut off, and a quiet one that does is kept', async () => {
  const room = newRoom();
  const dead = await enter(room.code, { autoPong: false });
  const quiet = await enter(room.code);
  time = 15_000;
  await once(quiet, 'ping');
  // A frame sent after the pong is answered after it, so the server has then had both.
  quiet.ping();
  await once(quiet, 'pong');
  time = 21_000;
  await once(dead, 'close');
  await until(() => room.visitors.size === 1);
  expect(room.seats[1].status.state).toBe('gone');
  expect(quiet.readyState).toBe(WebSocket.OPEN);
});

test('a client that stops reading is cut off before its backlog grows large', async () => {
  const room = newRoom();
  (await enter(room.code)).pause();
  const [{ link }] = room.visitors;
  for (let megabytes = 0; megabytes < 64; megabytes++) link.send('x'.repeat(1024 * 1024));
  await until(() => room.visitors.size === 0);
  expect(room.seats[1].status.state).toBe('gone');
});

test('shutting down does not wait for a client that will not agree to close', async () => {
  (await connect()).pause();
  const closed = server.close();
  time = 1001;
  await expect(closed).resolves.toBeUndefined();
});
