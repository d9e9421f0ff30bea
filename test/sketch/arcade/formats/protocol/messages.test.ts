import { compactLevel } from '../../../../../sketch/arcade/formats/protocol/compact-level';
import {
  packInput,
  readClientMessage,
  readServerMessage,
  Refusal,
  unpackInput,
} from '../../../../../sketch/arcade/formats/protocol/messages';
import { Game } from '../../../../../sketch/arcade/rules/game/Game';
import { POWER_UP_KINDS } from '../../../../../sketch/arcade/rules/breaker/power-ups';
import { roundMove } from '../../../../../sketch/arcade/scenes/breaker/controls';
import { autoplay, campaign, give } from '../../../../games';

const LEVELS =
  '[{"name":"One","styles":[{"id":"mine","hp":2,"powerup":"laser"}],"bricks":[[0,0,0],[20,0,0]]}]';
const SEAT = '{"state":"here","heldUntil":60000,"wantsRematch":false}';

test.each([
  `{"type":"create","version":2,"levels":${LEVELS}}`,
  '{"type":"join","version":2,"code":"ABC","token":"T","spares":["S"]}',
  '{"type":"input","run":1,"inputs":[[-100,0],[42,1]]}',
  '{"type":"ping"}',
  '{"type":"presence","here":true}',
  '{"type":"sit"}',
  '{"type":"leave"}',
  '{"type":"rematch"}',
  `{"type":"levels","levels":${LEVELS}}`,
])('version 2 from a page: %s', (text) => {
  expect(JSON.stringify(readClientMessage(text))).toBe(text);
});

test.each([
  '{"type":"created","code":"ABC","token":"T"}',
  '{"type":"seat","player":1,"token":"T"}',
  `{"type":"status","seats":[${SEAT},${SEAT}],"watchers":0,"run":{"id":1,"step":0,"at":500}}`,
  '{"type":"steps","inputs":[[[-100,0],[0,1]]],"check":7}',
  '{"type":"pong","time":500}',
])('version 2 from the server: %s', (text) => {
  expect(JSON.stringify(readServerMessage(text))).toBe(text);
});

test('a refusal is understood whatever its reason', () => {
  const refusal = readServerMessage('{"type":"refused","reason":"new","text":"Why.","version":9}');
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal).toMatchObject({ reason: 'new', message: 'Why.' });
});

test('a match in full swing comes through unchanged', () => {
  const levels = campaign();
  const game = new Game(levels, { players: 2 });
  autoplay(game, 100);
  for (const kind of POWER_UP_KINDS) give(game, kind, 1);
  for (let round = 0; round < 50; round++) {
    autoplay(game, 37);
    const match = {
      type: 'match',
      levels: [compactLevel({ ...levels[0], nextLevel: undefined })],
      state: game.snapshot(),
    };
    expect(readServerMessage(JSON.stringify(match))).toEqual(match);
  }
});

test.each([
  ['below the paddle', '[[0,351,0]]', ''],
  ['off the field', '[[520,0,0]]', ''],
  ['at infinity', '[[1e999,0,0]]', ''],
  ['with no hit points', '[[0,0,0]]', ',"hp":0'],
  ['with too many hit points', '[[0,0,0]]', ',"hp":1000001'],
  ['with an unknown power-up', '[[0,0,0]]', ',"powerup":"constructor"'],
  ['missing', '[]', ''],
  ['over 10,000', JSON.stringify(Array(10_001).fill([0, 0, 0])), ''],
])('bricks %s are refused, as in a file', (_, bricks, fields) => {
  const level = `{"name":"","styles":[{"id":"a"${fields}}],"bricks":${bricks}}`;
  expect(readClientMessage(`{"type":"create","version":2,"levels":[${level}]}`)).toMatchObject({
    message: expect.stringContaining('levels.0'),
  });
});

test.each(['null', '[]', '{"type":"ping"', '['.repeat(100_000) + ']'.repeat(100_000)])(
  'junk %# is refused',
  (text) => {
    expect(readClientMessage(text)).toMatchObject({ reason: 'bad-message' });
  },
);

test('every move that the controls give survives packing', () => {
  for (let move = -1; move <= 1; move += 0.005) {
    const input = { move: roundMove(move), launch: move > 0 };
    expect(unpackInput(packInput(input))).toEqual(input);
  }
});
