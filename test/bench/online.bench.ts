// The server under 200 rooms of the campaign, on loopback.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { GameServer } from '../../tools/server/GameServer';
import {
  packInput,
  unpackInput,
  type Run,
  PROTOCOL_VERSION,
} from '../../sketch/arcade/formats/protocol/messages';
import { parcelLevels } from '../../sketch/arcade/online/level-parcel';
import { EMPTY_MS, LIMITS, MB } from '../../tools/server/limits';
import { LONGEST_GUESS, stepAt } from '../../sketch/arcade/online/timing';
import { Autopilot } from '../../sketch/arcade/rules/game/Autopilot';
import { Game } from '../../sketch/arcade/rules/game/Game';
import { TWO_PLAYER_OPTIONS } from '../../sketch/arcade/rules/breaker/options';
import { CAMPAIGN } from '../sketch/arcade/online/players';
import { report } from './report';

const ROOMS = 200;
const SECONDS = 20;
/** Both players' inputs from one game played well, so that every room is busy and none ends. */
const SCRIPT_STEPS = 60 * 300;

/** The server's process. It answers each message with its figures; 'skip' first skips a minute. */
async function runServer() {
  let skipped = 0;
  const server = new GameServer(Buffer.alloc(0), LIMITS, () => performance.now() + skipped);
  process.send!((await server.listen(0, '127.0.0.1')).port);
  process.on('disconnect', () => process.exit());
  process.on('message', async (request) => {
    if (request === 'skip') {
      while (server.lobby.visitors.size > 0) await sleep(50);
      skipped += EMPTY_MS + 1;
      await sleep(200);
    }
    if (request !== 'running') gc!();
    const { user, system } = process.cpuUsage();
    const rooms = [...server.lobby.rooms.values()];
    process.send!({
      time: performance.now() / 1000,
      cpu: (user + system) / 1e6,
      steps: rooms.map((room) => room.match.game.steps),
      heap: process.memoryUsage().heapUsed / MB,
      peak: process.resourceUsage().maxRSS / 1024,
    });
  });
}

function writeScript() {
  const game = new Game(CAMPAIGN, TWO_PLAYER_OPTIONS);
  const pilots = [new Autopilot(0), new Autopilot(1)];
  return Array.from({ length: SCRIPT_STEPS }, () => {
    const inputs = pilots.map((pilot) => packInput(pilot.input(game)));
    game.step(inputs.map(unpackInput));
    return inputs;
  });
}

/** Sends what a page sends, at the same rate, but predicts nothing: 400 of those would not fit. */
class Player {
  wire!: Socket;
  private readonly socket: WebSocket;
  private run?: Run;
  private sent = 0;
  private confirmed = 0;

  constructor(
    url: string,
    join: object,
    side: number,
    private readonly inputs: unknown[],
  ) {
    this.socket = new WebSocket(url);
    this.socket.on('upgrade', (response) => (this.wire = response.socket));
    this.socket.on('open', () => this.send({ type: 'join', version: PROTOCOL_VERSION, ...join }));
    this.socket.on('message', (data) => {
      const { type, text, run, seats, inputs: played } = JSON.parse(String(data));
      if (type === 'refused') throw new Error(text);
      if (type === 'steps') this.confirmed += played.length;
      if (type !== 'status') return;
      // On entering, and after any pause that a busy machine causes.
      if (seats[side].state === 'away') this.send({ type: 'presence', here: true });
      if (run && run.id !== this.run?.id) this.sent = run.step;
      this.run = run ?? undefined;
    });
  }

  send(message: object) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  play(serverTime: number) {
    const limit = this.confirmed + LONGEST_GUESS;
    while (this.run && this.sent + 2 <= Math.min(limit, stepAt(this.run, serverTime))) {
      const inputs = this.inputs.slice(this.sent, (this.sent += 2));
      this.send({ type: 'input', run: this.run.id, inputs });
    }
  }

  close() {
    this.socket.close();
  }
}

async function measureServer() {
  const script = writeScript();
  const sides = [0, 1].map((side) => script.map((step) => step[side]));
  const child = fork(__filename, ['server']);
  const url = `ws://127.0.0.1:${(await once(child, 'message'))[0]}/ws`;
  const ask = async (request: string) => (child.send(request), (await once(child, 'message'))[0]);
  const idle = await ask('idle');
  const offset = 1000 * (await ask('running')).time - performance.now();

  const create = JSON.stringify({
    type: 'create',
    version: PROTOCOL_VERSION,
    levels: parcelLevels(CAMPAIGN),
  });
  const players: Player[] = [];
  for (let room = 0; room < ROOMS; room++) {
    const socket = new WebSocket(url).on('open', () => socket.send(create));
    const { code, token } = JSON.parse(String((await once(socket, 'message'))[0]));
    players.push(
      new Player(url, { code, token }, 0, sides[0]),
      new Player(url, { code }, 1, sides[1]),
    );
  }
  let frame = 0;
  const timer = setInterval(() => {
    frame++;
    players.forEach((player, index) => {
      player.play(performance.now() + offset);
      // Once a second, and not all at once.
      if ((frame + index) % 60 === 0) player.send({ type: 'ping' });
    });
  }, 1000 / 60);
  await sleep(3000);

  const traffic = () => players.map(({ wire }) => wire.bytesRead + wire.bytesWritten);
  const [start, bytesBefore] = [await ask('running'), traffic()];
  await sleep(SECONDS * 1000);
  const [end, bytesAfter] = [await ask('running'), traffic()];
  clearInterval(timer);
  const busy = await ask('idle');
  for (const player of players) player.close();
  const after = await ask('skip');
  child.disconnect();

  const elapsed = end.time - start.time;
  const rates = end.steps.map(
    (steps: number, room: number) => (steps - start.steps[room]) / elapsed,
  );
  const mostBytes = Math.max(...bytesAfter.map((bytes, index) => bytes - bytesBefore[index]));
  console.log(
    `  ${rates.length} rooms for ${SECONDS} s. Heap in MB: ${idle.heap.toFixed(1)} before, ${busy.heap.toFixed(1)} in play, ${after.heap.toFixed(1)} after`,
  );
  report('steps a second short of 60, in the slowest room', Math.max(0, 60 - Math.min(...rates)), {
    guard: 3,
    goal: 0.5,
  });
  report('share of one core', (100 * (end.cpu - start.cpu)) / elapsed, {
    guard: 100,
    goal: 100,
    unit: '%',
  });
  report('traffic of a player, both ways', mostBytes / elapsed / 1000, {
    guard: 10,
    goal: 10,
    unit: ' kB/s',
  });
  report('peak resident memory', end.peak, { guard: 300, goal: 300, unit: ' MB' });
  report('rooms left after their wait', after.steps.length, { guard: 0, goal: 0 });
  // What stays is mostly compiled code.
  report('heap not given back', after.heap - idle.heap, { guard: 5, goal: 3, unit: ' MB' });
}

if (process.argv[2] === 'server') runServer();
else measureServer();
